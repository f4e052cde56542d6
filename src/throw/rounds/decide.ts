import type { DieType } from '../../dice/solid.ts';
import { faceFor } from '../../roll/outcomes/choices.ts';
import { factsOf } from '../../roll/outcomes/condition.ts';
import { type Outcome, outcomeOf } from '../../roll/outcomes/outcome.ts';
import { MAX_ON_TABLE, type Results, resolveRoll } from '../../roll/results/resolve.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { heldIn } from './keep.ts';
import { inRound, type Round } from './rounds.ts';

export interface DecidedRound extends Round {
  seed: string;
  results: Results;
  outcome?: Outcome;
  /** For each die of `results`, whether it stays from the round before. Undefined if none does. */
  held?: boolean[];
}

/** Every solid that a round throws. A d100 is two. */
export const dieTypesOf = ({ results }: DecidedRound): DieType[] => results.dice.flatMap(({ pool }) => pool.die.types);

/** Decides each round's results. The scene's `result` runs on from one round to the next. */
export function decideRounds(scene: Scene, rounds: Round[], fits = (_types: DieType[]) => true): DecidedRound[] {
  const isForcedByScene = ({ keys }: Round): boolean => keys.result === undefined && keys.total === undefined;
  let left = scene.result;
  const decided: DecidedRound[] = [];
  const decide = (round: Round, at: number): DecidedRound => {
    const { roll, keys, stakes, seat } = round;
    // These names never change, or stored seeds would give other results.
    const seed = seat ? `${scene.seed}\nseat ${at}` : at === 0 ? scene.seed : `${scene.seed}\nrepeat ${at}`;
    const { choices } = stakes;
    const held = heldIn(round, decided[at - 1]);
    const forcing = isForcedByScene(round) ? { result: left, total: scene.total } : keys;
    const otherSeatsDice = seat ? decided.flatMap(dieTypesOf).length : 0;
    const results = resolveRoll(roll, {
      seed,
      isStandIn: scene.isCover,
      held,
      fits: (types) => otherSeatsDice + types.length <= MAX_ON_TABLE && fits(types),
      total: forcing.total,
      result: choices ? forcing.result?.map((number) => faceFor(choices, number, 'result')) : forcing.result,
      mayLeaveSome: isForcedByScene(round) && rounds.slice(at + 1).some(isForcedByScene),
    });
    if (isForcedByScene(round)) left = left?.slice(results.dice.length - (held?.filter(Boolean).length ?? 0));
    return { ...round, seed, results, outcome: outcomeOf(stakes, factsOf(results)), held: held?.map(Boolean) };
  };
  for (const [at, round] of rounds.entries()) decided.push(inRound(round, () => decide(round, at)));
  return decided;
}
