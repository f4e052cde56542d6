import { expect, test } from 'vitest';
import { inBetweensOf } from '../../src/renderer/fast/key-views.ts';
import { viewKey } from '../../src/renderer/integrator.ts';
import { difference, same } from '../support/compare.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';

const FINAL = { quality: 'final' };

/** The film with one camera in every setup, which leaves nothing to blend. */
const lockedTo = (film, { camera }) => ({ ...film, setups: film.setups.map((setup) => ({ ...setup, camera })) });

test.each([
  ['push', 'tavern'],
  ['follow', 'office'],
  ['reveal', 'study'],
])('an in-between of a %s in the %s looks as if it were traced, in any order', async (move, preset) => {
  const film = await filmOf({ roll: '2d6', camera: { move }, stage: { preset }, film: { size: '270x480' } });
  const inBetweens = inBetweensOf(film, true);
  const setups = film.drawings.map(({ setup }) => film.setups[setup]);
  const drawing = setups.findIndex((setup, at) => at > 11 && inBetweens.has(viewKey(setup)));
  const [blended] = await drawFilm(film, [drawing], FINAL);
  const [traced] = await drawFilm(lockedTo(film, setups[drawing]), [drawing], FINAL);
  const [stale] = await drawFilm(lockedTo(film, inBetweens.get(viewKey(setups[drawing])).keys[1]), [drawing], FINAL);
  expect(difference(film, blended, traced)).toBeLessThan(2);
  expect(difference(film, stale, traced)).toBeGreaterThan(3);

  const inOrder = await drawFilm(film, [0, 1, 20, drawing - 1, drawing], FINAL);
  expect(same(inOrder.at(-1), blended)).toBe(true);
});
