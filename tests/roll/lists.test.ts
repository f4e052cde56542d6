import { describe, expect, test } from 'vitest';
import { migrate } from '../../src/jobs/recipe/migrate.ts';
import { choiceAt } from '../../src/roll/outcomes/choices.ts';
import { fitsShares, tally } from '../support/chi-square.ts';
import { compiledThrow } from '../support/compile.ts';
import { sceneWith } from '../support/posts.ts';
import { askedWith, entries, playedOften } from '../support/stories.ts';

const weighted = (weights) => entries(weights.length).map((text, at) => ({ text, weight: weights[at] }));
const sharesOf = (weights) => weights.map((weight) => weight / weights.reduce((sum, one) => sum + one));
const countsOf = (picks, kinds) => {
  const counts = tally(picks);
  return kinds.map((kind) => counts.get(kind) ?? 0);
};

describe('the numbers of a list', () => {
  test.each([
    [[1, 1, 2], '1d4'],
    [[10, 20], '1d6'],
    [[5, 8], '1d20rr>13'],
    [Array(21).fill(1), '1d100rr>84'],
    [Array(100).fill(3), '1d100'],
    [Array(101).fill(1), '1d1000rr>909'],
    [Array(1000).fill(1), '1d1000'],
    [[1, 2000], '1d10000rr>8004'],
  ])('are dealt in proportion and with no gap, in list %#', (weights, text) => {
    const [{ roll, stakes }] = askedWith({ choices: weighted(weights) });
    const { numbers, lastNumber, sides } = stakes.choices;
    expect(roll.text).toBe(text);
    expect(numbers.map(({ first, last }) => (last - first + 1) / lastNumber)).toEqual(sharesOf(weights));
    expect(numbers.map(({ first }) => first - 1)).toEqual([0, ...numbers.slice(0, -1).map(({ last }) => last)]);
    const values = roll.pools[0].die.landings.map(({ value }) => value);
    expect(values.length === sides && values.every((value, at) => value === at + 1)).toBe(true);
  });

  test.each([
    [407, ['400', '00', '7']],
    [1000, ['000', '00', '0']],
  ])('the dice for the number %i of 1000 read %j', async (number, labels) => {
    const { report } = await compiledThrow(sceneWith({ choices: weighted([499, 501]), total: number }));
    expect(report.dice.map(({ label }) => label)).toEqual(labels);
    expect([report.total, report.choice.totals]).toEqual([number, number < 500 ? [1, 499] : [500, 1000]]);
  });
});

describe('picks are as likely as the list says', () => {
  test('with weights, and not as if they had none', () => {
    const weights = [1, 2, 3, 7];
    const picks = playedOften({ choices: weighted(weights) }, 1500).map(([{ outcome }]) => outcome.choice);
    const counts = countsOf(picks, [0, 1, 2, 3]);
    expect([fitsShares(counts, sharesOf(weights)), fitsShares(counts)]).toEqual([true, false]);
  });

  test('in a long list, and not if the numbers left over wrapped round', () => {
    const played = playedOften({ choices: entries(600) }, 6000).map(([round]) => round);
    const all = [...Array(600).keys()];
    const wrapped = played.map(({ results }) => (results.dice[0].landing.value - 1) % 600);
    const picks = played.map(({ outcome }) => outcome.choice);
    expect([picks, wrapped].map((some) => fitsShares(countsOf(some, all)))).toEqual([true, false]);
  });

  test('with no repeats, and not if a repeat went to the next in line', () => {
    const weights = [1, 2, 3, 5];
    const pairs = weights.flatMap((_, first) =>
      [0, 1, 2, 3].flatMap((second) => (first === second ? [] : [[first, second]])),
    );
    const shares = pairs.map(([first, second]) => (weights[first] / 11) * (weights[second] / (11 - weights[first])));
    const fits = (unique, mend) => {
      const played = playedOften({ choices: weighted(weights), unique, round: [{}, {}] }, 2000);
      const picks = played.map((rounds) => String(mend(rounds.map(({ outcome }) => outcome.choice))));
      const counts = countsOf(picks, pairs.map(String));
      expect(counts.reduce((sum, count) => sum + count)).toBe(2000);
      return fitsShares(counts, shares);
    };
    expect(fits(true, (picks) => picks)).toBe(true);
    expect(fits(false, ([first, second]) => [first, first === second ? (second + 1) % 4 : second])).toBe(false);
  });

  test('and one who is listed twice still wins once', () => {
    const played = playedOften({ choices: ['Ed', 'Ann', 'ed', 'Bo', 'Ed'], unique: true, round: [{}, {}, {}] }, 50);
    const winners = played.map((rounds) => rounds.map(({ outcome }) => outcome.text.toLowerCase()).sort());
    expect(new Set(winners.map(String))).toEqual(new Set(['ann,bo,ed']));
  });
});

describe('a d66', () => {
  const picksOf = (choices) => {
    const [{ roll, stakes }] = askedWith({ roll: '1d66', choices });
    return roll.pools[0].die.landings.map(({ value }) => [
      value,
      stakes.choices.names[choiceAt(stakes.choices, value)],
    ]);
  };

  test.each([2, 5, 18, 36])('gives each of %i entries as many of its 36 faces', (count) => {
    const counts = tally(picksOf(entries(count)).flatMap(([, name]) => name ?? []));
    expect([...counts.values()]).toEqual(Array(count).fill(Math.floor(36 / count)));
  });

  test('in a clip of 0.1.0 picks as it did then', () => {
    for (let count = 2; count <= 20; count++) {
      const names = entries(count);
      const { scene } = migrate({ scene: { roll: '1d66', choices: names, throw: {}, dice: {} } });
      for (const [face, name] of picksOf(scene.choices))
        expect(name).toBe(names[Math.ceil(face / Math.floor(66 / count)) - 1]);
    }
  });
});
