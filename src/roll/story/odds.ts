import { type OutcomeChance, OutcomeTally, tidyChance } from '../outcomes/chances.ts';
import { isUnscored } from '../parts.ts';
import { everyPath } from './paths.ts';
import { winnersOf } from './progress.ts';
import type { StoryRound } from './round.ts';

/** Each chance is of the whole story: that the round is reached, and then comes to this. */
export interface RoundOdds {
  label: string;
  roll: string;
  /** The chance that it is played. A round that keeps every die is not, though it has their outcome. */
  played: number;
  /** Its mean total where it is reached. Left out with a list, and for dice with no values. */
  mean?: number;
  outcomes: OutcomeChance[];
  /** With a list: every entry, in order. */
  choices?: { text: string; probability: number }[];
}

/** What `dicereel odds --json` adds for a scene with rounds. */
export interface StoryOdds {
  rounds: RoundOdds[];
  /** In a contest, each label's chance of winning alone, and of tying for the win. */
  winners?: { label: string; wins: number; ties: number }[];
  /** In a contest, the chance of any tie for the win. */
  tie?: number;
  /** False if these figures are estimates. */
  roundsExact: boolean;
}

const MAX_STEPS = 600_000;

type Ends = ReturnType<typeof everyPath>['ends'];

function contestOdds(rounds: StoryRound[], ends: Ends): Pick<StoryOdds, 'winners' | 'tie'> {
  const labels = new Map(rounds.flatMap(({ label, labelKey, wins }) => (wins ? [[labelKey, label] as const] : [])));
  if (labels.size === 0) return {};
  const results = ends.map(({ progress, probability }) => ({
    winners: winnersOf(progress, rounds).map((index) => rounds[index].labelKey),
    probability,
  }));
  const chanceOf = (test: (winners: string[]) => boolean): number =>
    tidyChance(results.reduce((sum, { winners, probability }) => sum + (test(winners) ? probability : 0), 0));
  return {
    winners: [...labels].map(([key, label]) => ({
      label,
      wins: chanceOf((winners) => winners.length === 1 && winners[0] === key),
      ties: chanceOf((winners) => winners.length > 1 && winners.includes(key)),
    })),
    tie: chanceOf(({ length }) => length > 1),
  };
}

/** The chances of everything in a story, with free dice. */
export function storyOdds(rounds: StoryRound[], steps = MAX_STEPS): StoryOdds {
  const tallies = rounds.map(({ stakes }) => ({
    reached: 0,
    played: 0,
    sum: 0,
    outcomes: new OutcomeTally(stakes),
    choices: stakes.choices?.names.map((text) => ({ text, probability: 0 })),
  }));
  const { ends, exact } = everyPath(
    rounds,
    ({ round, total, outcome, isThrown, probability }) => {
      const tally = tallies[round.index];
      tally.reached += probability;
      tally.played += isThrown ? probability : 0;
      tally.sum += total * probability;
      tally.outcomes.add(outcome, probability);
      if (tally.choices && outcome?.choice !== undefined) tally.choices[outcome.choice].probability += probability;
    },
    { steps },
  );
  const oddsOfRound = ({ index, label, roll }: StoryRound): RoundOdds => {
    const { reached, played, sum, outcomes, choices } = tallies[index];
    return {
      label,
      roll: roll.text,
      played: tidyChance(played),
      mean: choices || isUnscored(roll) || reached === 0 ? undefined : tidyChance(sum / reached),
      outcomes: outcomes.chances,
      choices: choices?.map(({ text, probability }) => ({ text, probability: tidyChance(probability) })),
    };
  };
  return { rounds: rounds.map(oddsOfRound), ...contestOdds(rounds, ends), roundsExact: exact };
}
