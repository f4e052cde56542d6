import { mayDrop, mayExplode, mayReroll, type Roll } from '../notation/syntax.ts';
import { keptSides } from '../results/play-pool.ts';
import { Budget, convolve, convolvePower, pointMass } from './pmf.ts';
import { frequencies, sampleRolls } from './sampling.ts';

/** How many of a roll's kept dice show one symbol. */
export interface SymbolOdds {
  /** False if the figures come from `samples` random rolls. */
  exact: boolean;
  samples: number | null;
  mean: number;
  /** From none up. Counts too rare for the arithmetic are left out. */
  probabilities: { count: number; probability: number }[];
}

const MIN_PROBABILITY = 1e-18;

/** The chance of each count, where every die is thrown once and kept: a sum of Bernoulli trials. */
function exactCounts({ pools }: Roll, symbol: string): [count: number, probability: number][] {
  const budget = new Budget(MIN_PROBABILITY ** 2);
  const { low, chances } = pools.reduce((sum, { count, die }) => {
    const { sides } = die.types[0];
    const chance = sides.filter((side) => side.symbol === symbol).length / sides.length;
    const oneDie = { low: 0, chances: Float64Array.of(1 - chance, chance) };
    return convolve(sum, convolvePower(oneDie, count, budget), budget);
  }, pointMass(0));
  return [...chances].map((chance, i) => [low + i, chance]);
}

/** The odds of each symbol on a roll's dice; undefined if they have none. */
export function symbolOdds(roll: Roll): Record<string, SymbolOdds> | undefined {
  const symbols = [...new Set(roll.pools.flatMap(({ die }) => die.types[0].symbols ?? []))];
  if (symbols.length === 0) return undefined;
  const exact =
    !mayDrop(roll) && !roll.pools.some((pool) => pool.die.types[0].symbols && (mayExplode(pool) || mayReroll(pool)));
  const samples = exact ? undefined : sampleRolls(roll, ({ dice }) => keptSides(dice));
  const oddsOf = (symbol: string): SymbolOdds => {
    const counts = samples?.map((sides) => sides.filter((side) => side.symbol === symbol).length);
    const chances = counts ? frequencies(counts) : exactCounts(roll, symbol);
    const mean = Number(chances.reduce((sum, [count, chance]) => sum + chance * count, 0).toPrecision(10));
    const probabilities = chances.flatMap(([count, probability]) =>
      probability > MIN_PROBABILITY ? { count, probability } : [],
    );
    return { exact, samples: samples?.length ?? null, mean, probabilities };
  };
  return Object.fromEntries(symbols.map((symbol) => [symbol, oddsOf(symbol)]));
}
