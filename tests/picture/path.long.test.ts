import { expect, onTestFinished, test } from 'vitest';
import { BrowserRenderer } from '../../src/browser/browser-renderer.ts';
import { castsShadow } from '../../src/core/film.ts';
import { add, cross, dot, normalize, scale } from '../../src/core/vector.ts';
import { same } from '../support/compare.ts';
import {
  type Edit,
  EVEN_KEY,
  inFurnace,
  radianceOf,
  seenFrom,
  underKey,
  WHITE,
  withSetup,
} from '../support/known-light.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';

const glass = await inFurnace('1d6', { ...WHITE, material: 'gem' });

test('clear glass vanishes in a white furnace, and glass that keeps its reflections twice does not', async () => {
  for (const light of await radianceOf(glass, { most: 2 })) expect(light).toBeCloseTo(1, 1.5);
  const twice: Edit = ['path/passes/surface.glsl', '(1. - reflectance) *', 'vec3(1) *'];
  expect((await radianceOf(glass, { most: 2, edits: [twice] }))[0]).toBeGreaterThan(1.03);
});

test("a rectangle lights a plane as Lambert's formula says, and not if it is taken to face every point", async () => {
  const key = { position: [9, 12, 0], target: [9, 0, 0], size: [16, 10], color: [8, 8, 8], beam: 360 };
  const film = seenFrom(withSetup(underKey(glass, key), { poses: [null] }), [0, 10, 10], [0, 0, 0]);
  const corners = [
    [-8, 0, -5],
    [8, 0, -5],
    [8, 0, 5],
    [-8, 0, 5],
  ].map((corner) => normalize(add(key.position, corner)));
  const edges = corners.map((from, index) => {
    const to = corners[(index + 1) % 4];
    return scale(normalize(cross(from, to)), Math.acos(dot(from, to)));
  });
  const formFactor = Math.abs(edges.reduce(add)[1]) / (2 * Math.PI);
  const beam = ((1 + 12 / 15) / 2) ** 2;
  const ratioOf = async (lit, ...edits: Edit[]) =>
    (await radianceOf(lit, { edits: [EVEN_KEY, ...edits] }))[0] / (0.5 * 8 * beam * formFactor);
  const ratio = (...edits: Edit[]) => ratioOf(film, ...edits);
  expect(Math.abs((await ratio()) - 1)).toBeLessThan(0.015);
  expect(await ratio(['path/lib/light-sampling.glsl', '4. * abs(facing)', '4. * length(normal)'])).toBeGreaterThan(1.1);

  // The same holds for a fill light at the end of the rig, beside a key that is a disc.
  const dark = glass.setups[0].lights.map((light) => ({ ...light, shape: 'disc' }));
  const lights = [...dark.filter(castsShadow).toReversed(), { ...key, role: 'fill', shape: 'rectangle' }];
  expect(Math.abs((await ratioOf(withSetup(film, { lights }))) - 1)).toBeLessThan(0.015);
});

test('at master, a drawing made cold and in narrow bands equals the same made in sequence', async () => {
  const film = await filmOf({
    roll: '1d6',
    dice: { material: 'gem' },
    camera: { move: 'locked' },
    stage: { preset: 'studio' },
    film: { size: '48x48', grain: 0, flicker: 0 },
  });
  const settings = { quality: 'master', samples: 8 } as const;
  const banded = new BrowserRenderer({ band: 7 });
  onTestFinished(() => banded.close());
  const [, earlier, inSequence] = await drawFilm(film, [film.drawings.length - 1, 9, 10], settings);
  const [cold] = await drawFilm(film, [10], settings, banded);
  expect(same(cold, inSequence)).toBe(true);
  expect(same(cold, earlier)).toBe(false);
});
