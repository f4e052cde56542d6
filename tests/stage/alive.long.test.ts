import { expect, test } from 'vitest';
import { toLocal } from '../../src/core/pose.ts';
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

test.each([
  ['character', [2, 0, -10], '1d20'],
  ['mug', [0, 0, -12], '1d20'],
  ['mug', [0, 0, -12], '3d6'],
])('the title leaves the face of a %s at %j clear while %s tumbles', async (type, at, roll) => {
  const { film, warnings } = await castFilm([living(type, { at })], { roll, seed: '1', title: 'Do I survive?' });
  expect([...warnings, ...faultsOfCut(film)]).toEqual([]);
});

test("warns of a face that the scene's own camera puts behind the title", async () => {
  const camera = { position: [0, 6, 30], target: [0, 0, 0] };
  const { warnings } = await castFilm([living('mug', { at: [0, 0, -10] })], { roll: '1d6', title: 'Hello', camera });
  expect(warnings).toContainEqual(expect.stringMatching(/Text covers the face of stage.props\[0\]/));
});

test.each(['1', '2', '3', '4'])('no die passes through a note that is held in its way, with seed %s', async (seed) => {
  const props = [{ type: 'character', at: [-7, 0, -5], holds: 'note' }, NOTE];
  const { film, warnings } = await castFilm(props, { roll: '2d6', seed, film: { hold: 1 } });
  // In its own frame the note is a square in the plane y = 0.
  const tracks = [0, 1].map((die) =>
    film.drawings.flatMap(({ setup }) => {
      const { poses } = film.setups[setup];
      return poses[die] ? [toLocal(poses[3], poses[die].position)] : [];
    }),
  );
  const through = tracks.flatMap((track) =>
    track.filter(([x, y, z], i) => i > 0 && y * track[i - 1][1] < 0 && Math.max(Math.abs(x), Math.abs(z)) < 3.8),
  );
  expect([...warnings, ...through]).toEqual([]);
});
