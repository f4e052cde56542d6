import { InputError } from '../../core/errors.ts';
import { gcd } from '../../core/gcd.ts';
import type { DiceSet } from '../../dice/dice-set.ts';
import { parseRoll } from '../notation/parse.ts';
import type { Pool, Roll } from '../notation/syntax.ts';
import { placeValueDice } from '../rollable.ts';

/** Things to pick among, as a scene or a file lists them. */
export interface ChoiceList {
  names: string[];
  /** Whole numbers, one for each name. */
  weights: number[];
  /** The scene key that gives the list, such as `choices` or `round.1.choices_file`. */
  key: string;
}

/** A list with the die's numbers dealt out among its entries, from 1 up and in proportion to their weights. */
export interface Choices extends ChoiceList {
  /** The die's highest number. Above 20 it is several d10 that are read as digits, and all zeros mean this number. */
  sides: number;
  /** For each entry, the numbers that pick it. Undefined for one that an earlier round has taken, under `unique`. */
  numbers: ({ first: number; last: number } | undefined)[];
  /** The highest number that picks an entry. On any above it, the dice are thrown again. */
  lastNumber: number;
}

/** A list and the roll that picks from it. */
export interface Picker {
  roll: Roll;
  choices: Choices;
}

const SINGLE_DICE = [4, 6, 8, 10, 12, 20];
const PLACE_VALUE_DICE = [1e2, 1e3, 1e4, 1e5, 1e6];

const sumOf = (numbers: number[]): number => numbers.reduce((sum, one) => sum + one, 0);

function inLowestTerms(weights: number[]): number[] {
  const divisor = weights.reduce(gcd);
  return weights.map((weight) => weight / divisor);
}

/** A d66 is two d6 read as digits, so it skips numbers. */
const faceCount = (sides: number): number => (sides === 66 ? 36 : sides);
const faceAt = (sides: number, index: number): number =>
  sides === 66 ? 11 + 10 * Math.floor(index / 6) + (index % 6) : index + 1;

function usualSides(needed: number, key: string): number {
  const sides =
    SINGLE_DICE.find((sides) => sides % needed === 0) ??
    [...SINGLE_DICE, ...PLACE_VALUE_DICE].find((sides) => sides >= needed);
  if (sides) return sides;
  throw new InputError(`The weights of ${key} add up to ${needed}, and six d10 count to 1000000. Lower them.`, key);
}

/** The sides of the die that a scene names for its choices. */
function sidesOf(roll: string, needed: number, { names }: ChoiceList): number {
  const sides = Number(/^\s*1?[dwкд](\d+)\s*$/i.exec(roll)?.[1]);
  if (faceCount(sides) >= needed) return sides;
  const remedy = `Leave the roll out, or name one plain die with ${needed} faces or more.`;
  throw new InputError(`${JSON.stringify(roll)} cannot pick among ${names.length} choices. ${remedy}`, 'roll');
}

/** Deals the die's numbers among the entries that are not `taken`, and has it thrown again on those left over. */
export function dealt(roll: Roll, list: ChoiceList & { sides: number }, taken: number[] = []): Picker {
  const { sides } = list;
  const weights = inLowestTerms(list.weights.map((weight, at) => (taken.includes(at) ? 0 : weight)));
  const each = Math.floor(faceCount(sides) / sumOf(weights));
  let used = 0;
  const numbers = weights.map((weight) => {
    const first = faceAt(sides, used);
    used += weight * each;
    return weight === 0 ? undefined : { first, last: faceAt(sides, used - 1) };
  });
  const lastNumber = faceAt(sides, used - 1);
  const reroll = lastNumber < sides ? { on: [{ relation: '>' as const, value: lastNumber }], once: false } : undefined;
  const shown = `1d${sides}`;
  const pool: Pool = { ...roll.pools[0], reroll };
  return {
    roll: { ...roll, text: reroll ? `${shown}rr>${lastNumber}` : shown, shown, expression: pool, pools: [pool] },
    choices: { ...list, numbers, lastNumber },
  };
}

/** The roll that makes each entry exactly as likely as its weight says. `written` names the die, and may be empty. */
export function rollAmong(list: ChoiceList, written: string, set?: DiceSet): Picker {
  const needed = sumOf(inLowestTerms(list.weights));
  const sides = written === '' ? usualSides(needed, list.key) : sidesOf(written, needed, list);
  const hasHundreds = sides > 100 && PLACE_VALUE_DICE.includes(sides);
  const roll = parseRoll(`1d${hasHundreds ? 100 : sides}`, set);
  const [pool] = roll.pools;
  const die = hasHundreds ? placeValueDice(pool.die, sides) : pool.die;
  return dealt({ ...roll, pools: [{ ...pool, die }] }, { ...list, sides });
}

/** The index of the entry that a number picks; -1 for a number that is left over. */
export const choiceAt = ({ numbers }: Choices, number: number): number =>
  numbers.findIndex((span) => span !== undefined && number >= span.first && number <= span.last);

/** Entries that differ only in letter case are the same one, listed twice. */
export const entryKey = (name: string): string => name.normalize().trim().toLowerCase();

/** The scene key to blame for an entry. */
export const keyOfChoice = ({ key }: ChoiceList, at: number): string => (key.endsWith('_file') ? key : `${key}.${at}`);

/** For each entry, its numbers as the die shows them: "4", or "3–4". Empty for one that is taken. */
export function badgesOf({ numbers }: Choices, { pools: [{ die }] }: Roll): string[] {
  const labelOf = (face: number): string => {
    const landing = die.types.length === 1 && die.landings.find(({ value }) => value === face);
    return landing ? die.types[0].sides[landing.sides[0]].label : String(face);
  };
  return numbers.map((span) => (span ? [...new Set([span.first, span.last].map(labelOf))].join('–') : ''));
}
