import { expect, test } from 'vitest';
import { radians } from '../../src/core/vector.ts';
import { pixelsIn } from '../support/compare.ts';
import {
  type Edit,
  EVEN_KEY,
  edited,
  inFurnace,
  radianceOf,
  seenFrom,
  showing,
  UPRIGHT,
  underKey,
  WHITE,
  withSetup,
} from '../support/known-light.ts';
import { drawFilm } from '../support/pictures.ts';

/** Makes every pigment and stain white, so that only the lobes can lose light. */
const BLEACHED: Edit = [
  'objects/contracts/die.glsl',
  '  return surface;',
  '  if (surface.transmission == vec3(0)) surface.albedo = vec3(1); return surface;',
];

// Metal's rough lobe loses what its facets would bounce again, and resin's pigment is left as it is. Pearl is 42 % metal,
// and its matte part lies under that: 0.44 + 0.56 x 0.58 comes back.
test.each([
  ['plastic', 0.98],
  ['metal', 0.95],
  ['gem', 0.97],
  ['resin', 0.8],
  ['pearl', 0.76],
  ['stone', 0.98],
  ['wood', 0.98],
  ['galaxy', 0.98],
  ['marble', 0.98],
])('in a white furnace %s gives back no more than it gets, and at least %f of it', async (material, least) => {
  const film = await inFurnace('1d20', { ...WHITE, material, flake_color: '#ffffff' });
  for (const light of await radianceOf(film, { most: 2, edits: [BLEACHED] })) {
    expect(light).toBeLessThan(1.015);
    expect(light).toBeGreaterThan(least);
  }
});

test('the furnace catches a lobe whose weight forgets its chance', async () => {
  const film = await inFurnace('1d20', { ...WHITE, material: 'plastic' });
  const wrong: Edit = ['path/passes/scatter.glsl', '(total / max(dot(probabilities, picked), 1e-9))', '1.'];
  expect((await radianceOf(film, { most: 2, edits: [wrong] }))[0]).toBeLessThan(0.9);
});

const [INDEX, HAZE] = [1.55, 0.025];

/** A cube of glass with no pips, whose haze is black. */
async function slab(color: string) {
  const film = await inFurnace('1d6', { material: 'gem', color, second_color: '#000000', edge: 0 });
  const params = film.movers[0].params.with(15, 0);
  return { ...film, movers: [{ ...film.movers[0], params }], side: params[0] };
}

/** Looks at the middle of the top face, this many degrees from its normal. */
function atAngle(film, degrees: number) {
  const [angle, top] = [radians(Math.max(degrees, 0.01)), film.side / 2];
  return seenFrom(film, [0, top + 20 * Math.cos(angle), 20 * Math.sin(angle)], [0, top, 0]);
}

function fresnel(degrees: number): number {
  const outer = radians(Math.max(degrees, 0.01));
  const inner = Math.asin(Math.sin(outer) / INDEX);
  return (
    ((Math.sin(outer - inner) / Math.sin(outer + inner)) ** 2 +
      (Math.tan(outer - inner) / Math.tan(outer + inner)) ** 2) /
    2
  );
}

/** The die's faces made true planes, and what enters made to stay, so that only the first reflection is seen. */
const OPAQUE: Edit = ['objects/dice/die.glsl', 'max(DR_COLOR, .004)', 'max(DR_COLOR, 1e-9)'];

test.each([0, 45, 60, 75])("black glass reflects what Fresnel's equations say at %i degrees", async (degrees) => {
  const [light] = await radianceOf(atAngle(await slab('#000000'), degrees), { most: 0.4, edits: [OPAQUE] });
  expect(Math.abs(light / fresnel(degrees) - 1)).toBeLessThan(0.05);
});

test("Schlick's approximation misses them", async () => {
  const schlick: Edit = ['path/passes/surface.glsl', 'drDieMedium().ior)), polish)', 'drDieMedium().ior)), 0.)'];
  const [light] = await radianceOf(atAngle(await slab('#000000'), 60), { most: 0.4, edits: [OPAQUE, schlick] });
  expect(Math.abs(light / fresnel(60) - 1)).toBeGreaterThan(0.1);
});

test("a slab absorbs by Beer's law, and not if it absorbs once for each stretch's half", async () => {
  const film = await slab('#e0a060');
  const worst = async (...edits: Edit[]) => {
    const lights = await radianceOf(atAngle(film, 0), { edits });
    const errors = lights.map((light, channel) => {
      const [reflected, passed] = [fresnel(0), film.movers[0].params[4 + channel] * Math.exp(-HAZE * film.side)];
      return Math.abs(light - reflected - ((1 - reflected) ** 2 * passed) / (1 - reflected * passed));
    });
    return Math.max(...errors);
  };
  expect(await worst()).toBeLessThan(0.012);
  expect(
    await worst([
      'path/dice/refraction.glsl',
      'throughput *= halfAbsorbed * transmittance',
      'throughput *= transmittance',
    ]),
  ).toBeGreaterThan(0.1);
});

test("photons through a die that bends nothing give back its shadow's light, and too few of them do not", async () => {
  const key = { position: [-14, 20, 0], target: [0, 0, 0], size: [2, 2], color: [400, 400, 400], beam: 360 };
  const aloft = withSetup(underKey(await slab('#ffffff'), key), { poses: [{ ...UPRIGHT, position: [-3.5, 5, 0] }] });
  const film = seenFrom(aloft, [10, 10, 0], [0, 0, 0], 2);
  const unbent: Edit[] = [
    ['objects/dice/die.glsl', 'DR_RESIN_INDEX = 1.55', 'DR_RESIN_INDEX = 1.0001'],
    ['objects/dice/die.glsl', 'HAZE_PER_CM = .025', 'HAZE_PER_CM = 0.'],
    EVEN_KEY,
  ];
  const [open] = await radianceOf(withSetup(film, { poses: [null] }), { edits: unbent });
  const share = async (...edits: Edit[]) => (await radianceOf(film, { edits: [...unbent, ...edits] }))[0] / open;
  expect(Math.abs((await share()) - 1)).toBeLessThan(0.03);
  expect(await share(['path/passes/photons.glsl', '* radius * radius', '* radius * .1'])).toBeLessThan(0.2);
});

/** Each pixel is a bin of directions. Red has the share of samples in it, and green the density's integral over it. */
const histogram = (sample: string, density: string): Edit =>
  showing(
    'drHistogram()',
    `#include "lib/lights.glsl"
const mat3x4 LIGHT = mat3x4(3, 6, 2, 5, 0, 0, 0, 1, 1, 1, 1, 0);
const DrRectLight RECT = DrRectLight(LIGHT, vec3(6, 1, 0), vec3(0, 0, 4));
const DrDiscLight DISC = DrDiscLight(LIGHT);
#include "path/lib/bsdf.glsl"
#include "path/lib/light-sampling.glsl"
const vec3 UP = vec3(0, 1, 0), HERE = vec3(0), VIEW = vec3(.8, .6, 0);
float lit(DrLightSample seen) { return seen.radiance.r > 0. ? seen.pdf : 0.; }
vec4 drHistogram() {
  const int SAMPLES = 16384, STEPS = 24;
  vec2 bin = floor(gl_FragCoord.xy), sums = vec2(0);
  for (int i = drZero; i < SAMPLES; i++) {
    vec2 u = drSample2D(DrSampler(ivec2(0), 7u, uint(i)), 0);
    vec3 d = ${sample};
    if (floor(vec2(d.y, atan(d.z, d.x) / (2. * DR_PI) + .5) * 16.) == bin) sums.x += 1. / float(SAMPLES);
  }
  for (int i = drZero; i < STEPS * STEPS; i++) {
    vec2 at = (bin + (vec2(i % STEPS, i / STEPS) + .5) / float(STEPS)) / 16.;
    vec3 d = vec3(drSampleDisc(vec2(1. - at.x * at.x, at.y - .5)), at.x).xzy;
    sums.y += ${density} * 2. * DR_PI / float(256 * STEPS * STEPS);
  }
  return vec4(sqrt(sums * 8.), 0, 1);
}`,
  );

const ggx = (roughness: number) => `drGgx(UP, VIEW, ${roughness})`;

test.each([
  ['diffuse', 'drSampleDiffuse(UP, u)', 'drDiffusePdf(UP, d, 0.)', '.5 / DR_PI'],
  ['satin', `drSampleGgx(${ggx(0.45)}, u)`, `drGgxPdf(${ggx(0.45)}, d)`, `drGgxPdf(${ggx(0.52)}, d)`],
  ['rough', `drSampleGgx(${ggx(0.9)}, u)`, `drGgxPdf(${ggx(0.9)}, d)`, `drD_GGX(${ggx(0.9)}, d) * ${ggx(0.9)}.masking`],
  [
    'rectangle',
    'drSampleLight(RECT, HERE, u).direction',
    'lit(drEvalLight(RECT, HERE, d))',
    'sign(lit(drEvalLight(RECT, HERE, d))) * .8',
  ],
  [
    'disc',
    'drSampleLight(DISC, HERE, u).direction',
    'lit(drEvalLight(DISC, HERE, d))',
    'lit(drEvalLight(DISC, HERE, d)) * d.y',
  ],
])('the %s sampler follows its own density, and not another', async (_, sample, density, wrong) => {
  const film = withSetup(await inFurnace('1d6', {}), { poses: [null] });
  const misplaced = async (expected: string) => {
    const [pixels] = await drawFilm(edited(film, histogram(sample, expected)), [0], { quality: 'master', samples: 2 });
    const shareAt = (at: number) => (pixels[at] / 255) ** 2 / 8;
    expect(pixelsIn(film).reduce((sum, at) => sum + shareAt(at), 0)).toBeCloseTo(1, 1.5);
    return pixelsIn(film).reduce((sum, at) => sum + Math.abs(shareAt(at) - shareAt(at + 1)), 0);
  };
  expect(await misplaced(density)).toBeLessThan(0.04);
  expect(await misplaced(wrong)).toBeGreaterThan(0.1);
});
