import { expect, test } from 'vitest';
import { parseRoll } from '../../src/roll/notation/parse.ts';
import { histogram } from '../../src/roll/odds/histogram.ts';
import { oddsOf, sampled } from '../../src/roll/odds/odds.ts';
import { fitsShares, tally } from '../support/chi-square.ts';

const odds = (text) => oddsOf(parseRoll(text));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const rising = (values) => values.toSorted((a, b) => a - b);

/** Every way for some dice to fall. */
const everyFall = ([sides, ...others]) =>
  sides ? everyFall(others).flatMap((rest) => Array.from({ length: sides }, (_, i) => [i + 1, ...rest])) : [[]];

function expectOddsOf(text, totals) {
  const counts = tally(totals);
  const { probabilities, exact, mean, min, max } = odds(text);
  const possible = rising([...counts.keys()]);
  expect([exact, min, max]).toEqual([true, possible[0], possible.at(-1)]);
  expect(probabilities.map(({ total }) => total)).toEqual(possible);
  for (const { total, probability } of probabilities)
    expect(probability).toBeCloseTo(counts.get(total) / totals.length, 14);
  // The mean is printed to ten digits, so it may be off by half a unit in the tenth.
  const trueMean = sum(totals) / totals.length;
  expect(Math.abs(mean - trueMean)).toBeLessThanOrEqual(5e-10 * Math.abs(trueMean));
}

test.each([
  ['2d6+1d8-2', [6, 6, 8], (faces) => sum(faces) - 2],
  ['4d6dl1', [6, 6, 6, 6], (faces) => sum(rising(faces).slice(1))],
  ['4d6kl2', [6, 6, 6, 6], (faces) => sum(rising(faces).slice(0, 2))],
  ['5d4dl1dh2', [4, 4, 4, 4, 4], (faces) => sum(rising(faces).slice(1, 3))],
  ['1d20 adv', [20, 20], (faces) => Math.max(...faces)],
  ['4d10>=8', [10, 10, 10, 10], (faces) => faces.filter((face) => face >= 8).length],
  ['3d8min3kh2', [8, 8, 8], (faces) => sum(rising(faces.map((face) => Math.max(3, face))).slice(1))],
  ['1d8r<3', [8, 8], ([first, second]) => (first < 3 ? second : first)],
  ['1d6rr<3', [4], ([face]) => face + 2],
  ['2dF', [3, 3], (faces) => sum(faces) - 4],
  ['1d20/1d4-1d6*10', [20, 4, 6], ([a, b, c]) => Math.floor(a / b) - c * 10],
  ['floor(1d6/49*49)', [6], ([face]) => face],
  ['ceil(7*1d4/25*25)', [4], ([face]) => 7 * face],
  ['ceil(1d6/4+1d4/2)', [6, 4], ([a, b]) => Math.ceil(a / 4 + b / 2)],
])('the odds of %s are those of counting every fall', (text, dice, totalOf) => {
  expectOddsOf(text, everyFall(dice).map(totalOf));
});

test.each([
  ['', (faces) => faces],
  ['kh2', (faces) => faces.slice(-2)],
  ['kl1', (faces) => faces.slice(0, 1)],
  ['dl1', (faces) => faces.slice(1)],
  ['dh1dl1', (faces) => faces.slice(1, -1)],
  ['kl3kh2', (faces) => faces.slice(1, 3)],
])('so are those of "%s" under every min, max and count of successes', (rule, keep) => {
  for (const [count, sides] of [
    [3, 8],
    [4, 6],
    [5, 3],
  ]) {
    const kept = everyFall(Array(count).fill(sides)).map((faces) => keep(rising(faces)));
    for (let min = 1; min <= sides; min++) {
      for (let max = min; max <= sides; max++) {
        const text = `${count}d${sides}min${min}max${max}${rule}`;
        const counted = kept.map((faces) => faces.map((face) => Math.min(max, Math.max(min, face))));
        expectOddsOf(text, counted.map(sum));
        expectOddsOf(
          `${text}cs>=${max}`,
          counted.map((faces) => faces.filter((face) => face === max).length),
        );
      }
    }
  }
});

test.each([
  ['500d6', 1750, Math.sqrt((500 * 35) / 12)],
  ['10000d6', 35000, Math.sqrt((10000 * 35) / 12)],
  ['1000d10>=8', 300, Math.sqrt(1000 * 0.3 * 0.7)],
  ['1d6!', 4.2, Math.sqrt(10.64)],
])('%s has the mean and the spread of the formulas', (text, mean, deviation) => {
  expect(odds(text)).toMatchObject({
    exact: true,
    mean: expect.closeTo(mean, 7),
    standardDeviation: expect.closeTo(deviation, 6),
  });
});

test('percentiles are the lowest totals that reach their cumulative probability', () => {
  expect(odds('1d20').percentiles).toEqual({ 5: 1, 25: 5, 50: 10, 75: 15, 95: 19 });
});

test('exact odds for exploding dice agree with playing the roll, and odds for another roll do not', () => {
  const agrees = (played, text) => {
    const { probabilities, samples } = sampled(parseRoll(played), 20_000);
    const common = odds(text).probabilities.filter(({ probability }) => probability > 0.002);
    const counts = common.map(
      ({ total }) => samples * (probabilities.find((p) => p.total === total)?.probability ?? 0),
    );
    const shares = common.map(({ probability }) => probability);
    return fitsShares([...counts, samples - sum(counts)], [...shares, 1 - sum(shares)]);
  };
  for (const text of ['2d4r1!', '3d6!cs>=5', '2d4!!min3']) expect(agrees(text, text)).toBe(true);
  expect(agrees('2d4!min3', '2d4!!min3')).toBe(false);
});

test('what cannot be worked out is sampled, and says so', () => {
  expect(odds('2d4!kh1')).toMatchObject({ exact: false, samples: 200_000, min: null, mean: expect.closeTo(3.125, 1) });
});

test('forced dice have no odds', () => {
  expect(() => odds('2d6@3')).toThrow(/Leave out the @/);
});

test('a histogram of many totals has equal bins that miss only the far tails', () => {
  const bins = histogram(odds('40d20*3'), 30);
  expect(bins.length).toBeLessThanOrEqual(30);
  expect(new Set(bins.map(({ from, to }) => (to - from + 1) % 3))).toEqual(new Set([0]));
  expect(sum(bins.map(({ probability }) => probability))).toBeGreaterThan(0.999);
});
