import { InputError } from '../../core/errors.ts';
import type { Roll } from '../notation/syntax.ts';

/** Things that one die picks among. Each has the same number of faces, counted from 1. */
export interface Choices {
  names: string[];
  facesEach: number;
}

const SIDES = [4, 6, 8, 10, 12, 20];

/** The sides of the die that a scene names for its choices. */
function sidesOf(roll: string, count: number): number {
  const sides = Number(/^\s*1?[dwкд](\d+)\s*$/i.exec(roll)?.[1]);
  if (sides >= count) return sides;
  const remedy = `Leave the roll out, or name one plain die with ${count} sides or more.`;
  throw new InputError(`${JSON.stringify(roll)} cannot pick among ${count} choices. ${remedy}`, 'roll');
}

/** The roll that makes the choices equally likely: its spare faces are thrown again. `roll` may be empty. */
export function rollAmong(names: string[], roll: string): { text: string; shown: string; choices: Choices } {
  const { length } = names;
  const usual = SIDES.find((sides) => sides % length === 0) ?? SIDES.find((sides) => sides >= length);
  const sides = roll === '' ? (usual as number) : sidesOf(roll, length);
  const facesEach = Math.floor(sides / length);
  const rethrow = sides % length === 0 ? '' : `rr>${facesEach * length}`;
  return { text: `1d${sides}${rethrow}`, shown: `1d${sides}`, choices: { names, facesEach } };
}

/** The index of the choice that a face picks. A spare face gives one past the last. */
export const choiceAt = ({ facesEach }: Choices, face: number): number => Math.ceil(face / facesEach) - 1;

/** A face that picks the choice of this number, counted from 1. */
export function faceFor({ names, facesEach }: Choices, number: number | string, key: string): number {
  if (typeof number === 'number' && number >= 1 && number <= names.length) return number * facesEach;
  throw new InputError(`${key}: there is no choice ${number}. Give its number, from 1 to ${names.length}.`, key);
}

/** For each choice, its faces as the die shows them: "4", or "3–4". */
export function badgesOf({ names, facesEach }: Choices, { pools: [{ die }] }: Roll): string[] {
  const labelOf = (face: number): string => {
    const landing = die.landings.find(({ value }) => value === face);
    return landing && die.types.length === 1 ? die.types[0].sides[landing.sides[0]].label : String(face);
  };
  return names.map((_, at) => [...new Set([at * facesEach + 1, (at + 1) * facesEach].map(labelOf))].join('–'));
}
