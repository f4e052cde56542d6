import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/machine/package-root.ts';
import { parseToml } from '../../src/scene/read/parse-toml.ts';
import { compiledFilm } from '../support/compile.ts';
import { sceneWith, textFaults } from '../support/posts.ts';

const template = (name) =>
  parseToml(readFileSync(join(packageRoot, `styles/tabletop3d/templates/${name}.toml`), 'utf8')).data;
const THEMES = ['classic', 'bold', 'paper'];
const SIZES = ['540x960', '540x676', '540x540', '960x540'];

const cases = ['check', 'choices', 'character', 'yahtzee', 'build', 'attack', 'duel'].flatMap((name, row) =>
  SIZES.flatMap((size, column) => {
    // Rounds are slow to throw, so each of their sizes gets one theme.
    const themes = row < 2 ? THEMES : [THEMES[(row + column) % 3]];
    return themes.map((theme) => [`${name}, ${theme}, ${size}`, { ...template(name), theme, film: { size } }]);
  }),
);
const check = { ...template('check'), handle: '@example', film: { size: '540x960' } };
const twenty = Array.from({ length: 20 }, (_, at) => `Plan ${at + 1}`);

test.each([
  ...cases,
  ...['locked', 'push', 'orbit', 'follow', 'reveal'].map((move) => [move, { ...check, camera: { move } }]),
  ['transparency', { ...check, table: { look: 'none' } }],
  ['a tray', { ...check, table: { look: 'felt-green' } }],
  ['a loop of repeats', { ...check, throw: { repeat: 2 }, film: { size: '540x960', loop: true } }],
  ['advantage', { ...check, roll: '1d20+5 adv vs 15' }],
  ['a crowd', { roll: '20d6', title: 'Fireball', film: { size: '540x960' } }],
  ['a placed camera', { ...check, camera: { position: [0, 14, 12], target: [0, 0, 0] } }],
  ['seats', { title: 'Initiative', seat: [{ name: 'Ann' }, { name: 'Bo' }], film: { size: '540x960' } }],
  ['a long list', { choices: Array.from({ length: 300 }, (_, at) => `Plan ${at}`), film: { size: '540x960' } }],
  ['a long board', { roll: '1d20 vs 11', round: Array(10).fill({}), film: { size: '540x960' } }],
  ...SIZES.map((size) => [`twenty choices, ${size}`, { title: 'Tonight', choices: twenty, film: { size } }]),
])('text keeps to the safe zone, and off the dice and other text: %s', async (name, keys) => {
  const scene = sceneWith({ ...keys, seed: name, stage: { bare: true } });
  const { film } = await compiledFilm(scene);
  expect(film.overlays.length).toBeGreaterThan(0);
  expect(textFaults(scene, film)).toEqual([]);
});
