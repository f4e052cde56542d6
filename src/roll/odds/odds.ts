import { checkRange } from '../notation/range.ts';
import { readingOf } from '../notation/reading.ts';
import { rollError } from '../notation/scanner.ts';
import { mayExplode, passesOf, type Roll } from '../notation/syntax.ts';
import { numberOf } from '../results/arithmetic.ts';
import { ExactOdds } from './distribution.ts';
import { MIN_CHAIN_PROBABILITY } from './explosion.ts';
import { Budget, withinBudget } from './pmf.ts';
import { frequencies, sampleRolls } from './sampling.ts';
import { type SymbolOdds, symbolOdds } from './symbols.ts';

export interface Probability {
  total: number;
  probability: number;
}

/** What `dicereel odds --json` prints. */
export interface Odds {
  roll: string;
  reading: string;
  /** False if the figures come from `samples` random rolls. */
  exact: boolean;
  samples: number | null;
  mean: number;
  standardDeviation: number;
  /** Null when exploding dice leave them unknown. */
  min: number | null;
  max: number | null;
  /** For each percentage, the lowest total with at least that fraction of rolls at or below it. */
  percentiles: Record<string, number>;
  /** From the lowest total up. Totals too rare for the arithmetic are left out. */
  probabilities: Probability[];
  /** For each label, if the dice have symbols. */
  symbols?: Record<string, SymbolOdds>;
}

const PERCENTILES = [5, 25, 50, 75, 95];
const MANY_DICE = 500;
/** With many dice, rarer totals are dropped: they are most of the work, and below a double's precision. */
const MIN_PROBABILITY_OF_MANY = 1e-18;
/** With no more dice than this, no total is too rare to be listed. */
const FEW_DICE = 30;

const diceIn = ({ pools }: Roll): number => pools.reduce((sum, { count }) => sum + count, 0);

function exactProbabilities(roll: Roll, floor: number): Probability[] | undefined {
  const budget = new Budget(diceIn(roll) > MANY_DICE ? MIN_PROBABILITY_OF_MANY : undefined);
  return withinBudget(() => new ExactOdds(budget).of(roll.expression))
    ?.map(({ value, chance }) => ({ total: numberOf(value), probability: chance }))
    .filter(({ probability }) => probability > floor);
}

/** Estimates the odds from random rolls. */
export function sampled(roll: Roll, most?: number): { probabilities: Probability[]; samples: number } {
  const totals = sampleRolls(roll, ({ total }) => total, most);
  const probabilities = frequencies(totals).map(([total, probability]) => ({ total, probability }));
  return { probabilities, samples: totals.length };
}

/** The lowest total with at least this fraction of rolls at or below it. */
export function quantile(probabilities: Probability[], fraction: number): number {
  let below = 0;
  for (const { total, probability } of probabilities) {
    below += probability;
    if (below >= fraction - 1e-12) return total;
  }
  return probabilities[probabilities.length - 1].total;
}

function rangeOf(roll: Roll, exact?: Probability[]): readonly [number, number] | [null, null] {
  if (exact && diceIn(roll) <= FEW_DICE) return [exact[0].total, exact[exact.length - 1].total];
  return roll.pools.some(mayExplode) ? [null, null] : checkRange(roll.text, roll.expression);
}

export function oddsOf(roll: Roll): Odds {
  const forced = roll.forcings[0]?.values[0].span;
  if (forced) throw rollError(roll.text, forced, 'Odds are those of free dice. Leave out the @ and its values.');
  const explodes = roll.pools.flatMap(passesOf).some(({ explode }) => explode && !explode.once && !explode.most);
  const exact = exactProbabilities(roll, explodes ? 1000 * MIN_CHAIN_PROBABILITY : 0);
  const { probabilities, samples } = exact ? { probabilities: exact, samples: null } : sampled(roll);
  const [min, max] = explodes ? [null, null] : rangeOf(roll, exact);
  const symbols = symbolOdds(roll);
  const { mean, standardDeviation, percentiles } = statisticsOf(probabilities);
  const named = { roll: roll.text, reading: readingOf(roll), exact: samples === null, samples };
  return { ...named, mean, standardDeviation, min, max, percentiles, probabilities, ...(symbols && { symbols }) };
}

function statisticsOf(probabilities: Probability[]): Pick<Odds, 'mean' | 'standardDeviation' | 'percentiles'> {
  const expected = (of: (total: number) => number): number =>
    probabilities.reduce((sum, { total, probability }) => sum + of(total) * probability, 0);
  const mean = expected((total) => total);
  // Rounding error would otherwise print a mean of 7 as 6.999999999999999.
  const tidy = (value: number): number => (Math.abs(value) < 1e-9 ? 0 : Number(value.toPrecision(10)));
  return {
    mean: tidy(mean),
    standardDeviation: tidy(Math.sqrt(expected((total) => (total - mean) ** 2))),
    percentiles: Object.fromEntries(PERCENTILES.map((percent) => [percent, quantile(probabilities, percent / 100)])),
  };
}

/** The same odds with the count of the first symbol in place of the total. */
export function countingFirstSymbol(odds: Odds): Odds {
  const [symbol, own] = Object.entries(odds.symbols ?? {})[0] ?? [];
  if (!own) return odds;
  const probabilities = own.probabilities.map(({ count, probability }) => ({ total: count, probability }));
  const [min, max] = [probabilities[0].total, probabilities[probabilities.length - 1].total];
  const reading = `${odds.reading}, counting the dice that show ${symbol}`;
  const { samples } = own;
  return { ...odds, ...statisticsOf(probabilities), reading, exact: own.exact, samples, min, max, probabilities };
}
