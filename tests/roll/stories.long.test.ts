import { expect, test } from 'vitest';
import { storyOdds } from '../../src/roll/story/odds.ts';
import { fitsShares, tally } from '../support/chi-square.ts';
import { compiledThrow } from '../support/compile.ts';
import { sceneWith } from '../support/posts.ts';
import { ATTACK, askedWith, entries, playedOften } from '../support/stories.ts';

test.each([{}, { film: { duration: 14 } }, { throw: { interval: 4 } }])(
  'the first round is timed and filmed alike whatever follows it, with %j',
  async (keys) => {
    const firsts = [];
    for (const result of [[20], [12], [2]]) {
      const { report, drawings } = await compiledThrow(sceneWith({ ...ATTACK, ...keys, result }));
      const { start, restTime } = report.rounds[0];
      firsts.push({
        start,
        restTime,
        seen: drawings.filter(({ time }) => time <= restTime).map(({ camera }) => camera),
      });
    }
    expect(firsts.slice(1)).toEqual([firsts[0], firsts[0]]);
  },
);

test('each of three unique picks from 1,000 weighted entries is as likely as its odds say, and not evenly', () => {
  const choices = entries(1000).map((text, at) => ({ text, weight: 1 + (at % 3) }));
  const keys = { choices, unique: true, round: [{}, {}, {}] };
  const picks = playedOften(keys, 12_000).map((rounds) => rounds.map(({ outcome }) => outcome.choice));
  expect(picks.every((three) => new Set(three).size === 3)).toBe(true);
  for (const [at, round] of storyOdds(askedWith(keys)).rounds.entries()) {
    const picked = tally(picks.map((three) => three[at]));
    const counts = choices.map((_, entry) => picked.get(entry) ?? 0);
    const shares = round.choices.map(({ probability }) => probability);
    expect([fitsShares(counts, shares), fitsShares(counts)]).toEqual([true, false]);
  }
});
