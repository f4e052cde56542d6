import { InputError } from '../../core/errors.ts';
import { remembered } from '../../core/memo.ts';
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
  if (taken.length === stakes.choices.names.length) throw new InputError('unique leaves no choice to pick.', 'unique');
  const { roll, choices } = dealt(round.roll, stakes.choices, taken);
  return { ...round, roll, stakes: { ...stakes, choices } };
}

/** For each entry of a list, all that have its text. The odds ask for them very often. */
const twins = new WeakMap<string[], number[][]>();

/** The entries that a pick takes from a unique list: all that have its text. */
export function takenBy({ isUnique, stakes: { choices } }: StoryRound, choice?: number): number[] {
  if (!isUnique || !choices || choice === undefined) return [];
  return remembered(twins, choices.names, () => {
    const byText = new Map<string, number[]>();
    return choices.names.map((name, at) => {
      const same = remembered(byText, entryKey(name), () => []);
      same.push(at);
      return same;
    });
  })[choice];
}

const bestOf = (standings: Progress['standings'], wins: StoryRound['wins']): number =>
  Math[wins === 'lowest' ? 'min' : 'max'](...standings.map(({ total }) => total));

/** A later round replaces one of the same label, so only a label that does not come again can rule others out. */
function standingsAfter({ standings }: Progress, rounds: StoryRound[], round: StoryRound, total: number) {
  const { index, wins, labelKey } = round;
  if (!wins) return standings;
  const all = [...standings.filter((one) => rounds[one.index].labelKey !== labelKey), { index, total }];
  const comesAgain = (key: string): boolean => rounds.some((one) => one.index > index && one.labelKey === key);
  const settled = all.filter((one) => !comesAgain(rounds[one.index].labelKey));
  const best = bestOf(settled, wins);
  return all.filter((one) => (wins === 'lowest' ? one.total <= best : one.total >= best));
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
