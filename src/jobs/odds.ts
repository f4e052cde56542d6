import { InputError } from '../core/errors.ts';
import { listReaderFor } from '../scene/lists.ts';
import { loadPackages } from '../scene/packages/load.ts';
import { hasRoll } from '../scene/schema/scene.ts';
import { diceSetOf } from '../throw/dice.ts';
import { type Round, roundsOf } from '../throw/rounds/rounds.ts';
import { type Job, located } from './job.ts';

export const roundsForOdds = (job: Job): Promise<Round[]> =>
  located(job, async () => {
    const { scene } = job;
    if (!hasRoll(scene))
      throw new InputError('Odds are for one roll, and this scene has seats or no dice. Give the roll itself.', 'roll');
    return roundsOf(scene, diceSetOf(scene, loadPackages(scene).diceSet), listReaderFor(scene));
  });
