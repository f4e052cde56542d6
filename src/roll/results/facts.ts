import { matches, type Pool } from '../notation/syntax.ts';
import type { Played } from './play.ts';
import { type RolledDie, sideShown } from './play-pool.ts';
import { symbolsLeft } from './symbols.ts';

export type Extreme = 'critical' | 'fumble';

/** All that a condition can ask about. */
export interface Facts {
  total: number;
  /** The face of the one kept d20, or else the sum of the kept dice. */
  natural: number;
  /** The most kept dice that show one value, or one symbol. */
  alike: number;
  /** The longest run of consecutive values among the kept dice. */
  straight: number;
  /** Three kept dice show one face, and two another. */
  isFullHouse?: boolean;
  /** What is left of each symbol, by its `nameKey`. */
  symbols?: Map<string, number>;
  /** `isMarked` if the roll's own `cs` or `cf` says so, and not a d20's 20 or 1. */
  extreme?: { kind: Extreme; face: number; isMarked: boolean };
}

/** The facts of a roll of which only the total matters. */
export const factsOfTotal = (total: number): Facts => ({ total, natural: total, alike: 1, straight: 1 });

/** Whether these dice may make a critical or a fumble. */
export const mayBeExtreme = ({ die, critical, fumble }: Pool): boolean =>
  die.name === 'd20' || critical.length + fumble.length > 0;

const USUAL_EXTREMES: Record<number, Extreme> = { 20: 'critical', 1: 'fumble' };

/** A range replaces the d20's own face of that kind. Dice that are in both ranges make neither. */
function extremeOf(kept: RolledDie[], d20?: RolledDie): Facts['extreme'] {
  const marked = (['critical', 'fumble'] as const).flatMap((kind) => {
    const die = kept.find(({ pool, landing }) => pool[kind].some((range) => matches(range, landing.value)));
    return die ? { kind, face: die.landing.value, isMarked: true } : [];
  });
  if (marked.length > 0 || !d20) return marked.length === 1 ? marked[0] : undefined;
  const face = d20.landing.value;
  const kind = USUAL_EXTREMES[face];
  return kind && d20.pool[kind].length === 0 ? { kind, face, isMarked: false } : undefined;
}

/** The longest run of consecutive numbers among some values, from its lowest up. Of two as long, the higher. */
export function longestRun(values: number[]): number[] {
  let longest: number[] = [];
  let run: number[] = [];
  for (const value of [...new Set(values)].sort((a, b) => a - b)) {
    run = run.at(-1) === value - 1 ? [...run, value] : [value];
    if (run.length >= longest.length) longest = run;
  }
  return longest;
}

export function factsOf(played: Played): Facts {
  const kept = played.dice.filter(({ fate }) => fate === 'kept');
  const d20s = kept.filter(({ pool }) => pool.die.name === 'd20');
  const d20 = d20s.length === 1 ? d20s[0] : undefined;
  const faces = kept.map((die) => sideShown(die).symbol ?? die.landing.value);
  const counts = new Map<number | string, number>();
  for (const face of faces) counts.set(face, (counts.get(face) ?? 0) + 1);
  const [alike = 0, second = 0] = [...counts.values()].sort((a, b) => b - a);
  return {
    total: played.total,
    natural: (d20 ? d20s : kept).reduce((sum, { landing }) => sum + landing.value, 0),
    alike,
    straight: longestRun(faces.filter((face) => typeof face === 'number')).length,
    isFullHouse: alike >= 3 && second >= 2,
    symbols: symbolsLeft(played.roll, kept).left,
    extreme: extremeOf(kept, d20),
  };
}
