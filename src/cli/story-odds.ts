import { percent, twoDecimals } from '../roll/odds/histogram.ts';
import type { RoundOdds, StoryOdds } from '../roll/story/odds.ts';
import { oneLine } from './wording.ts';

const MAX_LINES = 32;

/** One line for each chance, as far as a terminal has room. */
export function chanceLines(chances: { text: string; probability: number }[], suffix = ''): string[] {
  const lines = chances.map(
    ({ text, probability }) => `${percent(probability).padStart(7)}  ${oneLine(text)}${suffix}`,
  );
  if (lines.length <= MAX_LINES) return lines;
  return [...lines.slice(0, MAX_LINES - 1), `and ${lines.length - MAX_LINES + 1} more, which --json lists`];
}

/** Rows with a name beside the first of their lines. */
export const headed = (name: string, lines: string[]): string[][] =>
  lines.map((line, at) => [at === 0 ? oneLine(name) : '', line]);

function roundRows({ label, roll, played, mean, outcomes, choices = [] }: RoundOdds): string[][] {
  const about = [
    oneLine(roll),
    ...(played < 1 - 1e-9 ? [`played ${percent(played)} of the time`] : []),
    ...(mean === undefined ? [] : [`mean ${twoDecimals(mean)}`]),
  ];
  const verdicts = outcomes.filter(({ kind }) => kind !== 'choice');
  const picks = choices.filter(({ probability }) => probability > 0);
  return headed(label, [about.join('; '), ...chanceLines(picks), ...chanceLines(verdicts)]);
}

export function storyRows({ rounds, winners = [], tie, roundsExact }: StoryOdds): string[][] {
  const contest = winners.map(({ label, wins }) => ({ text: label, probability: wins }));
  const ends = [...contest, { text: 'a tie', probability: tie ?? 0 }].filter(({ probability }) => probability > 0);
  return [
    ['rounds', `${roundsExact ? 'exact' : 'estimated'}; each chance is of the whole story`],
    ...rounds.flatMap(roundRows),
    ...headed('winner', chanceLines(ends)),
  ];
}
