import { expect, test } from 'vitest';
import { castFilm, faultsOfCut, living, NOTE } from '../support/cast.ts';

const POSTS = {
  check: { roll: '1d20+5 vs 15', title: 'Do I survive the fall?' },
  plain: { roll: '3d6' },
  wide: { roll: '1d20', title: 'Again?', film: { size: '1920x1080' } },
  list: { title: 'Dinner', choices: ['Tacos', 'Soup', 'Pizza', 'Toast'] },
  rounds: { roll: '2d6', round: [{ label: 'One' }, { label: 'Two' }] },
  tray: { roll: '2d6', table: {}, film: { duration: 6 } },
};
const CASTS = {
  mug: [living('mug')],
  pair: [living('paper-clip'), living('pencil', { holds: 'note' }), { ...NOTE, text: '{total}' }],
  thrower: [living('stapler'), { type: 'character', throws: true }],
};
const cases = Object.keys(POSTS)
  .flatMap((post) => Object.keys(CASTS).map((cast) => [post, cast]))
  .filter(([post, cast]) => post !== 'tray' || cast !== 'thrower');

const faceWidth = ({ report }) => Math.min(...report.dice.map(({ faceBox }) => Math.max(faceBox[2], faceBox[3])));

test.each(cases)('a %s post with a %s has sharp, uncovered faces, and its result as large', async (post, cast) => {
  // Any prop of the scene's own stops the set from being mirrored, and so changes the throw.
  const keys = { ...POSTS[post], seed: `${post} ${cast}` };
  const [{ film, warnings }, alone] = [await castFilm(CASTS[cast], keys), await castFilm([{ type: 'crumbs' }], keys)];
  expect(warnings).toEqual([]);
  expect(faultsOfCut(film)).toEqual([]);
  expect(film.report.dice.map(({ value }) => value)).toEqual(alone.film.report.dice.map(({ value }) => value));
  // A character's own throw lands otherwise, and the dice may lie further apart.
  expect(faceWidth(film) / faceWidth(alone.film)).toBeGreaterThan(cast === 'thrower' ? 0.7 : 0.999);
});
