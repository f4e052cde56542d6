import { expect, test } from 'vitest';
import { cutOffAfterCuts, meanWidthsOf, roundsOf } from '../support/rounds.ts';
import { spoiledResultsOf, thrown } from '../support/throws.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e'];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test.each(['1d20', '1d10', '2d6', '2d20kh1', '4d6dl1'])('rounds of %s are as large as single rolls', async (roll) => {
  const singles = [];
  const rounds = [];
  for (const seed of SEEDS) {
    for (const [widths, keys] of [
      [singles, {}],
      [rounds, { round: roundsOf(4) }],
    ]) {
      const action = await thrown({ roll, seed, ...keys });
      widths.push(...meanWidthsOf(action));
      expect([...spoiledResultsOf(action), ...cutOffAfterCuts(action), ...action.warnings]).toEqual([]);
    }
  }
  expect(mean(rounds)).toBeGreaterThan(0.95 * mean(singles));
  expect(Math.min(...rounds)).toBeGreaterThan(0.85 * Math.min(...singles));
});
