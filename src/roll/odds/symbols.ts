import { countOn, nameKey } from '../../dice/symbols.ts';
import { mayDrop, mayExplode, mayReroll, type Roll } from '../notation/syntax.ts';
import { symbolsLeft, symbolsOn, withOpposites } from '../results/symbols.ts';
import { everyCase } from './cases.ts';
import { Budget, convolve, convolvePower, mixture, type Pmf, pointMass } from './pmf.ts';
import { frequencies, sampleRolls } from './sampling.ts';

/** How many of one symbol a roll leaves. */
export interface SymbolOdds {
  /** False if the figures come from `samples` random rolls. */
  exact: boolean;
  samples: number | null;
  mean: number;
  /** From none up. Counts too rare for the arithmetic are left out. */
  probabilities: { count: number; probability: number }[];
}

const MIN_PROBABILITY = 1e-18;

type Chances = [count: number, probability: number][];

/** The chance of each count, where every die is thrown once and kept, and one `opposite` at most cancels the symbol. */
function convolved({ pools }: Roll, symbol: string, opposite = ''): Chances {
  const budget = new Budget(MIN_PROBABILITY ** 2);
  const { low, chances } = pools.reduce((sum, { count, die }) => {
    const { sides } = die.types[0];
    const nets = sides.map((side): [number, Pmf] => [
      1 / sides.length,
      pointMass(countOn(side, symbol) - countOn(side, opposite)),
    ]);
    return convolve(sum, convolvePower(mixture(nets, budget), count, budget), budget);
  }, pointMass(0));
  return [...chances].map((chance, i) => [Math.max(0, low + i), chance]);
}

/** The odds of what is left of each symbol on a roll's dice; undefined if they have none. */
export function symbolOdds(roll: Roll): Record<string, SymbolOdds> | undefined {
  const symbols = symbolsOn(roll);
  if (symbols.length === 0) return undefined;
  const isPlain =
    !mayDrop(roll) && !roll.pools.some((pool) => pool.die.types[0].symbols && (mayExplode(pool) || mayReroll(pool)));
  let samples: Map<string, number>[] | undefined;
  function chancesOf(key: string): { chances: Chances; samples: number | null } {
    const [, opposite, third] = withOpposites(roll, [key]);
    if (isPlain && !third) return { chances: convolved(roll, key, opposite), samples: null };
    const cases = isPlain && everyCase(roll, { question: { symbols: [key] } });
    if (cases)
      return {
        chances: cases.map(({ facts, probability }) => [facts.symbols?.get(key) ?? 0, probability]),
        samples: null,
      };
    samples ??= sampleRolls(roll, ({ dice }) => symbolsLeft(roll, dice).left);
    return { chances: frequencies(samples.map((left) => left.get(key) ?? 0)), samples: samples.length };
  }
  const oddsOf = (symbol: string): SymbolOdds => {
    const { chances, samples } = chancesOf(nameKey(symbol));
    const mean = Number(chances.reduce((sum, [count, chance]) => sum + chance * count, 0).toPrecision(10));
    const byCount: number[] = [];
    for (const [count, chance] of chances) byCount[count] = (byCount[count] ?? 0) + chance;
    const probabilities = byCount.flatMap((probability, count) =>
      probability > MIN_PROBABILITY ? { count, probability } : [],
    );
    return { exact: samples === null, samples, mean, probabilities };
  };
  return Object.fromEntries(symbols.map((symbol) => [symbol, oddsOf(symbol)]));
}
