import { expect, test } from 'vitest';
import { levelDistance } from '../../src/core/places.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { compiledFilm, compiledThrow } from '../support/compile.ts';
import { restOf } from '../support/throws.ts';

const sceneOf = (prop, keys = {}) =>
  sceneSchema.parse({ roll: '1d20', seed: 'test', stage: { bare: true, props: [prop] }, ...keys });
const fromMiddle = (action) => levelDistance(restOf(action).poses[0].position, [0, 0, 0]);
const AWAY = [30, 0, -30];

test.each([
  ['has no collider', { type: 'mug', collider: false }],
  ['is set down as the die rests', { type: 'mug', at: AWAY, keys: [{ time: 2 }, { time: 'rest', at: [0, 0, 0] }] }],
])('a die rests clear of a prop that %s', async (_, prop) => {
  const action = await compiledThrow(sceneOf(prop));
  expect(fromMiddle(action)).toBeGreaterThan(4);
  expect(action.warnings).toEqual([]);
});

test('a prop that has left by then moves nothing', async () => {
  const action = await compiledThrow(sceneOf({ type: 'mug', collider: false, keys: [{ time: 1, at: AWAY }] }));
  expect(fromMiddle(action)).toBeLessThan(1);
  expect(action.warnings).toEqual([]);
});

test("a prop that fills the scene's own view earns a warning", async () => {
  const camera = { position: [0, 5, 16], target: [0, 1, 0], fov: 25 };
  const action = await compiledThrow(sceneOf({ type: 'mug', collider: false, at: [0, 0, 9] }, { camera }));
  expect(action.warnings.join()).toMatch(/result is hidden/);
});

test.each([
  [[0, 0, 0], false, 1],
  [[0, 0, 0], undefined, 0],
  [AWAY, false, 0],
])('a script that puts a prop at %j, with collider %s, earns %i warnings', async (at, collider, count) => {
  const animate = () => ({ props: { cover: { at } } });
  const scene = sceneOf({ type: 'mug', name: 'cover', at: AWAY, collider }, { animate, film: { size: '108x192' } });
  const { warnings } = await compiledFilm(scene);
  expect(warnings.filter((warning) => /result is hidden/.test(warning))).toHaveLength(count);
});
