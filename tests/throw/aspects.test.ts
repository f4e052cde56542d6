import { expect, test } from 'vitest';
import { overflow } from '../../src/camera/viewfinder.ts';
import { wholeFrame } from '../../src/core/rect.ts';
import { FELT_TRAY, thrown } from '../support/throws.ts';

const aspects = ['9:16', '1:1', '16:9'];
const SIZES = ['1080x1920', '1080x1080', '960x540'];
const inEach = (keys, film = { aspects }) =>
  Promise.all(
    SIZES.map((size) => thrown({ ...keys, film: { ...film, size } }, keys.table && !keys.table.look ? FELT_TRAY : {})),
  );
const hashesOf = (actions) => new Set(actions.map(({ report }) => report.posesHash)).size;

test.each([
  ['the desk', { roll: '2d6' }],
  ['a tray', { roll: '1d20', table: {} }],
  ['no table', { roll: '1d20', table: { look: 'none' } }],
  ['seats', { seat: ['Ann', 'Bo'].map((name) => ({ name, roll: '1d6' })) }],
])('several aspects share one throw onto %s, and each frames it', async (_, keys) => {
  const actions = await inEach(keys);
  expect(hashesOf(actions)).toBe(1);
  for (const { scene, report, warnings } of actions) {
    expect(warnings).toEqual([]);
    for (const [x, y, width, height] of report.dice.map(({ faceBox }) => faceBox))
      expect(overflow({ x, y, width, height }, wholeFrame(scene.film.size))).toBeLessThan(0);
  }
});

test('each size by itself has a throw of its own', async () => {
  expect(hashesOf(await inEach({ roll: '1d20' }, {}))).toBeGreaterThan(1);
});
