import { expect, test } from 'vitest';
import { brightness, faceOf, mean, pixelsIn } from '../support/compare.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';

const studio = { roll: '1d6', caption: false, stage: { preset: 'studio' } };

test('master blurs motion across the shutter', async () => {
  const frozen = await filmOf({ ...studio, table: { look: 'none' }, film: { size: '64x64' } });
  const slid = ({ position: [x, y, z], rotation }, by) => ({ position: [x + by, y, z], rotation });
  const setups = frozen.setups.map((setup) => ({
    ...setup,
    shutter: [-0.4, 0.4].map((by) => setup.poses.map((pose) => pose && slid(pose, by))),
  }));
  const film = { ...frozen, setups };
  const halfCovered = async (shown) => {
    const [pixels] = await drawFilm(shown, [film.drawings.length - 1], { quality: 'master' });
    return pixelsIn(film).filter((at) => pixels[at] > 140 && pixels[at + 3] > 25 && pixels[at + 3] < 230).length;
  };
  const sharp = await halfCovered(frozen);
  expect(sharp).toBeGreaterThan(10);
  expect(await halfCovered(film)).toBeGreaterThan(sharp * 1.5);
});

const SPECK = `
vec2 map(vec3 p) { return vec2(sdSphere(p, .1), 1); }
vec3 albedo(float m, vec3 p, vec3 n) { return vec3(1); }
vec4 material(float m) { return vec4(.5, 0, 0, 0); }
float relief(float m, vec3 p) { return 0.; }
vec3 environment(vec3 direction) { return vec3(0, 0, 2); }`;

test("one object's environment lights the others", async () => {
  const film = await filmOf({ ...studio, film: { size: '64x64' } });
  const speck = {
    shader: { contract: 'field', file: 'own/speck.glsl' },
    bounds: { min: [-1, -1, -1], max: [1, 1, 1] },
    params: [],
    textures: [],
    pose: { position: [0, 1, 30], rotation: [0, 0, 0, 1] },
    bulbs: [],
  };
  const blueness = async (source) => {
    const [pixels] = await drawFilm({ ...film, props: [speck], glsl: { 'own/speck.glsl': source } }, [
      film.drawings.length - 1,
    ]);
    return mean(pixelsIn(film, faceOf(film)).map((at) => pixels[at + 2] - pixels[at]));
  };
  expect(await blueness(`#define HAS_ENVIRONMENT${SPECK}`)).toBeGreaterThan(15);
  expect(await blueness(SPECK)).toBeLessThan(0);
});

test('master and final agree on the light of a bare sweep', async () => {
  const light = async (quality, exposure) => {
    const film = await filmOf({ ...studio, film: { size: '64x64', grain: 0, exposure } });
    const bare = { ...film, setups: film.setups.map((setup) => ({ ...setup, poses: [null] })) };
    return brightness(film, (await drawFilm(bare, [0], { quality }))[0]);
  };
  const final = await light('final', 1);
  const gap = async (exposure) => Math.abs((await light('master', exposure)) - final);
  // Levels of 255. The gap is 0.12 on llvmpipe, and 0.5 % of exposure makes about 0.5.
  const tolerance = 0.15;
  expect(await gap(1)).toBeLessThan(tolerance);
  expect(await gap(1.005)).toBeGreaterThan(tolerance);
  expect(await gap(0.995)).toBeGreaterThan(tolerance);
});
