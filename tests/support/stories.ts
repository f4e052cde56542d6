import { join } from 'node:path';
import { planScene } from '../../src/compile/plan.ts';
import { located } from '../../src/jobs/job.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { listReaderFor } from '../../src/scene/lists.ts';
import { diceSetOf } from '../../src/throw/dice.ts';
import { decideRounds } from '../../src/throw/rounds/decide.ts';
import { roundsOf } from '../../src/throw/rounds/rounds.ts';
import { storyOf } from '../../src/throw/rounds/story.ts';
import { sceneWith } from './posts.ts';
import { folderWith } from './scratch.ts';

const ATTACK_ROLL = {
  label: 'Attack',
  roll: '1d20+7 vs AC 15',
  outcome: [
    { when: 'critical', text: 'Critical hit' },
    { when: 'fumble', text: 'Dropped it', stop: true },
    { when: 'failure', text: 'Miss', stop: true },
  ],
};
export const ATTACK = {
  round: [
    ATTACK_ROLL,
    { label: 'Damage', roll: '4d8+4', when: 'critical' },
    { label: 'Damage', roll: '2d8+4', after: 'Attack', when: 'not critical' },
  ],
};

export const entries = (count: number) => Array.from({ length: count }, (_, at) => `Entry ${at + 1}`);

const roundsIn = (scene) => roundsOf(scene, diceSetOf(scene), listReaderFor(scene));

export const askedWith = (keys) => roundsIn(sceneWith(keys));

export function storyWith(keys) {
  const scene = sceneWith(keys);
  return storyOf(scene, roundsIn(scene));
}

/** The rounds that are played under each of so many seeds. */
export function playedOften(keys, count: number) {
  const scene = sceneWith(keys);
  const rounds = roundsIn(scene);
  return Array.from({ length: count }, (_, at) => decideRounds({ ...scene, seed: `seed ${at}` }, rounds));
}

/** The lines of the error with which a scene file is refused, without their folder. */
export async function refusalOf(scene: string, files = {}): Promise<string[]> {
  const folder = folderWith({ 'story.toml': scene, ...files });
  const planning = readJob(join(folder, 'story.toml'), []).then((job) => located(job, () => planScene(job.scene)));
  const { message } = await planning.then(
    () => ({ message: 'accepted' }),
    (error) => error,
  );
  return message.replaceAll(join(folder, '/'), '').split('\n');
}
