import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { compileFilm } from '../../src/compile/compile.ts';
import { planScene } from '../../src/compile/plan.ts';
import { roundFilm } from '../../src/compile/round-film.ts';
import { neverPause } from '../../src/core/pause.ts';
import { rounded } from '../../src/core/rounded.ts';
import { splitTextures, textureOf } from '../../src/graphics/texture.ts';
import { keysOf } from '../../src/jobs/store/keys.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { validate } from '../../src/scene/read/validate.ts';
import { texelsIn } from '../support/texels.ts';

const SCENE = {
  roll: '1d20',
  seed: 'a',
  stage: { preset: 'studio' },
  film: { size: '72x128', duration: 2 },
  throw: { roll_time: 1 },
};
const compile = async () => (await compileFilm(await planScene(validate(sourceFromData(SCENE, 'scene')).scene))).film;
const keysOfFilm = (film, kind = { format: 'mp4' }) => keysOf({ film, build: 'b', settings: {}, media: {} }, kind);

function repacked(film) {
  const assets = Object.entries(film.assets).map(([hash, data]) => [hash, gzipSync(gunzipSync(data), { level: 4 })]);
  return { ...film, assets: Object.fromEntries(assets) };
}

function withOtherTexel(film) {
  const textures = Object.entries(film.textures).map(([name, { hash, ...layout }], at) => {
    const { data } = texelsIn(film, name);
    if (at === 0) data[5]++;
    return [name, textureOf(layout, data)];
  });
  return { ...film, ...splitTextures(Object.fromEntries(textures)) };
}

const film = await compile();

test("a film's keys do not depend on the last digits of Math's functions, or on how zlib packs", async () => {
  for (const name of ['pow', 'exp', 'tan', 'atan']) {
    const exact = Math[name];
    Math[name] = (...args) => exact(...args) * (1 + Number.EPSILON);
    onTestFinished(() => void Object.assign(Math, { [name]: exact }));
  }
  const elsewhere = repacked(await compile());
  expect(elsewhere.assets).not.toEqual(film.assets);
  expect(await keysOfFilm(elsewhere)).toEqual(await keysOfFilm(film));
});

test('one texel, or the least change to a number, gives other keys', async () => {
  const others = [
    withOtherTexel(film),
    { ...film, finish: { ...film.finish, exposure: film.finish.exposure + 1e-12 } },
    { ...film, setups: film.setups.toReversed() },
  ];
  const keys = await Promise.all([film, ...others].map((each) => keysOfFilm(each)));
  expect(new Set(keys.flatMap(Object.values)).size).toBe(8);
  const asMov = await keysOfFilm(film, { format: 'mov' });
  expect([asMov.drawingsKey === keys[0].drawingsKey, asMov.manifestId === keys[0].manifestId]).toEqual([true, false]);
});

test('setups that differ only in their last digits become one', async () => {
  const setups = [0.3, 0.1 + 0.2, 0.4].map((fov) => ({ camera: { fov } }));
  const merged = await roundFilm({ setups, drawings: [0, 1, 2, 2].map((setup) => ({ setup })) }, neverPause);
  expect(merged.drawings.map(({ setup }) => merged.setups[setup].camera.fov)).toEqual([0.3, 0.3, 0.4, 0.4]);
  expect(merged.setups).toHaveLength(2);
});

test('rounding keeps what a person types, and has no edge at zero or at a plain fraction', () => {
  expect(rounded([29.97, -0.1, 2 ** 32 - 1, 1e-17, -1e-17])).toEqual([29.97, -0.1, 2 ** 32 - 1, 0, 0]);
  expect(rounded(1 / 512 - 1e-17)).toBe(rounded(1 / 512 + 1e-17));
});
