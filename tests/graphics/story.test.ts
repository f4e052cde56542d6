import { describe, expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { sceneWith, textFaults, textsAt } from '../support/posts.ts';
import { RESTING, ROLLING, storyText } from '../support/story-text.ts';

const film = { size: '216x384' };
const restOf = (round: number) => round * (ROLLING + RESTING) + ROLLING;
const forcing = (keys, ...results) => ({
  film,
  ...keys,
  round: keys.round.map((round, at) => ({ ...round, result: results[at] })),
});

const BUILD = {
  title: 'My sandwich',
  ending: '{Meat} on {Bread}',
  round: [
    { label: 'Bread', choices: ['Rye', 'Bagel', { text: 'Waffle', weight: 2 }] },
    { label: 'Meat', choices: ['Ham', 'Smoked sardines'] },
  ],
};
const ATTACK = {
  round: [
    { label: 'Attack', roll: '1d20+7 vs AC 15', outcome: [{ when: 'failure', text: 'Miss', stop: true }] },
    { label: 'Damage', roll: '4d8+4[slashing]', when: 'critical' },
    { label: 'Damage', roll: '2d8+4', after: 'Attack', when: 'not critical' },
  ],
};
const DUEL = { winner: 'highest', roll: '1d20', round: [{ label: 'Ann' }, { label: 'Bo' }, { label: 'Cy' }] };
const names = Array.from({ length: 1000 }, (_, at) => `Entrant ${at + 1}`);
const GIVEAWAY = { unique: true, choices: names, round: [{ label: 'First' }, { label: 'Second' }] };

/** Every overlay of the drawings before a time, with its pixels' hash, and the room that is left for the dice. */
const seenUntil = ({ drawings, textures, space }, time: number) => [
  space,
  drawings
    .slice(0, Math.ceil(12 * time))
    .map((all) => all.map((one) => ({ ...one, texture: textures[one.texture].hash }))),
];
const shownAt = (made, time: number) => textsAt(made, time).sort();
const faultsOf = (made) => textFaults(made.scene, { drawings: [] }, made.overlays);

describe.each(['classic', 'bold', 'paper'])('in %s', (theme) => {
  test.each([
    ['a list', BUILD, 1, [[1], [1]], [[1], [2]]],
    ['a round that may not be played', ATTACK, 0, [[2]], [[20]]],
    ['a contest', DUEL, 2, [[5], [9], [9]], [[5], [9], [20]]],
    ['a long list', GIVEAWAY, 1, [[7], [8]], [[7], [900]]],
  ])('%s tells nothing before its dice rest', async (_, keys, round, ...results) => {
    const [one, other] = await Promise.all(results.map((forced) => storyText(forcing({ ...keys, theme }, ...forced))));
    expect(seenUntil(one, restOf(round))).toEqual(seenUntil(other, restOf(round)));
    expect(seenUntil(one, restOf(round) + 0.5)).not.toEqual(seenUntil(other, restOf(round) + 0.5));
    expect([...faultsOf(one), ...faultsOf(other)]).toEqual([]);
  });
});

test('a list is shown while its die rolls, folds into the board, and the end card sums up', async () => {
  const made = await storyText(forcing({ ...BUILD, theme: 'bold' }, ['Waffle'], ['Ham']));
  expect(shownAt(made, 0)).toEqual(['?', 'Bagel', 'Bread', 'Meat', 'My sandwich', 'Rye', 'Waffle']);
  expect(shownAt(made, 3.5)).toEqual(['?', 'Bread', 'Ham', 'Meat', 'My sandwich', 'Smoked sardines', 'Waffle']);
  expect(shownAt(made, made.end - 0.1)).toEqual(['Ham on Waffle', 'My sandwich']);
  const [label, pick] = ['Bread', 'Waffle'].map((text) => made.overlays.findLast((one) => one.text === text).box);
  expect(Math.abs(label[1] - pick[1])).toBeLessThanOrEqual(1);
  const isPick = ({ texture }) => texture === made.drawings[30].findLast(({ opacity }) => opacity === 1).texture;
  const tops = made.drawings.slice(32, 36).map((all) => all.find(isPick).box.y);
  expect(tops.slice(1).map((top, at) => top < tops[at])).toEqual([true, true, true]);
});

test('a round that may not be played shows only once it is', async () => {
  const [miss, hit] = await Promise.all([2, 20].map((face) => storyText(forcing(ATTACK, [face]))));
  expect(miss.overlays.map(({ text }) => text).join()).not.toMatch(/Damage|d8/);
  expect(hit.overlays.find(({ text }) => text === 'Damage').from).toBe(ROLLING + RESTING);
  expect(shownAt(hit, 3.5)).toEqual(['27 ✓', '4d8 + 4 slashing', '?', 'Attack', 'Damage']);
});

test('a long list is sampled in type that reads, and stops on its pick', async () => {
  const made = await storyText(forcing({ ...GIVEAWAY, film: { size: '270x480' } }, [500], [501]));
  const entrants = made.overlays.filter(({ text }) => text.startsWith('Entrant'));
  expect(new Set(entrants.filter(({ to }) => to <= ROLLING).map(({ text }) => text)).size).toBeGreaterThan(10);
  expect(Math.min(...entrants.map(({ box }) => 4 * box[3]))).toBeGreaterThanOrEqual(50);
  expect(shownAt(made, restOf(0))).toEqual(expect.arrayContaining(['1,000 entries', ...names.slice(498, 501)]));
  // The first winner is on the board, and no longer beside the second in the list.
  expect(shownAt(made, restOf(1)).filter((text) => /\d/.test(text))).toEqual(['999 entries', ...names.slice(498, 502)]);
});

test.each([
  [[[20], [3], [4]], 'Ann wins', ['Ann']],
  [[[9], [3], [9]], 'Ann and Cy tie', ['Ann', 'Cy']],
  [[[9], [9], [9]], 'Ann, Bo, and Cy tie', ['Ann', 'Bo', 'Cy']],
])('a contest of %j ends on "%s", and dims the others', async (results, ending, winners) => {
  const made = await storyText(forcing(DUEL, ...results));
  expect(textsAt(made, made.end - 0.1)).toContain(ending);
  const isWithin = ([x, y], box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
  const lit = ['Ann', 'Bo', 'Cy'].filter((name) => {
    const [x, y, width, height] = made.overlays.findLast(({ text }) => text === name).box;
    const over = made.drawings.at(-1).filter(({ box }) => isWithin([x + width / 2, y + height / 2], box));
    return over.every(({ opacity }) => opacity === 1);
  });
  expect(lit).toEqual(winners);
});

test('a longer end card is held for longer, whatever the results', async () => {
  const heldFor = async (ending, ...results) => {
    const { frames, restTime } = await planScene(sceneWith(forcing({ ...BUILD, ending }, ...results)));
    return frames / 24 - restTime;
  };
  const long = 'Today, and for as long as it takes me to finish it, lunch is {Meat} on {Bread}. Wish me luck';
  expect(await heldFor(long, [1], [1])).toBe(await heldFor(long, [3], [2]));
  expect((await heldFor(long)) - (await heldFor('{Meat}'))).toBeGreaterThan(3);
});

test('a story that reads from the right runs from the right', async () => {
  const round = [
    { label: 'לחם', choices: ['שיפון', 'פיתה'] },
    { label: 'רוטב', choices: ['טחינה', 'עמבה'] },
  ];
  const { overlays } = await storyText({ film, theme: 'bold', round });
  const leftOf = (text) => overlays.find((one) => one.text === text).box[0];
  expect([leftOf('לחם') > leftOf('רוטב'), leftOf('שיפון') > leftOf('פיתה')]).toEqual([true, true]);
});
