/** Whether counts fit their expected shares, at a one-in-ten-thousand risk of a false alarm (Wilson and Hilferty). */
export function fitsShares(counts: number[], shares = counts.map(() => 1 / counts.length)): boolean {
  const all = counts.reduce((sum, count) => sum + count);
  const statistic = counts.reduce((sum, count, i) => sum + (count - all * shares[i]) ** 2 / (all * shares[i]), 0);
  const variance = 2 / (9 * (counts.length - 1));
  return statistic < (counts.length - 1) * (1 - variance + 3.72 * Math.sqrt(variance)) ** 3;
}

export function tally<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
