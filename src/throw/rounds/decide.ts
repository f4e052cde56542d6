import { InputError } from '../../core/errors.ts';
import type { DieType } from '../../dice/solid.ts';
import { choiceAt } from '../../roll/outcomes/choices.ts';
import { type Outcome, outcomeOf } from '../../roll/outcomes/outcome.ts';
import { factsOf } from '../../roll/results/facts.ts';
import { MAX_ON_TABLE, type Results, resolveRoll } from '../../roll/results/resolve.ts';
import { choiceNamed, withChoiceAsNumber } from '../../roll/story/forcing.ts';
import { heldIn } from '../../roll/story/keep.ts';
import { advance, asPlayed, isPlayed, START, takenBy, winnersOf } from '../../roll/story/progress.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { inRound, type Round } from './round.ts';

/** What a story's own placeholders stand for at some moment. */
export interface StoryWords {
  /** By the `nameKey` of each round's label and number: its choice or its total, or "?" until its dice rest. */
  labels: Map<string, string>;
  winner: string;
}

/** A round that is played. Its `roll` and `stakes.choices` are as they are after the earlier picks from a unique list. */
export interface DecidedRound extends Round {
  seed: string;
  results: Results;
  /** With a list, `outcome.choice` is the index of the entry that was picked. */
  outcome?: Outcome;
  /** For each die of `results`, whether it stays from the round before. Undefined if none does. */
  held?: boolean[];
  /**
   * False if it is passed over, having nothing to throw: it keeps every die, or its unique list has one entry left. It
   * then takes no time in the film, but that last entry is still its pick.
   */
  isThrown: boolean;
  /** Whether it wins the contest, or ties for the win. */
  isWinner?: boolean;
  /** What the story's placeholders stand for while its dice roll, and once they rest. `storyOf` adds them. */
  told?: { before: StoryWords; after: StoryWords };
}

/** A scene's rounds, played to their end. */
export interface Story {
  /** Every round, played or not. They hold no result, so text and cameras may be laid out from them. */
  rounds: Round[];
  /** Those that are played, in order. `index` is each one's place in `rounds`. */
  played: DecidedRound[];
  /** In a contest, the winner's label, or the labels that tie. */
  winner?: string[];
  /** The end card's text, with its placeholders filled in. Defined if and only if `hasEnding` says so. */
  ending?: string;
}

/** Every solid that a round throws. A d100 is two. */
export const dieTypesOf = ({ results }: DecidedRound): DieType[] => results.dice.flatMap(({ pool }) => pool.die.types);

const isForcedByScene = ({ keys }: Round): boolean => keys.result === undefined && keys.total === undefined;

/** These names never change, or stored seeds would give other results. */
const seedOf = ({ seed }: Scene, { seat, index }: Round): string =>
  seat ? `${seed}\nseat ${index}` : index === 0 ? seed : `${seed}\nrepeat ${index}`;

/** A round that is not played, with stand-ins for its results. */
export const asStandIn = (scene: Scene, round: Round): DecidedRound => ({
  ...round,
  seed: seedOf(scene, round),
  results: resolveRoll(round.roll, { seed: '', isStandIn: true }),
  isThrown: false,
});

/** The entries of a unique list that these rounds force, and that no earlier one may take by chance. */
const reservedBy = (rounds: Round[]): number[] =>
  rounds.flatMap((round) => {
    const { isUnique, stakes, keys } = round;
    if (!isUnique || !stakes.choices || !keys.result?.length) return [];
    return takenBy(round, choiceNamed(stakes.choices, keys.result).choice);
  });

/** Plays the story, and gives the rounds that are played. The scene's `result` runs on from one round to the next. */
export function decideRounds(scene: Scene, rounds: Round[], fits = (_types: DieType[]) => true): DecidedRound[] {
  let left = scene.result;
  let progress = START;
  const played: DecidedRound[] = [];

  function decide(round: Round): DecidedRound {
    const { roll, keys, keep, stakes, seat, index } = round;
    const { choices } = stakes;
    const later = rounds.slice(index + 1);
    const held = keep && heldIn(keep, played[played.length - 1].results.dice);
    const forcing = isForcedByScene(round) ? { result: left, total: scene.total } : keys;
    const result = choices && forcing.result ? withChoiceAsNumber(choices, forcing.result) : forcing.result;
    const otherSeatsDice = seat ? played.flatMap(dieTypesOf).length : 0;
    const resolve = (seed: string): Results =>
      resolveRoll(roll, {
        seed,
        isStandIn: scene.isCover,
        held,
        fits: (types) => otherSeatsDice + types.length <= MAX_ON_TABLE && fits(types),
        total: forcing.total,
        result,
        mayLeaveSome: isForcedByScene(round) && later.some(isForcedByScene),
      });
    const seed = seedOf(scene, round);
    let results = resolve(seed);
    const reserved = round.isUnique && !results.forced ? reservedBy(later) : [];
    const mayAvoid = choices?.numbers.some((numbers, at) => numbers && !reserved.includes(at));
    for (let again = 1; choices && mayAvoid && reserved.includes(choiceAt(choices, results.total)); again++)
      results = resolve(`${seed}\nagain ${again}`);
    if (isForcedByScene(round)) left = result?.slice(results.dice.length - (held?.filter(Boolean).length ?? 0));

    const facts = factsOf(results);
    const outcome = outcomeOf(stakes, facts);
    const picked = takenBy(round, outcome?.choice);
    const isLastEntry = index > 0 && choices?.numbers.every((numbers, at) => !numbers || picked.includes(at));
    progress = advance(progress, rounds, round, facts, outcome);
    return {
      ...round,
      seed,
      results,
      outcome,
      held: held?.map(Boolean),
      isThrown: !isLastEntry && !held?.every(Boolean),
    };
  }

  for (const round of rounds) {
    if (isPlayed(round, progress)) played.push(inRound(round, () => decide(asPlayed(round, progress))));
  }
  if (left?.length && rounds.some(isForcedByScene))
    throw new InputError(`result: No die is left to show ${left[0]}, as no further round is played.`, 'result');
  const winners = winnersOf(progress, rounds);
  return played.map((round, at) => {
    // The dice that a passed-over round would have judged lie here, so its verdict is given here.
    const nextThrow = played.find((later) => later.index > round.index && (later.isThrown || !later.keep));
    const unthrown = played.slice(at + 1, nextThrow && played.indexOf(nextThrow));
    const passed = round.outcome ? undefined : unthrown.findLast(({ outcome }) => outcome);
    const judged = passed ? { ...round, stakes: passed.stakes, outcome: passed.outcome } : round;
    return winners.includes(round.index) ? { ...judged, isWinner: true } : judged;
  });
}
