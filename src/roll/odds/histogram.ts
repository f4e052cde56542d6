import { gcd } from '../../core/gcd.ts';
import { type Odds, type Probability, quantile } from './odds.ts';

/** The totals `from` to `to`. */
export interface Bin {
  from: number;
  to: number;
  probability: number;
  /** The probability of a total of `from` or more. */
  atLeast: number;
}

/** The probability that is left off each tail when there are too many totals to show. */
const TAIL = 0.0005;

/** The least of 1, 2, 5, 10, 20 and so on that is at least `size`. */
export function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((step) => step * power >= size) ?? 10);
}

/** One bin for each total if there are at most `most`; otherwise equal bins over all but the far tails. */
export function histogram({ probabilities }: Odds, most: number): Bin[] {
  // In some dialects a total has two decimal places.
  const scale = probabilities.every(({ total }) => Number.isInteger(total)) ? 1 : 100;
  const wholes = probabilities.map(({ total, probability }) => ({ total: Math.round(total * scale), probability }));
  return binsOf(wholes, most).map((bin) => ({ ...bin, from: bin.from / scale, to: bin.to / scale }));
}

function binsOf(probabilities: Probability[], most: number): Bin[] {
  const fits = probabilities.length <= most;
  const [low, high] = fits ? [-Infinity, Infinity] : [quantile(probabilities, TAIL), quantile(probabilities, 1 - TAIL)];
  const shown = probabilities.filter(({ total }) => total >= low && total <= high);
  // Totals that step by 5 need bins that do too, or some bins would hold more totals than others.
  const stride = shown.reduce((common, { total }) => gcd(total - shown[0].total, common), 0) || 1;
  const width = shown.length <= most ? 1 : stride * roundStep(Math.max(1, (high - low) / stride / (most - 1)));
  const startOf = (total: number): number => Math.floor(total / width) * width;

  const bins = new Map<number, Bin>();
  let atLeast = 0;
  for (const { total, probability } of probabilities.toReversed()) {
    atLeast += probability;
    const from = startOf(total);
    if (from < startOf(shown[0].total) || from > shown[shown.length - 1].total) continue;
    const earlier = bins.get(from)?.probability ?? 0;
    bins.set(from, { from, to: from + width - 1, probability: earlier + probability, atLeast: Math.min(1, atLeast) });
  }
  return [...bins.values()].reverse();
}

export const binLabel = ({ from, to }: Bin): string => (from === to ? `${from}` : `${from} to ${to}`);

/** Formats such as "16.67%". Only a certainty is shown as 100%, and nothing is shown as 0%. */
export function percent(probability: number): string {
  if (probability < 0.00005) return '<0.01%';
  return probability > 0.99995 && probability < 1 - 1e-12 ? '>99.99%' : `${(100 * probability).toFixed(2)}%`;
}

export const twoDecimals = (value: number): string => String(Number(value.toFixed(2)));

export const methodOf = ({ samples }: Odds): string =>
  samples === null ? 'exact' : `estimated from ${samples.toLocaleString('en')} rolls`;
