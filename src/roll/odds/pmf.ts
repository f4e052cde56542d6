/** A probability mass function over consecutive whole numbers: `chances[i]` is the chance of `low + i`. */
export interface Pmf {
  low: number;
  chances: Float64Array;
}

export class TooCostlyError extends Error {}

/** The result of some work, or undefined if it runs out of its budget. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooCostlyError) return undefined;
    throw error;
  }
}

/** The whole budget: a few seconds of work. */
const STEPS = 3e9;

/** Bounds exact work by a count of steps, so that whether a roll is exact never depends on the machine. */
export class Budget {
  private left = STEPS;

  /** Chances below `negligible` are dropped. The default drops only those whose products would be denormal. */
  constructor(readonly negligible = 1e-154) {}

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new TooCostlyError();
  }
}

/** Allocating one cell costs this many steps of arithmetic. */
const STEPS_PER_CELL = 8;

export const pointMass = (low: number): Pmf => ({ low, chances: Float64Array.of(1) });
export const chanceOf = ({ low, chances }: Pmf, value: number): number => chances[value - low] ?? 0;
export const shifted = ({ low, chances }: Pmf, by: number): Pmf => ({ low: low + by, chances });

function trimmed(low: number, chances: Float64Array, negligible: number): Pmf {
  const first = chances.findIndex((chance) => chance > negligible);
  const last = chances.findLastIndex((chance) => chance > negligible);
  return first < 0 ? { low, chances } : { low: low + first, chances: chances.subarray(first, last + 1) };
}

/** The weighted mixture of several distributions. */
export function mixture(parts: [chance: number, pmf: Pmf][], budget: Budget): Pmf {
  const low = parts.reduce((least, [, part]) => Math.min(least, part.low), Infinity);
  const end = parts.reduce((most, [, part]) => Math.max(most, part.low + part.chances.length), -Infinity);
  const cells = parts.reduce((sum, [, part]) => sum + part.chances.length, 0);
  budget.spend(cells + (parts.length + end - low) * STEPS_PER_CELL);
  const chances = new Float64Array(end - low);
  for (const [weight, part] of parts) {
    const from = part.chances;
    const offset = part.low - low;
    for (let i = 0; i < from.length; i++) chances[offset + i] += weight * from[i];
  }
  return trimmed(low, chances, budget.negligible);
}

export function convolve(a: Pmf, b: Pmf, budget: Budget): Pmf {
  const [few, many] = a.chances.length < b.chances.length ? [a, b] : [b, a];
  const parts = [...few.chances].map((chance, i): [number, Pmf] => [chance, shifted(many, few.low + i)]);
  const possible = parts.filter(([chance]) => chance > 0);
  return mixture(possible, budget);
}

/** The sum of `count` independent copies, by repeated squaring. */
export function convolvePower(one: Pmf, count: number, budget: Budget): Pmf {
  if (count === 0) return pointMass(0);
  const half = convolvePower(one, Math.floor(count / 2), budget);
  const even = convolve(half, half, budget);
  return count % 2 ? convolve(even, one, budget) : even;
}
