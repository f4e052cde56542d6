import { describe, expect, test } from 'vitest';
import { parseRoll } from '../../src/roll/notation/parse.ts';
import { outcomeChances } from '../../src/roll/outcomes/chances.ts';
import { termsOf } from '../../src/roll/outcomes/sum.ts';
import { resolveRoll } from '../../src/roll/results/resolve.ts';
import { decideRounds } from '../../src/throw/rounds/decide.ts';
import { roundsOf } from '../../src/throw/rounds/rounds.ts';
import { fitsShares, tally } from '../support/chi-square.ts';
import { sceneWith } from '../support/posts.ts';

const NO_SET = { find: () => undefined };
const decide = (scene) => decideRounds(scene, roundsOf(scene, NO_SET), undefined);
const decided = (keys) => decide(sceneWith(keys));
const chances = (keys) => {
  const [{ roll, stakes }] = roundsOf(sceneWith(keys), NO_SET);
  const { outcomes, outcomesExact } = outcomeChances(roll, stakes);
  return { exact: outcomesExact, ...Object.fromEntries(outcomes.map(({ text, probability }) => [text, probability])) };
};

describe('a target', () => {
  test.each(['1d20+5 vs 15', '1d20+5 dc15', '1d20+5 >= 15', '1d20+5 VS. DC 15', '1d20+5 vs 15 # the fall'])(
    '%s changes no result, and is not shown in the roll',
    (text) => {
      const roll = parseRoll(text);
      expect([roll.target.value, roll.shown, roll.warnings]).toEqual([15, '1d20+5', []]);
      expect(resolveRoll(roll, { seed: 'a' }).total).toBe(resolveRoll(parseRoll('1d20+5'), { seed: 'a' }).total);
    },
  );

  test.each([
    ['1d20+5 vs 15', [10], 'success', undefined],
    ['1d20+5 vs 15', [9], 'failure', undefined],
    ['1d20 dc25', [20], 'critical', 'triumph'],
    ['1d20+9 vs 5', [1], 'fumble', 'disaster'],
    ['1d20+5 vs 15 adv', [1, 20], 'critical', 'triumph'],
    ['1d20+5 dis vs 15', [1, 20], 'fumble', 'disaster'],
    ['1d20+1d4 vs 15', [20, 1], 'critical', 'triumph'],
    ['2d20 vs 15', [20, 1], 'success', undefined],
    ['1d100 vs 15', [20], 'success', undefined],
    ['1d20', [20], undefined, undefined],
  ])('%s showing %j is a %s', (roll, result, kind, effect) => {
    const [{ outcome }] = decided({ roll, result });
    expect([outcome?.kind, outcome?.effect]).toEqual([kind, effect]);
  });

  test('a comparison after dice still counts successes, and on a lone d20 offers vs', () => {
    expect(decided({ roll: '1d20>=15', result: [17] })[0].results.total).toBe(1);
    expect(parseRoll('1d20 >= 15').warnings).toEqual([expect.stringMatching(/0 or 1.*1d20 vs 15$/)]);
    expect(parseRoll('5d20>=15').warnings).toEqual([]);
  });

  test.each([
    ['1d20+5', [14], '14 + 5'],
    ['4d6dl1', [1, 5, 4, 3], '5 + 4 + 3'],
    ['(2d6+1)*2-1d4', [3, 4, 2], '(3 + 4 + 1) × 2 − 2'],
    ['10-2d4', [1, 2], '10 − (1 + 2)'],
    ['2dF+3', [-1, -1], '−1 − 1 + 3'],
    ['8d6+2', [1, 1, 1, 1, 2, 2, 2, 2], '12 + 2'],
    ['3d6>=5+1', [5, 6, 1], '2 + 1'],
    ['1d6!!+1', [6, 2], '8 + 1'],
  ])('the sum of %s showing %j is written %s', (roll, result, sum) => {
    const [round] = decided({ roll, result });
    expect(
      termsOf(round.roll, round.results)
        .map(({ text }) => text)
        .join(' '),
    ).toBe(sum);
  });
});

describe('choices', () => {
  const names = (count) => Array.from({ length: count }, (_, at) => `Thing ${at}`);
  const counts = Array.from({ length: 19 }, (_, at) => at + 2);

  test('use the smallest die that they divide, or else that is large enough', () => {
    const dice = counts.map((count) => decided({ choices: names(count) })[0].roll.shown.slice(2));
    expect(dice.join()).toBe('4,6,4,10,6,8,8,10,10,12,12,20,20,20,20,20,20,20,20');
  });

  test.each(counts)('%i are equally likely, which a loaded die would not make them', (count) => {
    const scene = sceneWith({ choices: names(count) });
    const rounds = roundsOf(scene, NO_SET);
    const seeds = Array.from({ length: 400 + 40 * count }, (_, at) => `seed ${at}`);
    const picks = seeds.map((seed) => decideRounds({ ...scene, seed }, rounds, undefined)[0].outcome.choice);
    const countsOf = (all) => names(count).map((_, at) => tally(all).get(at) ?? 0);
    expect(fitsShares(countsOf(picks))).toBe(true);
    expect(fitsShares(countsOf(picks.map((pick, at) => (at % 3 === 0 ? 0 : pick))))).toBe(false);
  });

  test('are forced by their number', () => {
    for (const count of [2, 3, 5, 7, 20]) {
      expect(decided({ choices: names(count), result: [count - 1] })[0].outcome.text).toBe(`Thing ${count - 2}`);
    }
    expect(() => decided({ choices: names(3), result: [4] })).toThrow(/no choice 4.*1 to 3/);
  });
});

describe("a scene's own outcomes", () => {
  test.each([
    ['7', [3, 4], [3, 3]],
    [7, [3, 4], [4, 4]],
    ['2–6', [3, 3], [3, 4]],
    ['>= 10', [5, 5], [5, 4]],
    ['>10', [5, 6], [5, 5]],
    ['<5', [2, 2], [2, 3]],
    ['Doubles', [2, 2], [2, 3]],
    ['natural 12', [6, 6], [6, 5]],
    ['success', [4, 4], [4, 3]],
    ['failure', [4, 3], [4, 4]],
  ])('%s matches %j and not %j', (when, ...results) => {
    const outcome = [{ when, text: 'Yes' }];
    const kinds = results.map((result) => decided({ roll: '2d6 vs 8', result, outcome })[0].outcome.kind === 'custom');
    expect(kinds).toEqual([true, false]);
  });

  test('the first that matches wins, and keeps the usual pay-off unless it names another', () => {
    const outcome = [
      { when: 'natural 20', text: 'A' },
      { when: 'natural 1', text: 'B', effect: 'none' },
      { text: 'C' },
    ];
    const told = [20, 1, 7].map((face) => decided({ roll: '1d20+5 vs 9', result: [face], outcome })[0].outcome);
    expect(told.map(({ text, effect }) => [text, effect])).toEqual([
      ['A', 'triumph'],
      ['B', undefined],
      ['C', undefined],
    ]);
  });
});

test('the odds give the chance of each outcome', () => {
  expect(chances({ roll: '1d20+5 adv vs 15' })).toEqual({
    exact: true,
    'Natural 20': 0.0975,
    Success: 0.7,
    Failure: 0.2,
    'Natural 1': 0.0025,
  });
  const outcome = [
    { when: '5 of a kind', text: 'Five' },
    { when: '>=29', text: 'High' },
  ];
  expect(chances({ roll: '5d6', outcome })).toEqual({
    exact: true,
    Five: expect.closeTo(6 / 7776, 9),
    High: expect.closeTo(5 / 7776, 9),
  });
  expect(Object.values(chances({ choices: [...'abcdefghijklm'] })).slice(1)).toEqual(
    Array(13).fill(expect.closeTo(1 / 13, 9)),
  );
  expect(chances({ roll: '40d6 vs 141' })).toMatchObject({ exact: true, Success: expect.closeTo(0.4816, 3) });
});

describe('rounds', () => {
  const facesOf = ({ results }) => results.dice.map(({ landing }) => landing.value);

  test('have the results of as many repeats', () => {
    const totals = (keys) => decided({ roll: '4d6dl1', ...keys }).map(facesOf);
    expect(totals({ round: [{}, {}, {}] })).toEqual(totals({ throw: { repeat: 3 } }));
  });

  test('keep the faces that they name, or the largest group, and force only the others', () => {
    const round = [{ result: [6, 2, 6, 2, 1] }, { keep: 'best', result: [3, 3, 3] }, { keep: [3, 6], total: 12 }];
    const [, second, third] = decided({ roll: '5d6', round });
    expect([facesOf(second), second.held]).toEqual([
      [6, 3, 6, 3, 3],
      [true, false, true, false, false],
    ]);
    expect([facesOf(third), third.held]).toEqual([
      [6, 3, 1, 1, 1],
      [true, true, false, false, false],
    ]);
  });
});
