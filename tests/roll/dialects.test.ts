import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIALECTS } from '../../src/core/dialect.ts';
import { parseRoll } from '../../src/roll/notation/parse.ts';
import { checkRange } from '../../src/roll/notation/range.ts';
import { readingOf } from '../../src/roll/notation/reading.ts';
import { mayDrop } from '../../src/roll/notation/syntax.ts';
import { resolveRoll } from '../../src/roll/results/resolve.ts';
import { refusal, thrown } from '../support/rolls.ts';
import { FORMS } from './dialect-forms.ts';

describe.each(DIALECTS)('%s', (dialect) => {
  test.each(FORMS[dialect].filter((form) => form.length === 4))('%s on %j makes %d', (text, faces, total, reading) => {
    const roll = parseRoll(text, undefined, dialect);
    expect([thrown(text, faces, dialect).total, readingOf(roll), roll.warnings]).toEqual([total, reading, []]);
  });

  test.each(FORMS[dialect].filter((form) => form.length === 2))('%s is refused by name', (text, message) => {
    expect(refusal(text, dialect)).toMatch(message);
  });

  test('no form is refused in another dialect without a reason', () => {
    const vague = FORMS[dialect].flatMap(([text]) =>
      [undefined, ...DIALECTS].flatMap((other) => {
        const message = refusal(text, other) ?? '';
        return /^Expected \+/.test(message) || (!other && /^Expected(?!.*--dialect)/.test(message))
          ? `${text}: ${message}`
          : [];
      }),
    );
    expect(vague).toEqual([]);
  });
});

test.each([
  ['{1d8!, 1d6!}kh1', [3, 6, 2], 8],
  ['{1d8, 1d6, 1d4}dl1', [3, 6, 2], 9],
  ['{2d6, 1d12}>=7', [3, 4, 6], 1],
  ['max(1d8,1d6)+1', [2, 5], 6],
  ['min(1d8, max(1d4, 3))', [5, 1], 3],
  ['ceil(max(1d6/2, 1d6/4)*3)', [1, 1], 2],
  ['4d10>=8f1', [8, 9, 1, 4], 1],
  ['4d10cs>=8f<3', [2, 1, 1, 4], -3],
  ['4d10cf<3', [2, 1, 3, 4], 2],
  ['4d10cf', [2, 1, 3, 4], 1],
  ['1d6!p', [6, 6, 1], 11],
  ['2d6!!pkh', [6, 5, 3], 8],
  ['1d6r1!p', [6, 1, 3], 8],
  ['1d6!o', [6, 6], 12],
  ['2d10xo>=9', [9, 10, 10, 9], 38],
  ['3d6>3', [3, 2, 6], 1],
  ['1d30+1d24+1d16+1d14+1d7+1d5', [30, 24, 16, 14, 7, 5], 96],
  ['2d66', [42, 66], 108],
])('with no dialect, %s on %j makes %d', (text, faces, total) => {
  expect(thrown(text, faces).total).toBe(total);
});

test.each([
  ['3d6mi2', undefined, "mi2 is Avrae's: add --dialect avrae, or write min2."],
  ['4d6pl1', undefined, "pl1 is Avrae's: add --dialect avrae, or write dl1."],
  ['1d6e6', undefined, "e6 is Avrae's: add --dialect avrae, or write !6."],
  ['2d6ra6', undefined, "ra6 is Avrae's: add --dialect avrae."],
  ['5d10cs>=6df=1', undefined, /^df=1 is Foundry's: add --dialect foundry/],
  ['3d6even', undefined, "even is Foundry's: add --dialect foundry."],
  ['3d6sd', undefined, "sd is Roll20's: add --dialect roll20."],
  ['/gmroll 1d20', undefined, "/gmroll is Roll20's and Foundry's: add --dialect roll20 or foundry."],
  ['!r 1d20', undefined, "!r is Avrae's: add --dialect avrae."],
  ['1d20 &{tracker}', undefined, "&{tracker} is Roll20's: add --dialect roll20."],
  ['1d20//2', undefined, "// is Avrae's: add --dialect avrae."],
  ['abs(1d6-3)', undefined, /^abs is Roll20's and Foundry's/],
  ['(1d8, 1d6)kh1', undefined, /Avrae's: add --dialect avrae, or write the group in \{ \}/],
  ['{4d6+3d8}kh1', undefined, /means two things.*--dialect roll20.*--dialect foundry/],
  ['2d10x10', undefined, /means two things.*--dialect foundry/],
  ['1d20cs>20', undefined, /No die can succeed.*--dialect roll20/],
  ['1d20cs>19cf<2', undefined, /--dialect roll20/],
  ['1d6!', 'foundry', "! is Roll20's: use --dialect roll20, or write x."],
  ['1d6x6', 'avrae', "x6 is Foundry's: use --dialect foundry, or write e6."],
  ['1d6rr1', 'roll20', /^rr1 is Foundry's and Avrae's: .*or write r1/],
  ['4d6 mi2', 'roll20', /^mi2 is Avrae's/],
  ['4d6dl1', 'avrae', /or write pl1/],
  ['1d20 adv', 'foundry', /^adv is Avrae's.*2d20kh/],
  ['{1d8, 1d6}kh1', 'avrae', /write the group in \( \)/],
  ['1d20 vs 15 vs 12', undefined, /^vs 12 is a target. A roll has one/],
  ['(1d20 vs 15)+2', undefined, /^vs 15 is a target. A roll has one, at its end/],
  ['1d20+5 < 15', undefined, /^< 15 after a whole roll is a target/],
  ['1d20+5kh', undefined, /^kh is a rule for dice/],
  ['1d6+2 damage', undefined, /# damage/],
  ['1d20+3 stealth check', undefined, /# stealth.*--dialect roll20 or avrae/],
  ['(1+1)d6', undefined, "(1+1) is Roll20's and Foundry's: add --dialect roll20 or foundry, or write 2."],
  ['6d10t7', undefined, /^t7 is not a supported rule/],
  ['2d6!<>4', undefined, /not equal/],
  ['4dF.2', undefined, /other faces/],
  ['d{1,2,3}', undefined, /other faces/],
  ['1d20 + STR', undefined, /^"STR" is neither dice nor a number/],
  ['1d20+[STR] 3', 'roll20', /label \[STR\] comes too early/],
  ['1d8, 1d6', undefined, /A comma separates the rolls of a group/],
  ['max(2d6)', undefined, /write kh or kl/],
  ['{1d8, 1d6}kh3', undefined, /keeps 3 of only 2/],
  ['{1d8, 1d6}!', undefined, /! is for dice/],
  ['6d10>=8f>9', undefined, /both a success and a failure/],
  ['6d10>=8f0', undefined, /No die can fail/],
])('%s in the dialect %s is refused by its name', (text, dialect, message) => {
  expect(refusal(text, dialect)).toMatch(message);
});

test.each([
  ['1d20cs>19+5', 'one d20, with a critical on 19 or more, plus 5'],
  ['2d20kh1cs>19', 'with a critical on 19 or more'],
  ['1d20cf<2', 'with a fumble on 2 or less'],
  ['2d6r<2', 'rerolling 2 or less every time'],
  ['2d6ro<2', 'rerolling 2 or less once'],
  ['/roll 3d6>3', 'show 3 or more'],
  ['[[2d6!>4]]', 'exploding on 4 or more'],
])('%s warns that in Roll20 it means "%s"', (text, meaning) => {
  const [warning] = parseRoll(text).warnings;
  expect(warning.split('In Roll20')[1]).toContain(meaning);
  expect(warning).toContain('--dialect roll20');
  for (const dialect of ['roll20', 'foundry']) {
    if (!refusal(text, dialect)) expect(parseRoll(text, undefined, dialect).warnings).toEqual([]);
  }
});

test.each(['3d6>3', '/roll 3d6>=3', '2d6r<3', '2d6r1', '6d10cs>7', '/r 1d20[a>b] # c>d', '2d20>10[orcs]'])(
  '%s does not warn',
  (text) => expect(parseRoll(text).warnings).toEqual([]),
);

test.each(['1d20+5 adv', '2d20 kh', '1d8 fire + 1d6 cold', '1d20 stealth @20'])(
  "the comment of Roll20's %s warns, unless it is marked as one",
  (text) => {
    expect(parseRoll(text, undefined, 'roll20').warnings).toEqual([expect.stringContaining('is a comment in Roll20')]);
    expect(parseRoll(text.replace(' ', ' # '), undefined, 'roll20').warnings).toEqual([]);
  },
);

test.each([
  ['{1d8!, 1d6!}kh1', undefined, [3, 6, 2], '0 dropped 0, 0 kept 1, 1 kept 2'],
  ['max(1d6, 1d6)', undefined, [4, 4], '0 kept 0, 0 dropped 1'],
  ['min(2d6r1, 3)', undefined, [1, 4, 5], '0 replaced 0, 0 dropped 1, 1 dropped 0'],
  ['{2d6+1d8}kh1', 'roll20', [3, 5, 4], '0 dropped 0, 0 kept 1, 0 dropped 2'],
  ['3d6k3', 'avrae', [3, 5, 3], '0 kept 0, 0 dropped 1, 0 kept 2'],
  ['1d6xr1+1d4r1', 'foundry', [6, 1, 1, 2, 3], '0 kept 0, 0 replaced 1, 1 replaced 2, 1 kept 1, 2 kept 2'],
])('each die of %s has its throw, its fate and its chain', (text, dialect, faces, fates) => {
  const { dice } = thrown(text, faces, dialect);
  expect(dice.map((die) => `${die.throw} ${die.fate} ${die.chain}`).join(', ')).toBe(fates);
});

test.each([
  ['{1d8@3, 1d6@5}kh', 5],
  ['{2d8@3,4,1d6@5}kh', 7],
  ['{1d20@3,10}kh', 10],
  ['max(1d6!@6,2, 1d8@7)', 8],
  ['{1d8, 1d6}kl@3,5', 3],
])('@ forces the dice of a group in %s', (text, total) => {
  expect(resolveRoll(parseRoll(text), { seed: 'test' }).total).toBe(total);
});

test('a caption is shown neither the command nor the options nor the words', () => {
  expect(parseRoll('/gmroll 1d20@3+2 &{tracker} to hit', undefined, 'roll20').shown).toBe('1d20+2');
});

test('the limits hold for groups', () => {
  for (const [open, close, dialect] of [
    ['{1,', '}kh'],
    ['max(1,', ')'],
    ['(1,', ')kh1', 'avrae'],
  ]) {
    const nested = (depth) => `${open.repeat(depth)}d6${close.repeat(depth)}`;
    expect([refusal(nested(20), dialect), refusal(nested(21), dialect)]).toEqual([
      undefined,
      expect.stringMatching(/20 deep/),
    ]);
  }
  expect(refusal(`{${'d6,'.repeat(333)}d6}`)).toMatch(/1000 characters/);
  expect(refusal('{5000d6, 5001d6}kh')).toMatch(/10000 dice/);
  expect(refusal('(999*999)d6', 'roll20')).toMatch(/10000 dice/);
  expect(refusal('1d6**99', 'roll20')).toMatch(/too large/);
  expect(refusal('1d6x101>0', 'foundry')).toMatch(/1 to 100/);
  expect(() => thrown('{50d6, 26d66}kh', [])).toThrow(/102 dice don't fit/);
  expect(resolveRoll(parseRoll('90d6x>1x>1', undefined, 'foundry'), { seed: 'test' })).toMatchObject({
    cutShort: true,
    dice: { length: 100 },
  });
});

test.each([undefined, ...DIALECTS])('in the dialect %s, a jumble is refused, or rolls within its range', (dialect) => {
  const piece = fc.constantFrom(
    ...'d6 +2d4 +dF 1 2 3 .5 + - * / // % ** ( ) ) ,d4 } [[ ]] [a] !p ! !o x xo r ro rr ra e l h'.split(' '),
    ...'k2 kh1 kl1 p1 pl1 d mi2 ma3 min2 cs cf f1 df sf ms2 mt s even >2 <3 =2 == max( abs( , #'.split(' '),
    ' ',
  );
  const frame = fc.constantFrom('3d6$', '3d6$', '{3d6$}>2', '{2d6,1d4}$', '{2d6+1d4$}kh2', '(2d6,1d4)$', 'max(d6$,3)');
  let accepted = 0;
  const property = fc.property(frame, fc.array(piece, { maxLength: 4 }), (around, pieces) => {
    const text = around.replace('$', () => pieces.join(''));
    if (refusal(text, dialect)) return;
    accepted++;
    const roll = parseRoll(text, undefined, dialect);
    const { total, dice } = resolveRoll(roll, { seed: text });
    const [low, high] = checkRange(text, roll.expression);
    if (dice.length === roll.pools.reduce((sum, { count }) => sum + count, 0))
      expect(low <= total && total <= high).toBe(true);
    if (dice.some(({ fate }) => fate === 'dropped')) expect(mayDrop(roll)).toBe(true);
    expect(`${total} ${readingOf(roll)}`).not.toMatch(/NaN|Infinity|undefined/);
  });
  fc.assert(property, { seed: 1, numRuns: 2500 });
  expect(accepted).toBeGreaterThan(300);
});
