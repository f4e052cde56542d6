import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readJob } from '../../src/jobs/read-job.ts';
import { hasRoll, sceneSchema } from '../../src/scene/schema/scene.ts';
import { listTemplates, newScene } from '../../src/scene/templates.ts';
import { compiledThrow } from '../support/compile.ts';
import { folderWith } from '../support/scratch.ts';
import { spoiledResultsOf } from '../support/throws.ts';

/** The full sweep takes about a quarter of an hour; `TEMPLATE_SEEDS=10` is a quick look. */
const SEEDS = Number(process.env.TEMPLATE_SEEDS ?? 200);

async function faultsOver(given) {
  const faults = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const scene = { ...given, seed: `s${seed}` };
    const action = await compiledThrow(scene);
    faults.push(
      ...[...spoiledResultsOf({ ...action, scene }), ...action.warnings].map((fault) => `s${seed}: ${fault}`),
    );
    // Lets the test runner's own messages through.
    await new Promise(setImmediate);
  }
  return faults;
}

const folder = folderWith();
const templates = [];
for (const { name } of listTemplates()) {
  const [file] = await newScene(join(folder, name), name);
  const { scene } = await readJob(file, []);
  if (hasRoll(scene) && !scene.display) templates.push([name, scene]);
}

test.each(templates)('the untouched %s template neither warns nor spoils a result', async (_, scene) => {
  expect(await faultsOver(scene)).toEqual([]);
});

test('nor do four rounds that each throw another die', async () => {
  const round = ['1d4', '1d6', '1d12', '1d20'].map((roll) => ({ roll }));
  expect(await faultsOver(sceneSchema.parse({ title: 'Four dice', seed: 'test', round }))).toEqual([]);
});
