import { describe, expect, test } from 'vitest';
import { marginOf } from '../../src/core/target.ts';
import { noteOf, stakesOf } from '../../src/graphics/overlay/wording.ts';
import { parseRoll } from '../../src/roll/notation/parse.ts';
import { readingOf } from '../../src/roll/notation/reading.ts';
import { outcomeChances } from '../../src/roll/outcomes/chances.ts';
import { languageOf } from '../../src/scene/language.ts';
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

describe("a target's own word", () => {
  test.each([
    ['1d20+7 vs AC 15', {}, 'AC 15 · 1d20 + 7', 'misses AC 15'],
    ['1d20+7 vs ac15', { dialect: 'foundry' }, 'AC 15 · 1d20 + 7', 'misses AC 15'],
    ['1d20+7 vs SG 12 Klettern', { dialect: 'roll20' }, 'SG 12 · 1d20 + 7', 'misses SG 12'],
    ['1d20+7 vs КД 15', { dialect: 'avrae' }, 'КД 15 · 1d20 + 7', 'misses КД 15'],
    ['2d6 vs 目標値 8', {}, '目標値 8 · 2d6', 'misses 目標値 8'],
    ['2d6 versus Défense 8', {}, 'Défense 8 · 2d6', 'misses Défense 8'],
    ['2d6 vs TN <=8', {}, 'TN 8 or less · 2d6', 'under TN 8'],
    ['2d6', { target: 'TN 8' }, 'TN 8 · 2d6', 'misses TN 8'],
    ['2d6 vs <=8', { target: '<=TN 8' }, 'TN 8 or less · 2d6', 'under TN 8'],
    ['1d20+7 vs AC 15', { target: 15 }, 'AC 15 · 1d20 + 7', 'misses AC 15'],
  ])('%s with %j is shown as %s', (roll, keys, stakes, note) => {
    const round = decided(sceneWith({ roll, result: [2], total: roll.startsWith('2d6') ? 5 : 9, ...keys }));
    const english = languageOf({});
    const margin = marginOf(round.stakes.target, round.results.total);
    expect([stakesOf(round, true, english)[0].text, noteOf(round, margin, english)]).toEqual([stakes, note]);
  });

  test('is in the reading, and is neither a die nor the start of a comment', () => {
    expect(readingOf(parseRoll('1d20 vs AC 15'))).toBe('one d20, against AC 15');
    expect(() => parseRoll('1d20 vs d6')).toThrow(/is a target/);
    const { target, comment, warnings } = parseRoll('1d20 vs Goblin 2', undefined, 'roll20');
    expect([target, comment, warnings.length]).toEqual([undefined, 'vs Goblin 2', 1]);
  });
});

describe("Roll20's critical ranges", () => {
  const inRoll20 = (roll, keys) => sceneWith({ roll, dialect: 'roll20', ...keys });

  test.each([
    ['1d20cs>19cf<2 vs 15', [19], 'critical', 'Critical', 'triumph'],
    ['1d20cs>19cf<2 vs 15', [18], 'success', 'Success', undefined],
    ['1d20cs>19cf<2 vs 15', [2], 'fumble', 'Fumble', 'disaster'],
    ['1d20cs>19 vs 15', [1], 'fumble', 'Natural 1', 'disaster'],
    ['1d20cs10 vs 15', [20], 'success', 'Success', undefined],
    ['1d20cf0 vs 15', [1], 'failure', 'Failure', undefined],
    ['1d20+1d4cs0cf0 vs 15', [20, 1], 'critical', 'Natural 20', 'triumph'],
    ['2d20kl1cs>19 vs 15', [19, 3], 'failure', 'Failure', undefined],
    ['1d100cs<5cf>96 vs <=45', [5], 'critical', 'Critical', 'triumph'],
    ['2d6cs6cf1 vs 7', [6, 1], 'success', 'Success', undefined],
  ])('%s showing %j is a %s', (roll, result, kind, text, effect) => {
    const { outcome } = decided(inRoll20(roll, { result }));
    expect([outcome.kind, outcome.text, outcome.effect]).toEqual([kind, text, effect]);
  });

  test('decide the odds and the conditions, where the same letters count dice in Foundry', () => {
    const outcome = [{ when: 'critical', text: 'Yes' }];
    expect(chanceOf(inRoll20('1d20cs>19', { outcome }))).toBe(0.1);
    expect(chanceOf(inRoll20('1d100cs<5 vs <=45', { outcome }))).toBe(0.05);
    expect(chanceOf(inRoll20('1d20cs>18', { outcome, dialect: 'foundry' }))).toBe(0.05);
  });
});
