// Rolls and stakes that invite a wrong result: each is read rightly, refused, or warned of where it has two fair readings.
import { describe, expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { parseRoll } from '../../src/roll/notation/parse.ts';
import { readingOf } from '../../src/roll/notation/reading.ts';
import { outcomeChances } from '../../src/roll/outcomes/chances.ts';
import { resolveRoll } from '../../src/roll/results/resolve.ts';
import { diceSetOf } from '../../src/throw/dice.ts';
import { decideRounds } from '../../src/throw/rounds/decide.ts';
import { roundsOf, roundWarnings } from '../../src/throw/rounds/rounds.ts';
import { sceneWith } from '../support/posts.ts';
import { refusal, thrown } from '../support/rolls.ts';

const roundsIn = (scene) => roundsOf(scene, diceSetOf(scene));
const asked = (keys) => roundsIn(sceneWith(keys));
const warningsOf = (keys) => roundWarnings(asked(keys));
const outcomeOf = (keys) => decideRounds(sceneWith(keys), asked(keys))[0].outcome;
const outcomes = (...whens) => whens.map((when) => ({ when, text: `On ${when}` }));
function chancesOf(keys) {
  const [{ roll, stakes }] = asked(keys);
  return outcomeChances(roll, stakes).outcomes.map(({ text, probability }) => [text, probability]);
}

describe('a roll-under target', () => {
  test.each([
    { roll: 'd100 vs <=45' },
    { roll: 'd100 VS. <= 45' },
    { roll: '1d100 ≤45' },
    { roll: '1d100+0 <= 45' },
    { roll: 'd100', target: '<=45' },
    { roll: 'd100', target: ' ≤ 45' },
    { roll: 'd100 vs <=45', target: '<=45' },
    { roll: 'd100', target: 90, round: [{ target: '<=45' }] },
    ...['roll20', 'foundry', 'avrae'].map((dialect) => ({ roll: '1d100 vs <=45', dialect })),
  ])('%j succeeds on 45 or less', (keys) => {
    const kinds = [1, 12, 45, 46, 100].map((face) => outcomeOf({ ...keys, result: [face] }).kind);
    expect(kinds).toEqual(['success', 'success', 'success', 'failure', 'failure']);
    expect(chancesOf(keys).flat()).toEqual(['Success', 0.45, 'Failure', 0.55]);
    expect(warningsOf(keys)).toEqual([]);
  });

  test('has no critical or fumble', () => {
    const told = [1, 20].map((face) => outcomeOf({ roll: '1d20 vs <=12', result: [face] }));
    expect(told).toEqual([
      { kind: 'success', text: 'Success', succeeds: true },
      { kind: 'failure', text: 'Failure', succeeds: false },
    ]);
  });

  test('decides the conditions success and failure', () => {
    const keys = { roll: '3d6 vs <=12', outcome: outcomes('success', 'failure') };
    expect(outcomeOf({ ...keys, result: [6, 6, 5] }).text).toBe('On failure');
    expect(outcomeOf({ ...keys, result: [6, 5, 1] }).text).toBe('On success');
  });

  test('is in the reading', () => {
    expect(readingOf(parseRoll('3d6 vs <=12'))).toBe('three d6, against a target of 12 or less');
  });

  test('is refused if it is no target, or contradicts the roll', () => {
    expect(() => asked({ roll: 'd100', target: '<45' })).toThrow(/"<45" is not a target.*"<=45"/);
    expect(() => asked({ roll: 'd100 vs 45', target: '<=45' })).toThrow('target is 45 or less, and the roll says 45.');
    expect(refusal('d100 vs <45')).toMatch(/vs <=45/);
  });
});

test.each([
  ['3d6<=12', /^Every d6 meets.*vs <=12\. If the roll is from Avrae,/],
  ['3d6 < 13', /^Every d6 meets.*vs <=12\./],
  ['4d6dl1<=6', /^Every d6 meets.*vs <=6\./],
  ['2d6>=1', /^Every d6 meets.*vs 1\./],
  ['3d6>=12', /^No die can succeed.*vs 12\./],
  ['(8d6)d6', /two things.*dl6/],
  ['[[4d4]] d2', /two things.*dl2/],
])('%s is refused, with what to write', (roll, message) => {
  expect(refusal(roll)).toMatch(message);
});

test.each([
  ['3d6<=5', [6, 6, 5], 1],
  ['(4d6)d1', [1, 2, 3, 4], 9],
  ['(4d6)dl2', [1, 2, 3, 4], 7],
  ['1d10>=8', [8], 1],
  ['3W6+2', [1, 2, 3], 8],
  ['w% + 2w4', [50, 1, 2], 53],
  ['1к20', [17], 17],
  ['2К6kh1+1д4', [2, 5, 3], 8],
])('%s on %j makes %i, with no warning', (roll, faces, total) => {
  expect([thrown(roll, faces).total, parseRoll(roll).warnings]).toEqual([total, []]);
});

test("another language's d is no rule, and no part of a comment", () => {
  expect([refusal('4d6w1'), refusal('4d6к3')]).not.toContain(undefined);
  expect(thrown('1d20+5 к20', [3], 'roll20').total).toBe(8);
  expect(asked({ roll: '1W20', choices: ['a', 'b'] })[0].roll.shown).toBe('1d20');
});

test.each([
  ['1d100<=45', undefined, [12], 1, /0 or 1.*write 1d100 vs <=45$/],
  ['1d20<10', undefined, [12], 0, /write 1d20 vs <=9$/],
  ['d100>=45', undefined, [50], 1, /write d100 vs 45$/],
  ['1d8cf<4', undefined, [7], 0, /In Roll20 it means "one d8, with a fumble on 4 or less"/],
  ['3d6cs<=12', undefined, [6, 6, 5], 3, /vs <=12/],
  ['3d6<12', 'roll20', [6, 6, 5], 3, /vs <=12/],
])('%s in the dialect %s on %j makes %i, and gives the other reading', (roll, dialect, faces, total, warning) => {
  expect(thrown(roll, faces, dialect).total).toBe(total);
  expect(parseRoll(roll, undefined, dialect).warnings).toEqual([expect.stringMatching(warning)]);
});

test('a plain d100 against a bare number is rolled over it, with a warning', () => {
  for (const keys of [{ roll: 'd100 vs 45' }, { roll: 'd%', target: 45 }]) {
    expect(outcomeOf({ ...keys, result: [12] }).kind).toBe('failure');
    expect(warningsOf(keys)).toEqual([expect.stringContaining('vs <=45')]);
  }
  for (const roll of ['d100 vs >=45', 'd100 dc45', 'd100+20 vs 75', 'd20 vs 15'])
    expect(warningsOf({ roll })).toEqual([]);
  expect(outcomeOf({ roll: 'd100', target: '>=45', result: [45] }).kind).toBe('success');
});

test.each([
  ['1d20ro1 adv', [1, 8], 8, '1d20ro1 adv'],
  ['1d20ro1 adv', [1, 1, 19], 19, '1d20ro1 adv'],
  ['1d20ro1 dis', [1, 8, 19], 19, '1d20ro1 dis'],
  ['1d20+5 # adv', [3, 17], 22, '1d20+5 adv'],
  ['adv 1d20+5', [3, 17], 22, '1d20+5 adv'],
  ['!r dis (d20+5)*2 vs 10', [3, 17], 16, '(d20+5)*2 dis'],
  ['1d20 adv +5', [3, 17], 22, '1d20 +5 adv'],
  ['5+1d20 adv', [3], 8, '5+1d20'],
  ['2d20 adv', [4, 20], 24, '2d20'],
  ['1d8 adv', [4], 4, '1d8'],
  ['1d20 advantage', [4], 4, '1d20'],
])('in Avrae, %s on %j makes %i, and warns if the word is ignored', (text, faces, total, shown) => {
  const roll = parseRoll(text, undefined, 'avrae');
  expect([thrown(text, faces, 'avrae').total, roll.shown]).toEqual([total, shown]);
  expect(roll.warnings).toHaveLength(/adv|dis/.test(shown) ? 0 : 1);
});

describe('a roll that outgrows its table', () => {
  test.each([
    [{ roll: '60d6!>=2' }, /60d6!>=2 throws more dice than the 100/],
    [{ roll: '90d6rr<5' }, /more dice than the 100/],
    [{ roll: '30d6!>=2', table: { aspect: 0.45 } }, /more dice than the tray/],
    [{ seat: [{ name: 'A' }, { name: 'B', roll: '50d6!>=2' }] }, /50d6!>=2 throws more/],
    [{ round: [{ roll: '1d6' }, { roll: '60d6!>=2' }] }, /60d6!>=2 throws more/],
  ])('%j is refused', async (keys, message) => {
    await expect(planScene(sceneWith(keys))).rejects.toThrow(message);
  });

  test('stops short only if the scene says so', async () => {
    const { story } = await planScene(sceneWith({ roll: '60d6!>=2', throw: { when_full: 'stop' } }));
    expect(story.played[0].results.dice).toHaveLength(100);
  });

  test('one that fits has its true total', async () => {
    const [{ roll, results }] = (await planScene(sceneWith({ roll: '60d6!' }))).story.played;
    expect([results.cutShort, results.total]).toEqual([false, resolveRoll(roll, { seed: 'post' }).total]);
  });
});

describe('choices in a flag or a cell', () => {
  test.each([
    ['$1,000, $2,000', ['$1,000', '$2,000']],
    ['$1,000,000, a car, 500', ['$1,000,000', 'a car', '500']],
    ['1,000; 2,000;', ['1,000', '2,000']],
    ['"Fish, chips", Tacos', ['Fish, chips', 'Tacos']],
    ['“a; b”,"Say ""hi""",\'1,000\'', ['a; b', 'Say "hi"', '1,000']],
    ["Tom's, 12\" pizza, 'Tis", ["Tom's", '12" pizza', "'Tis"]],
    ['Fish, chips\r\nTacos,\n\nSushi\n', ['Fish, chips', 'Tacos', 'Sushi']],
    ['Pizza, Tacos, ', ['Pizza', 'Tacos']],
    ['50,100,150', ['50', '100', '150']],
  ])('%j is %j', (choices, list) => {
    expect(sceneWith({ choices }).choices).toEqual(list);
  });

  test.each(['$1,000,$2,000', '1,000,2,000', '$1,500,$2,500', '1,5 l, 2,5 l'])('%s is refused', (choices) => {
    expect(() => sceneWith({ choices })).toThrow(/part of a number.*semicolons/);
  });

  test('a last comma is passed over in other lists too', () => {
    expect(sceneWith({ roll: '2d6', result: '3, 5,' }).result).toEqual([3, 5]);
  });
});

describe('a condition among choices', () => {
  const choices = ['Pizza', 'Tacos', 'Sushi'];

  test('may be the text of one', () => {
    const keys = { choices, outcome: outcomes('tacos') };
    expect([1, 2, 3].map((one) => outcomeOf({ ...keys, result: [one] }).text)).toEqual(['Pizza', 'On tacos', 'Sushi']);
    expect(chancesOf(keys)[0]).toEqual(['On tacos', expect.closeTo(1 / 3, 9)]);
    expect(warningsOf(keys)).toEqual([]);
    expect(() => asked({ choices, outcome: outcomes('Tako') })).toThrow(/not a condition.*"Pizza"/);
  });

  test('is a face if it is a number, with a warning where that is not the number of the choice', () => {
    expect(outcomeOf({ choices, result: [1], outcome: outcomes('2') }).text).toBe('On 2');
    expect(warningsOf({ choices, outcome: outcomes('2') })).toEqual([expect.stringMatching(/"Pizza".*when = "Tacos"/)]);
    expect(warningsOf({ choices: [2, 4, 6, 8], outcome: outcomes('4') })).toEqual([
      expect.stringContaining('when = "2"'),
    ]);
    expect(warningsOf({ choices, outcome: outcomes('3-4') })).toEqual([]);
    expect(warningsOf({ choices: [...choices, 'Ramen'], outcome: outcomes('2') })).toEqual([]);
  });
});

describe('a table of outcomes', () => {
  test('reads 00 as 100 on a d100, and as 0 where that can be rolled', () => {
    const table = { roll: 'd100', outcome: outcomes('01-50', '51-95', '96-00') };
    expect(chancesOf(table).map(([, chance]) => chance)).toEqual([0.5, 0.45, 0.05]);
    expect(outcomeOf({ ...table, result: [100] }).text).toBe('On 96-00');
    expect(outcomeOf({ roll: 'd%', result: [100], outcome: outcomes('00') }).text).toBe('On 00');
    expect(outcomeOf({ roll: 'd100-1', result: [1], outcome: outcomes('00') }).text).toBe('On 00');
    expect(chancesOf({ roll: 'd00', outcome: outcomes('00-40') })).toEqual([['On 00-40', 0.5]]);
  });

  test.each([
    ['1d20', ['1-10', '12-20'], '11 on'],
    ['1d20', ['2-10', '14-20'], '1 or 11-13 on'],
    ['2d6', ['doubles', '3-6', '9-11'], '7-8 on'],
    ['10d6', ['<=30', '>=32'], '31 on'],
    ['1d6!', ['1-3', '5+'], '4 on'],
  ])('on %s, %j warns of its gap', (roll, whens, gap) => {
    expect(warningsOf({ roll, outcome: outcomes(...whens) })).toEqual([expect.stringContaining(`a total of ${gap}`)]);
  });

  test.each([
    ['1d20', ['1-10', '11-20']],
    ['1d20', ['1', '20']],
    ['1d20', ['1-10', '12-20', undefined]],
    ['1d20 vs 11', ['1-10', '12-20']],
    ['1d10*2', ['2-10', '12-20']],
  ])('on %s, %j has none', (roll, whens) => {
    expect(warningsOf({ roll, outcome: outcomes(...whens) })).toEqual([]);
  });
});

test('a target on custom dice needs values', () => {
  const dice = (value) => ({
    custom: {
      combat: {
        faces: [
          { label: 'skull', count: 3, value },
          { label: 'blank', count: 3 },
        ],
      },
    },
  });
  for (const keys of [{ roll: '3{combat} vs 2' }, { roll: '3{combat}+1', target: 2 }])
    expect(() => asked({ ...keys, dice: dice() })).toThrow(/have no values.*dice.custom.combat.faces/);
  expect(outcomeOf({ roll: '3{combat}@skull,skull,blank vs 2', dice: dice(1) }).kind).toBe('success');
  expect(outcomeOf({ roll: '1{combat}+1d6 vs 1', dice: dice() }).kind).toBe('success');
});
