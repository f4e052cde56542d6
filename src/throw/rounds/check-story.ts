import { type Faults, InputError } from '../../core/errors.ts';
import { mayExplode } from '../../roll/notation/syntax.ts';
import { entryKey } from '../../roll/outcomes/choices.ts';
import { resolveRoll } from '../../roll/results/resolve.ts';
import { withChoiceAsNumber } from '../../roll/story/forcing.ts';
import { everyPath } from '../../roll/story/paths.ts';
import { outcomesOf, roundCountOf, type Scene } from '../../scene/schema/scene.ts';
import { hasList } from './lists.ts';
import { inRound, type Round } from './round.ts';

/** A story with more ways to go than this is not searched for rounds that are never played. */
const BUDGET = { steps: 50_000, isExactOnly: true };

/** Refuses keys of the scene that no round has a use for. */
function checkUnused(scene: Scene, faults: Faults): void {
  const { round = [{}], unique, outcome } = scene;
  const listKey = scene.choices ? 'choices' : 'choices_file';
  if (hasList(scene) && round.every(hasList))
    faults.add(`${listKey} is never used, as every round has its own list. Leave it out.`, listKey);
  if (unique && !hasList(scene))
    faults.add("unique is for the scene's list, and it has none. Put choices or choices_file at the top.", 'unique');
  if (outcome?.length && round.every((keys) => keys.outcome))
    faults.add('outcome is never used, as every round has its own. Leave it out.', 'outcome');
  if (roundCountOf(scene) > 1) return;
  for (const { key, stop } of outcomesOf(scene))
    if (stop)
      faults.add(`${key}.stop ends the rounds, and there is only one. Add more, or leave it out.`, `${key}.stop`);
}

function checkContest({ winner }: Scene, rounds: Round[]): void {
  if (!winner || new Set(rounds.flatMap(({ wins, labelKey }) => (wins ? labelKey : []))).size > 1) return;
  const remedy = 'Add rounds with different labels whose dice have values, and no choices.';
  throw new InputError(`winner compares the totals of two rounds or more. ${remedy}`, 'winner');
}

/** Whether it is sure that no way through the story runs out of choices, as when rounds exclude each other. */
function neverRunsOut(rounds: Round[]): boolean {
  try {
    return everyPath(rounds, () => {}, BUDGET).exact;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function checkUnique(rounds: Round[], isSound: boolean): true {
  const picks = rounds.filter(({ isUnique }) => isUnique);
  const count = new Set(picks[0]?.stakes.choices?.names.map(entryKey)).size;
  if (picks.length <= count || (isSound && neverRunsOut(rounds))) return true;
  const cause = `unique allows ${count} picks from ${count} different choices, and there are ${picks.length}`;
  throw new InputError(`${cause}. Add choices, pick fewer, or leave unique out.`, 'unique');
}

/** Tries a round's own forced values, which the seed may never come to. */
function checkForcing({ roll, stakes: { choices }, keys: { result, total, keep } }: Round, seed: string): void {
  if (keep || (result ?? total) === undefined) return;
  resolveRoll(roll, { seed, total, result: choices && result ? withChoiceAsNumber(choices, result) : result });
}

/** Refuses each round that no way through the story plays, given the earlier rounds' stops and conditions. */
function checkReached(rounds: Round[], faults: Faults): void {
  const last = rounds.findLastIndex(({ when }, at) => when ?? rounds[at - 1]?.stakes.rules.some(({ stop }) => stop));
  const asked = rounds.slice(0, last + 1).map((round) => ({ ...round, wins: undefined }));
  // The odds leave out long chains of explosions, which are rare and not impossible.
  if (asked.some(({ roll }) => roll.pools.some(mayExplode))) return;
  const reached = new Set<number>();
  if (!everyPath(asked, ({ round }) => reached.add(round.index), BUDGET).exact) return;
  for (const { index, path, keys } of asked) {
    if (reached.has(index)) continue;
    if (keys.when === undefined)
      faults.add(`${path} is never played, as an earlier outcome always stops the rounds. Leave one out.`, path);
    else {
      const about = keys.after === undefined ? 'the last round played' : JSON.stringify(keys.after);
      const cause = `it is about ${about}, which cannot meet it unless the rounds have stopped`;
      const remedy = 'Change it or an earlier stop, or name another round in `after`.';
      faults.add(`${path}.when ${JSON.stringify(keys.when)} never holds: ${cause}. ${remedy}`, `${path}.when`);
    }
  }
}

/**
 * Refuses what is wrong with the rounds as a whole, whatever the dice show. The first `sound` of them were read
 * without a fault.
 */
export function checkStory(scene: Scene, rounds: Round[], sound: number, faults: Faults): void {
  checkUnused(scene, faults);
  if (rounds.length === roundCountOf(scene)) faults.attempt(() => checkContest(scene, rounds));
  const isEnough = faults.attempt(() => checkUnique(rounds, sound === roundCountOf(scene)));
  for (const round of rounds) faults.attempt(() => inRound(round, () => checkForcing(round, scene.seed)));
  // A cover keeps other dice than its story does.
  if (isEnough && !scene.isCover) checkReached(rounds.slice(0, sound), faults);
}
