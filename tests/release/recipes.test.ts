// A recipe holds its scene with the defaults of its day filled in, so it has keys that the scene's file never had.
import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { probe } from '../../src/media/probe.ts';
import { folderWith } from '../support/scratch.ts';
import { fixture, recorded } from './released.ts';

vi.mock('../../src/media/probe.ts');

const INTENT = { frames: 1, fps: 24, hold: 2, showing: [], moving: [], oddLight: false, mayBeEmpty: false };
const cases = [...recorded('recipes.json'), ...recorded('second/recipes.json')];

/** Opens a recipe as if a clip beside the scene's file carried it, and gives the keys that decide the results. */
async function open({ input, recipe }) {
  const folder = folderWith();
  cpSync(dirname(fixture(input)), folder, { recursive: true });
  writeFileSync(join(folder, 'made.mp4'), '');
  probe.mockResolvedValue({ comment: JSON.stringify({ ...recipe, forced: false, intent: INTENT }) });
  const { scene } = await readJob(join(folder, 'made.mp4'), []);
  await planScene(scene);
  return decisive(scene);
}

const decisive = ({ roll, seed, result, total, dialect, choices, seat, round, throw: { repeat } }) => ({
  roll,
  seed,
  result,
  total,
  dialect,
  choices,
  repeat,
  parts: (seat ?? round)?.map((part) => [part.roll, part.result, part.total]),
});

test.each(cases)("the release's recipe for $input opens, and asks for the roll of its file", async (recording) => {
  expect(await open(recording)).toEqual(decisive((await readJob(fixture(recording.input), [])).scene));
});

test('a stored key that is no longer read would be noticed', async () => {
  const [{ input, recipe }] = cases;
  await expect(open({ input, recipe: { ...recipe, scene: { ...recipe.scene, gone: 1 } } })).rejects.toThrow('gone');
});
