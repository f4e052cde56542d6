import type { DiceSet } from '../dice/dice-set.ts';
import { hakoDie } from '../dice/hako.ts';
import type { DieType } from '../dice/solid.ts';
import { dieType, placeValueD10, STANDARD_IDS } from '../dice/types.ts';

/** One equally likely way for a rollable to land: its value, and the side shown by each of its solids. */
export interface Landing {
  value: number;
  sides: number[];
}

/** For each die of a roll's first throw, how it lies if it stays from the round before. */
export type HeldDice = (Landing | undefined)[];

/** One die as the notation counts it, which may be several solids: a d100 or a d66 is two. */
export interface Rollable {
  name: string;
  types: DieType[];
  /** From the lowest value up, so that results never depend on where the numbers sit on a solid. */
  landings: Landing[];
}

const ascending = (landings: Landing[]): Landing[] => landings.sort((a, b) => a.value - b.value);

export function findType(id: string, set?: DiceSet): DieType | undefined {
  const standard = STANDARD_IDS.find((known) => known === id);
  return set?.find(id) ?? (id === 'dh' ? hakoDie(false) : standard && dieType(standard));
}

export function singleDie(name: string, type: DieType): Rollable {
  return { name, types: [type], landings: ascending(type.sides.map(({ value }, side) => ({ value, sides: [side] }))) };
}

/** The dice that are two solids, read as tens and units. */
const PAIRS = { d100: ['d10-tens', 'd10'], d66: ['d6-tens', 'd6'] } as const;

export const isPaired = (id: string): id is keyof typeof PAIRS => Object.hasOwn(PAIRS, id);

/** What a solid adds, with so many places below it: a d100's units die shows 0 for 0, where by itself that is 10. */
export const partOfPair = (value: number, placesBelow: number): number => value % 10 ** (placesBelow + 1);

export function paired(name: keyof typeof PAIRS, set?: DiceSet): Rollable {
  const [tens, units] = PAIRS[name].map((id) => set?.find(id) ?? dieType(id));
  const landings = tens.sides.flatMap((ten, i) =>
    units.sides.map((unit, j) => ({
      value: partOfPair(ten.value, 1) + partOfPair(unit.value, 0) || 100,
      sides: [i, j],
    })),
  );
  return { name, types: [tens, units], landings: ascending(landings) };
}

/** A d100 with a d10 for each further place, up to these `sides`. They are added up, and all zeros mean `sides`. */
export function placeValueDice(lower: Rollable, sides: number): Rollable {
  const place = lower.landings.length;
  if (place >= sides) return lower;
  const type = placeValueD10(place);
  const landings = type.sides.flatMap(({ value }, side) =>
    lower.landings.map((rest) => ({ value: value + (rest.value % place) || 10 * place, sides: [side, ...rest.sides] })),
  );
  return placeValueDice(
    { name: `d${10 * place}`, types: [type, ...lower.types], landings: ascending(landings) },
    sides,
  );
}

export const lowest = (die: Rollable): number => die.landings[0].value;
export const highest = (die: Rollable): number => die.landings[die.landings.length - 1].value;

/** The values that a die can show, such as "1 to 20" or "0, 10, 20". */
export function describeValues(die: Rollable): string {
  const values = [...new Set(die.landings.map(({ value }) => value))];
  const unbroken = values.length > 2 && highest(die) - lowest(die) === values.length - 1;
  return unbroken ? `${lowest(die)} to ${highest(die)}` : values.join(', ');
}
