import { type Faults, InputError } from '../../core/errors.ts';
import { nameKey } from '../../dice/symbols.ts';
import { entryKey } from '../../roll/outcomes/choices.ts';
import { choiceNamed } from '../../roll/story/forcing.ts';
import { outcomesOf, type Scene } from '../../scene/schema/scene.ts';
import { hasList } from './lists.ts';
import { inRound, type Round } from './round.ts';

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
  if (round.length > 1 || scene.throw.repeat > 1) return;
  for (const { key, stop } of outcomesOf(scene))
    if (stop)
      faults.add(`${key}.stop ends the rounds, and there is only one. Add more, or leave it out.`, `${key}.stop`);
}

function checkContest({ winner }: Scene, rounds: Round[]): void {
  if (!winner || new Set(rounds.flatMap(({ wins, label }) => (wins ? nameKey(label) : []))).size > 1) return;
  const remedy = 'Add rounds with different labels whose dice have values, and no choices.';
  throw new InputError(`winner compares the totals of two rounds or more. ${remedy}`, 'winner');
}

function checkUnique(rounds: Round[], faults: Faults): void {
  const picks = rounds.filter(({ isUnique }) => isUnique);
  const count = new Set(picks[0]?.stakes.choices?.names.map(entryKey)).size;
  if (picks.length <= count) return;
  const cause = `unique allows ${count} picks from ${count} different choices, and there are ${picks.length}`;
  faults.add(`${cause}. Add choices, pick fewer, or leave unique out.`, 'unique');
}

/** Refuses what is wrong with the rounds as a whole, whatever the dice show. */
export function checkStory(scene: Scene, rounds: Round[], faults: Faults): void {
  checkUnused(scene, faults);
  if (rounds.length === (scene.round?.length ?? scene.throw.repeat)) faults.attempt(() => checkContest(scene, rounds));
  checkUnique(rounds, faults);
  for (const round of rounds) {
    const [{ choices }, { result }] = [round.stakes, round.keys];
    if (choices && result?.length) faults.attempt(() => inRound(round, () => choiceNamed(choices, result)));
  }
}
