import type { DiceSet } from '../../dice/dice-set.ts';
import { STANDARD_IDS, scoringCoin } from '../../dice/types.ts';
import { findType, isPaired, paired, type Rollable, singleDie } from '../rollable.ts';
import type { Grammar } from './grammars.ts';
import type { Scanner } from './scanner.ts';

/** How the notation spells the dice whose ids it does not use. */
const SPELLINGS: Record<string, string> = { 'd10-tens': 'd00', df: 'dF', dh: 'dH' };
const IDS: Record<string, string> = { d00: 'd10-tens', dc: 'd2', 'd%': 'd100' };

/** `d`, or the letter for it in German or Russian: `3W6`, `1к20`, `1д20`. */
const DIE_LETTER = /d|[wкКдД](?=[\d%])/y;

/** Braces that hold a package's die, and not a group. */
const PACKAGE_DIE = /\{\s*[a-z\d][\w-]*\s*:\s*[\w-]*\s*(\}|$)/y;
/** A name in braces. `{d20}` and `{dF}` are groups. */
const CUSTOM_DIE = /\{\s*(?!d(\d|[cfh](\b|[kdr][hlo]?\d*\b)))[a-z][\w-]*\s*\}/y;

/** Whether braces are next that hold a package's die or a custom one. */
export const isBracedDieNext = (scanner: Scanner): boolean =>
  Boolean(scanner.peek(PACKAGE_DIE) ?? scanner.peek(CUSTOM_DIE));

function takeCustom(scanner: Scanner, set?: DiceSet): Rollable | undefined {
  const start = scanner.next;
  const name = scanner.take(CUSTOM_DIE)?.slice(1, -1).trim();
  if (name === undefined) return undefined;
  const type = set?.custom?.get(name);
  if (type) return singleDie(name, type);
  const known = [...(set?.custom?.keys() ?? [])];
  const remedy = known.length
    ? `The scene has ${known.join(', ')}.`
    : `Define it in a scene's [dice.custom.${name}], or name its package, as in 6{brass:${name}}.`;
  return scanner.fail(start, `There is no custom die called "${name}". ${remedy}`);
}

function checkSet(scanner: Scanner, start: number, id: string, set?: DiceSet): void {
  if (id === set?.id?.toLowerCase()) return;
  const loaded = set?.id ? `The loaded one is "${set.id}"` : 'Load it with dice.package';
  scanner.fail(start, `No dice package called "${id}" is loaded. ${loaded}.`);
}

/** Takes a package's prefix, such as `brass:` before a count; false if none is next. */
export function takeSetPrefix(scanner: Scanner, set?: DiceSet): boolean {
  const start = scanner.next;
  const prefix = scanner.take(/(?!\d*d[\d%]+\s*-|\d+\s*-)[a-z\d][\w-]*\s*:/y);
  if (prefix) checkSet(scanner, start, prefix.slice(0, -1).trim(), set);
  return prefix !== undefined;
}

/** Takes a package's die in braces, such as `{brass:skull}`. */
function takeBraced(scanner: Scanner, set?: DiceSet): Rollable | undefined {
  const start = scanner.next;
  if (!scanner.take(/\{/y)) return undefined;
  if (!takeSetPrefix(scanner, set)) scanner.fail(start, 'Braces hold a die from a package, as in 6{brass:skull}.');
  const idStart = scanner.next;
  const id = scanner.takeVerbatim(/[\w-]+/y) ?? scanner.expected("a die's id");
  const type = set?.find(id) ?? findType(id.toLowerCase(), set);
  if (!type) scanner.fail(idStart, `The package "${set?.id}" has no die called "${id}".`);
  if (!scanner.take(/\}/y)) scanner.expected('"}"');
  return singleDie(id, type);
}

/** The dice that the notation names, for an error to list. */
function knownDice(): string {
  const sided = [...STANDARD_IDS, 'd66', 'd100'].filter((id) => /^d\d+$/.test(id));
  return [...sided.sort((a, b) => Number(a.slice(1)) - Number(b.slice(1))), 'd00', 'dF', 'dH'].join(', ');
}

/** Takes `d20`, `d%`, `dF` or a die in braces; undefined if none is next. `computed` takes sides in brackets. */
export function takeDie(
  scanner: Scanner,
  grammar: Grammar,
  set: DiceSet | undefined,
  computed: () => number | undefined,
): Rollable | undefined {
  const start = scanner.next;
  // Where words may follow a roll, the `w20` of `+5 w20` is one.
  const mayBeWord = grammar.wordsAfter && /\d\s+$/.test(scanner.text.slice(0, start));
  if (!scanner.take(mayBeWord ? /d/y : DIE_LETTER)) return takeCustom(scanner, set) ?? takeBraced(scanner, set);
  if (scanner.take(/\{[^}]*\}?|f\.\d/y))
    scanner.fail(
      start,
      'Dice with other faces are not supported in a roll. Define them in [dice.custom], or load a package.',
    );
  const name = `d${scanner.take(/\d+|[%fch]/y) ?? computed() ?? scanner.expected('a number of sides, as in d20')}`;
  const id = grammar.dice[name] ?? IDS[name] ?? name;
  const type = findType(id, set);
  if (id === 'dc') return singleDie('dc', scoringCoin());
  if (type) return singleDie(SPELLINGS[id] ?? id, type);
  if (grammar.dice[name] === null) {
    const remedy = 'For two d6 as tens and units, write 1d6*10+1d6, or leave --dialect out.';
    scanner.fail(
      start,
      `In ${grammar.name} a ${name} has ${name.slice(1)} sides, and there is no solid for that. ${remedy}`,
    );
  }
  return isPaired(id)
    ? paired(id, set)
    : scanner.fail(start, `There is no solid for a ${id}. The dice are ${knownDice()}.`);
}
