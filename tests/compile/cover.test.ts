import { expect, test } from 'vitest';
import { coverSceneOf } from '../../src/compile/cover.ts';
import { compiledFilm } from '../support/compile.ts';
import { sceneOf } from '../support/pictures.ts';

const LOOK = { title: 'Well?', stage: { preset: 'studio' }, film: { size: '54x96' } };
const coverOf = async (keys) => (await compiledFilm(coverSceneOf(sceneOf({ ...LOOK, ...keys })))).film;

/** All that decides the pixels of a film's cover drawing. */
function pictureOf({ drawings, setups, coverDrawing, textures, ground, props, movers, room, finish }) {
  const { setup, overlays, ...drawing } = drawings[coverDrawing];
  const sprites = overlays.map((overlay) => ({ ...overlay, texture: textures[overlay.texture].hash }));
  return JSON.stringify([drawing, setups[setup], sprites, ground, props, movers, room, finish]);
}

const choices = ['Soup', 'Pie', 'Rice', 'Figs'];
const seat = (...rolls) => ({ seat: rolls.map((roll, at) => ({ name: `Seat ${at}`, roll })) });
const pair = (face) => ({ roll: '2d6', round: [{ result: [face, 1] }, { keep: [face] }] });
const late = [{ text: 'Again!', from: 4.2 }];

test.each([
  ['choices', { choices, result: [1] }, { choices, result: [4] }],
  ['a target', { roll: '1d20@20 vs 10' }, { roll: '1d20 vs 10' }],
  ['dropped dice', { roll: '2d8kh1', total: 2 }, { roll: '2d8kh1', result: [1, 8] }],
  ['explosions', { roll: '1d6!@6,6,6,2', overlay: late }, { roll: '1d6!@3' }],
  ['rounds that keep dice', pair(3), pair(5)],
  ['seats', seat('1d6@1', '1d6@6'), seat('1d6@5', '1d6@2')],
  ['a display', { roll: '1d6@2', display: {} }, { roll: '1d6', display: {}, result: [3] }],
])('with %s, two results have one cover', async (_, one, other) => {
  expect(pictureOf(await coverOf(one))).toBe(pictureOf(await coverOf(other)));
});

test("the clips' own drawings differ with the result", async () => {
  const drawn = async (result) => pictureOf((await compiledFilm(sceneOf({ ...LOOK, choices, result }))).film);
  expect(await drawn([1])).not.toBe(await drawn([4]));
});

test("the cover's dice do not land as the seed says", async () => {
  const totals = await Promise.all(['a', 'b', 'c'].map(async (seed) => (await coverOf({ roll: '1d20', seed })).report));
  expect(new Set(totals.map(({ total }) => total)).size).toBe(1);
});

test('no row of the choices is lit on the cover, as one is in the clip', async () => {
  const rowsIn = ({ drawings, coverDrawing }) =>
    new Set(drawings.slice(0, coverDrawing + 8).map(({ overlays }) => overlays.map(({ texture }) => texture).join()));
  const keys = { choices, theme: 'bold' };
  expect(rowsIn(await coverOf(keys)).size).toBe(1);
  expect(rowsIn((await compiledFilm(sceneOf({ ...LOOK, ...keys }))).film).size).toBeGreaterThan(1);
});
