import { describe, expect, test } from 'vitest';
import { artsOf, withFaces } from '../../src/dice/symbols.ts';
import { letteringOf } from '../../src/graphics/faces/lettering.ts';
import { everyCase } from '../../src/roll/odds/cases.ts';
import { oddsOf } from '../../src/roll/odds/odds.ts';
import { outcomeChances } from '../../src/roll/outcomes/chances.ts';
import { factsOf } from '../../src/roll/results/facts.ts';
import { play } from '../../src/roll/results/play.ts';
import { diceSetOf } from '../../src/throw/dice.ts';
import { decideRounds } from '../../src/throw/rounds/decide.ts';
import { roundsOf } from '../../src/throw/rounds/rounds.ts';
import { symbolsInWords } from '../../src/throw/rounds/tally.ts';
import { sceneWith } from '../support/posts.ts';

const custom = {
  boost: {
    faces: [
      { label: 'blank', count: 2 },
      { label: 'success', art: '★' },
      { symbols: { success: 1, advantage: 1 } },
      { label: 'double', symbols: { advantage: 2 } },
      { label: 'advantage', art: '▲' },
    ],
  },
  setback: { faces: ['blank', 'failure', 'threat'].map((label) => ({ label, count: 2 })) },
};
const CANCEL = [
  ['success', 'failure'],
  ['advantage', 'threat'],
];
const sceneOf = (roll, keys, cancel = CANCEL) => sceneWith({ roll, dice: { custom, cancel }, ...keys });
const roundOf = (scene) => roundsOf(scene, diceSetOf(scene))[0];
const decided = (scene) => decideRounds(scene, [roundOf(scene)])[0];

/** The facts of every throw, die by die, with nothing merged. */
function byBruteForce(roll) {
  const dice = roll.pools.flatMap(({ count, die }) => Array(count).fill(die.landings));
  const throws = dice.reduce((all, landings) => all.flatMap((some) => landings.map((one) => [...some, one])), [[]]);
  return throws.map((landings) => factsOf(play(roll, () => landings.shift(), Boolean)));
}

describe('faces with several symbols', () => {
  test.each([
    [['success advantage', 'double', 'threat'], { success: 1, advantage: 2 }, '1 success, 2 advantages'],
    [['success', 'blank', 'failure'], { blank: 1 }, 'All cancel out'],
    [['blank', 'blank', 'blank'], { blank: 3 }, '3 blanks'],
    [['advantage', 'advantage', 'failure'], { advantage: 2, failure: 1 }, '2 advantages, 1 failure'],
  ])('%j leaves %j', (result, symbols, words) => {
    const { counts } = decided(sceneOf('2{boost} + 1{setback}', { result })).results;
    expect([counts.symbols, symbolsInWords(counts)]).toEqual([symbols, words]);
  });

  test('cancel in the order of the pairs, and conditions see what is left', () => {
    const cancel = [
      ['advantage', 'failure'],
      ['success', 'failure'],
    ];
    const outcome = ['1 advantage', '1 success'].map((when) => ({ when, text: when }));
    const keys = { result: ['success advantage', 'failure'], outcome };
    expect(decided(sceneOf('1{boost} + 1{setback}', keys, cancel)).outcome.text).toBe('1 success');
  });

  test.each([
    ['pairs', CANCEL],
    ['a chain', [...CANCEL, ['success', 'threat']]],
  ])('have the odds that counting every throw gives, when %s cancel', (_, cancel) => {
    const outcome = [{ when: '2 advantage', text: 'Yes' }];
    const { roll, stakes } = roundOf(sceneOf('2{boost} + 2{setback}', { outcome }, cancel));
    const all = byBruteForce(roll);
    const share = (symbol, isCounted) =>
      all.filter(({ symbols }) => isCounted(symbols.get(symbol) ?? 0)).length / all.length;
    for (const [symbol, { exact, probabilities }] of Object.entries(oddsOf(roll).symbols)) {
      expect(exact).toBe(true);
      for (const { count, probability } of probabilities)
        expect(probability).toBeCloseTo(
          share(symbol, (left) => left === count),
          12,
        );
    }
    expect(outcomeChances(roll, stakes).outcomes[0].probability).toBeCloseTo(
      share('advantage', (left) => left >= 2),
      9,
    );
  });

  test('have exact odds in a pool far too large to count throw by throw', () => {
    const { roll, stakes } = roundOf(
      sceneOf('8{boost} + 6{setback}', { outcome: [{ when: 'not 1 success', text: 'No' }] }),
    );
    const { outcomes, outcomesExact } = outcomeChances(roll, stakes);
    expect(outcomesExact).toBe(true);
    expect(outcomes[0].probability).toBeCloseTo(oddsOf(roll).symbols.success.probabilities[0].probability, 9);
  });

  test("are engraved with each symbol's art, apart and inside the face's room", () => {
    const type = diceSetOf(sceneOf('1{boost}')).custom.get('boost');
    const at = type.sides.findIndex(({ label }) => label === 'success advantage');
    expect(artsOf(type.sides[at])).toEqual(['★', '▲']);
    expect(artsOf(withFaces(type, { Advantage: '●' }).sides[at])).toEqual(['★', '●']);
    const [first, second] = letteringOf(type, {}).filter(({ face }) => face === at);
    const reach = ({ numeral, height }) => Math.max(numeral.halfWidth, numeral.halfHeight) * height;
    expect(Math.abs(first.center[0] - second.center[0])).toBeGreaterThan(0.8 * (reach(first) + reach(second)));
    expect(Math.abs(first.center[0]) + reach(first)).toBeLessThan(0.85 * type.marks[at][0].room);
  });

  test('a pair that names no symbol, or one twice, is refused', () => {
    expect(() => roundOf(sceneOf('1{boost}', {}, [['success', 'faliure']]))).toThrow(/"faliure".*threat, failure/);
    expect(() => roundOf(sceneOf('1{boost}', {}, [['threat', 'Threat']]))).toThrow(/cancel itself/);
  });
});

test.each(['1d20+2d4', '3d4kh2+1d4min2', '{2d4, 1d6}kh1', '2dF-1d4*2', '3d4>=3f1'])(
  'merging the throws of %s keeps the chance of each total and natural',
  (text) => {
    const { roll } = roundOf(sceneOf(text));
    const chances = (cases) => {
      const sums = {};
      for (const { facts, probability } of cases) {
        const key = `${facts.total} ${facts.natural}`;
        sums[key] = (sums[key] ?? 0) + probability;
      }
      return Object.fromEntries(Object.entries(sums).map(([key, sum]) => [key, sum.toFixed(9)]));
    };
    const all = byBruteForce(roll);
    const expected = chances(all.map((facts) => ({ facts, probability: 1 / all.length })));
    expect(chances(everyCase(roll, { question: { symbols: [] } }))).toEqual(expected);
  },
);

test.each([
  [
    [2, 5, 2, 5, 5],
    [2, 5, 2, 5, 5],
  ],
  [
    [6, 2, 4, 3, 5],
    [6, 2, 4, 3, 5],
  ],
  [
    [3, 1, 4, 2, 2],
    [3, 1, 4, 2],
  ],
  [
    [6, 6, 1, 6, 6],
    [6, 6, 6, 6],
  ],
  [
    [3, 4, 5, 4, 4],
    [4, 4, 4],
  ],
  [
    [1, 5, 1, 5, 3],
    [1, 5, 1, 5],
  ],
  [
    [2, 3, 4, 6, 6],
    [6, 6],
  ],
  [
    [1, 2, 4, 5, 6],
    [4, 5, 6],
  ],
])('playing for a hand, %j keeps %j', (result, kept) => {
  const scene = sceneWith({ roll: '5d6', round: [{ result }, { keep: 'hand' }] });
  const [, { held, isThrown }] = decideRounds(scene, roundsOf(scene, diceSetOf(scene)));
  expect([result.filter((_, die) => held[die]), isThrown]).toEqual([kept, kept.length < 5]);
});
