import { describe, expect, test } from 'vitest';
import { outcomeChances } from '../../src/roll/outcomes/chances.ts';
import { diceSetOf } from '../../src/throw/dice.ts';
import { decideRounds } from '../../src/throw/rounds/decide.ts';
import { roundsOf } from '../../src/throw/rounds/rounds.ts';
import { sceneWith } from '../support/posts.ts';

const combat = { faces: [{ label: 'skull', count: 3 }, { label: 'white shield', count: 2 }, { label: 'blank' }] };
const asking = (roll, when, keys) =>
  sceneWith({ roll, outcome: [{ when, text: 'Yes' }], dice: { custom: { combat } }, ...keys });
const decided = (scene) => decideRounds(scene, roundsOf(scene, diceSetOf(scene)))[0];

function chanceOf(scene) {
  const [{ roll, stakes }] = roundsOf(scene, diceSetOf(scene));
  const { outcomes, outcomesExact } = outcomeChances(roll, stakes);
  expect(outcomesExact).toBe(true);
  return outcomes.find(({ text }) => text === 'Yes').probability;
}

describe('a condition', () => {
  test.each([
    ['1d20+7 vs 15', 'critical', [20], [19], 1 / 20],
    ['1d20 adv', 'Critical', [3, 20], [3, 19], 39 / 400],
    ['1d20+1d4', 'fumble', [1, 4], [2, 1], 1 / 20],
    ['1d20 vs 15', 'not critical', [19], [20], 19 / 20],
    ['1d20 vs 15', 'not success', [14], [15], 14 / 20],
    ['2d6', 'NOT 2-6', [3, 4], [3, 3], 21 / 36],
    ['2d6', 'not doubles', [3, 4], [3, 3], 30 / 36],
    ['5d6', 'full house', [2, 5, 2, 5, 5], [5, 5, 5, 5, 5], 300 / 7776],
    ['5d6', 'straight 4', [3, 1, 4, 2, 2], [1, 2, 3, 5, 6], 1200 / 7776],
    ['5d6', 'straight 5', [6, 2, 4, 3, 5], [1, 2, 3, 4, 6], 240 / 7776],
    ['3{combat}', '2 skull', ['skull', 'blank', 'skull'], ['skull', 'blank', 'blank'], 1 / 2],
    ['2{combat}', '2 White Shields', ['white shield', 'white shield'], ['skull', 'white shield'], 1 / 9],
    ['3{combat}', 'not skull', ['blank', 'blank', 'blank'], ['skull', 'blank', 'blank'], 1 / 8],
  ])('on %s, "%s" holds for %j and not %j', (roll, when, yes, no, chance) => {
    const kinds = [yes, no].map((result) => decided(asking(roll, when, { result })).outcome?.kind === 'custom');
    expect(kinds).toEqual([true, false]);
    expect(chanceOf(asking(roll, when))).toBeCloseTo(chance, 9);
  });

  test.each([
    ['2d6', 'critical', /no d20/],
    ['2d20', 'fumble', /no way in which 2d20 falls/],
    ['1d20 vs <=12', 'critical', /under a target/],
    ['1d20', 'not success', /no target/],
    ['4d6', 'full house', /three of one face/],
    ['4d100', 'full house', /three of one face/],
    ['4d6', 'straight 5', /4 at most/],
    ['40d4', 'straight 5', /4 at most/],
    ['2d6', 'not >=2', /always meets/],
    ['40d20', 'not >=2', /always meets/],
    ['3{combat}', '4 skull', /never leaves so many/],
    ['3{combat}', '2 sword', /not a condition.*"1 skull"/],
  ])('on %s, "%s" is refused', (roll, when, message) => {
    expect(() => decided(asking(roll, when))).toThrow(message);
  });

  test('may deny a choice, but a choice that begins with "not" is itself', () => {
    const chances = ['Not today', 'not Tacos'].map((when) =>
      chanceOf(asking(undefined, when, { choices: ['Today', 'Not today', 'Tacos', 'Soup'] })),
    );
    expect(chances).toEqual([0.25, 0.75]);
  });

  test('that asks for a critical or a fumble has its pay-off, even with no target', () => {
    expect(decided(asking('1d20@20', 'critical')).outcome.effect).toBe('triumph');
    expect(decided(asking('1d20@1', 'fumble')).outcome.effect).toBe('disaster');
  });
});
