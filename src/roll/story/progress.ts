import { nameKey } from '../../dice/symbols.ts';
import { dealt, entryKey } from '../outcomes/choices.ts';
import { holds } from '../outcomes/condition.ts';
import type { Outcome } from '../outcomes/outcome.ts';
import type { Facts } from '../results/facts.ts';
import type { StoryRound } from './round.ts';

/**
 * All that the rest of a story needs to know of the rounds so far, and no more, so that its odds can merge the ways
 * that lead to the same progress. Rounds are named by their indices.
 */
export interface Progress {
  isStopped: boolean;
  /** The later rounds whose `when` holds. */
  open: number[];
  /** The entries of the unique list that are taken, in rising order. */
  taken: number[];
  /** The rounds that may yet win the contest. */
  standings: { index: number; total: number }[];
}

export const START: Progress = { isStopped: false, open: [], taken: [], standings: [] };

export const isPlayed = ({ index, when }: StoryRound, { isStopped, open }: Progress): boolean =>
  !isStopped && (!when || open.includes(index));

/** The round as it is played: a unique list's numbers are dealt again among the entries that are left. */
export function asPlayed<T extends StoryRound>(round: T, { taken }: Progress): T {
  const { isUnique, stakes } = round;
  if (!isUnique || !stakes.choices || taken.length === 0) return round;
  const { roll, choices } = dealt(round.roll, stakes.choices, taken);
  return { ...round, roll, stakes: { ...stakes, choices } };
}

/** The entries that a pick takes from a unique list: all that have its text. */
export function takenBy({ isUnique, stakes: { choices } }: StoryRound, choice?: number): number[] {
  if (!isUnique || !choices || choice === undefined) return [];
  const picked = entryKey(choices.names[choice]);
  return choices.names.flatMap((name, at) => (entryKey(name) === picked ? at : []));
}

const bestOf = (standings: Progress['standings'], wins: StoryRound['wins']): number =>
  Math[wins === 'lowest' ? 'min' : 'max'](...standings.map(({ total }) => total));

/** A later round replaces one of the same label, so only a label that does not come again can rule others out. */
function standingsAfter({ standings }: Progress, rounds: StoryRound[], round: StoryRound, total: number) {
  const { index, wins } = round;
  if (!wins) return standings;
  const labelAt = (at: number): string => nameKey(rounds[at].label);
  const all = [...standings.filter((one) => labelAt(one.index) !== labelAt(index)), { index, total }];
  const later = rounds.flatMap((one) => (one.index > index && one.wins ? labelAt(one.index) : []));
  const settled = all.filter((one) => !later.includes(labelAt(one.index)));
  return all.filter((one) => bestOf([one, ...settled], wins) === one.total);
}

/** The progress once a round has been played. `round` is as `asPlayed` gives it. */
export function advance(
  progress: Progress,
  rounds: StoryRound[],
  round: StoryRound,
  facts: Facts,
  outcome?: Outcome,
): Progress {
  const later = rounds.slice(round.index + 1);
  const isOpen = ({ index, when }: StoryRound): boolean => {
    const condition = when?.get(round.index);
    return condition ? holds(condition, facts, round.stakes) : progress.open.includes(index);
  };
  const isPickedAgain = later.some(({ isUnique }) => isUnique);
  return {
    isStopped: outcome?.stop ?? false,
    open: later.filter(isOpen).map(({ index }) => index),
    taken: isPickedAgain ? [...progress.taken, ...takenBy(round, outcome?.choice)].sort((a, b) => a - b) : [],
    standings: standingsAfter(progress, rounds, round, facts.total),
  };
}

/** The indices of the rounds that win the contest: several in a tie, and none if no contestant was played. */
export function winnersOf({ standings }: Progress, rounds: StoryRound[]): number[] {
  const best = bestOf(standings, rounds.find(({ wins }) => wins)?.wins);
  return standings.filter(({ total }) => total === best).map(({ index }) => index);
}
