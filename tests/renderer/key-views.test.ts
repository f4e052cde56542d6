import { expect, test } from 'vitest';
import { inBetweensOf } from '../../src/renderer/fast/key-views.ts';
import { filmOf } from '../support/pictures.ts';

const PUSH = { roll: '2d6', camera: { move: 'push' }, stage: { preset: 'study' } };

/** The fraction of a film's setups whose set is not traced. */
const sharedIn = (film) => inBetweensOf(film, true).size / film.setups.length;

test('a push traces under half of its sets, and fewer are shared on a ground that mirrors', async () => {
  const film = await filmOf(PUSH);
  expect(sharedIn(film)).toBeGreaterThan(0.6);
  expect(sharedIn({ ...film, ground: { ...film.ground, roughness: 0.1 } })).toBeLessThan(0.35);
});

test.each([
  ['a cut', { roll: '2d6' }],
  ['a light that changes', { ...PUSH, light: { keys: [0, 3].map((t) => ({ time: t, key: 1 + t })) } }],
  ['a transparent film', { ...PUSH, stage: {}, table: { look: 'none' } }],
])('nothing is blended across %s', async (_, keys) => {
  expect(sharedIn(await filmOf(keys))).toBe(0);
});
