import { expect, test } from 'vitest';
import { storyOdds } from '../../src/roll/story/odds.ts';
import { fitsShares, tally } from '../support/chi-square.ts';
import { ATTACK, askedWith, entries, playedOften } from '../support/stories.ts';

const oddsWith = (keys, steps?) => storyOdds(askedWith(keys), steps);
const near = (value) => expect.closeTo(value, 9);
const chances = (some) => some.map(({ probability }) => probability);

test('an attack has the chances that a d20 gives it', () => {
  const { rounds, roundsExact } = oddsWith(ATTACK);
  expect([roundsExact, ...rounds.map(({ played, mean }) => [played, mean])]).toEqual([
    true,
    [1, 17.5],
    [0.05, 22],
    [0.6, 13],
  ]);
  expect(chances(rounds[0].outcomes)).toEqual([0.05, 0.05, 0.3, 0.6]);
});

const CONTEST = {
  winner: 'highest',
  round: [
    { label: 'Ann', roll: '1d6+1', outcome: [{ when: '2', text: 'Out', stop: true }] },
    { label: 'Bo', roll: '2d4' },
    { label: 'Ann', roll: '1d8', when: 'doubles' },
    { label: 'Cy', roll: '1d6', after: 'Ann', when: '<5' },
  ],
};

test('a contest of dependent rounds has the chances that brute force finds', () => {
  const faces = (sides) => Array.from({ length: sides }, (_, at) => at + 1);
  const ways = [6, 4, 4, 8, 6].reduce(
    (all, sides) => all.flatMap((way) => faces(sides).map((face) => [...way, face])),
    [[]],
  );
  const ends = ways.map(([first, left, right, again, last]) => {
    if (first === 1) return 'Ann';
    const Ann = left === right ? again : first + 1;
    const scores = Object.entries({ Ann, Bo: left + right, Cy: Ann < 5 ? last : 0 });
    const best = Math.max(...scores.map(([, score]) => score));
    return scores.flatMap(([name, score]) => (score === best ? name : [])).join();
  });
  const share = (isIt) => near(ends.filter(isIt).length / ends.length);
  expect(oddsWith(CONTEST)).toMatchObject({
    roundsExact: true,
    tie: share((end) => end.includes(',')),
    winners: ['Ann', 'Bo', 'Cy'].map((label) => ({
      label,
      wins: share((end) => end === label),
      ties: share((end) => end !== label && end.includes(label)),
    })),
  });
});

test('and those that many seeds give it, which the other kind of contest does not', () => {
  const ends = playedOften(CONTEST, 1500).map((rounds) => rounds.filter(({ isWinner }) => isWinner));
  const counts = tally(ends.map((winners) => (winners.length > 1 ? 'tie' : winners[0].label)));
  const fits = ({ winners, tie }) =>
    fitsShares(
      ['Ann', 'Bo', 'Cy', 'tie'].map((end) => counts.get(end)),
      [...winners.map(({ wins }) => wins), tie],
    );
  expect([fits(oddsWith(CONTEST)), fits(oddsWith({ ...CONTEST, winner: 'lowest' }))]).toEqual([true, false]);
});

test('three throws that keep the best dice make five alike in 2783176 of 6^10 turns', () => {
  const round = [{}, { keep: 'best' }, { keep: 'best' }];
  const { rounds } = oddsWith({ roll: '5d6', round, outcome: [{ when: '5 of a kind', text: 'Five' }] });
  expect(chances(rounds[2].outcomes)).toEqual([near(2783176 / 6 ** 10)]);
  expect(rounds[1].played).toEqual(near(1 - 1 / 1296));
});

test('later picks from a unique list follow from the earlier ones', () => {
  const choices = ['a', 'b', { text: 'c', weight: 2 }];
  const { rounds } = oddsWith({ choices, unique: true, round: [{}, {}, {}] });
  expect(rounds.map((round) => chances(round.choices))).toEqual(
    [
      [1 / 4, 1 / 4, 1 / 2],
      [1 / 3, 1 / 3, 1 / 3],
      [5 / 12, 5 / 12, 1 / 6],
    ].map((shares) => shares.map(near)),
  );
  const long = oddsWith({ choices: entries(1000), unique: true, round: [{}, {}, {}] });
  expect([long.roundsExact, new Set(chances(long.rounds[2].choices))]).toEqual([true, new Set([0.001])]);
});

test('a story with too many ways to go is estimated, and says so', () => {
  const keys = { roll: '1d20', winner: 'highest', round: Array(5).fill({}) };
  const [exact, estimated] = [oddsWith(keys), oddsWith(keys, 4000)];
  expect([exact.roundsExact, estimated.roundsExact]).toEqual([true, false]);
  expect(estimated.winners.map(({ wins }) => wins)).toEqual(exact.winners.map(({ wins }) => expect.closeTo(wins, 1)));
});
