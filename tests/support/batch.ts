import { writeFileSync } from 'node:fs';
import { checkEntries } from '../../src/jobs/batch/check.ts';
import { Compiler } from '../../src/jobs/batch/compiler.ts';
import { listEntries } from '../../src/jobs/batch/inputs.ts';
import { Preparer } from '../../src/jobs/batch/prepare.ts';
import { BatchTracker } from '../../src/jobs/batch/results.ts';

/** Checks a batch's scenes, as it does before it throws any. */
export async function checkBatch(sources, warn = () => {}) {
  const statuses = [];
  const tracker = new BatchTracker({
    warn,
    progress() {},
    onResult: ({ status, error }) => statuses.push(error ?? status),
  });
  const entries = await listEntries({ paths: [], settings: [], view: {}, ...sources });
  return { scenes: await checkEntries(entries, {}, tracker), tracker, statuses };
}

/** Runs a batch with no Chrome: each file that is needed gets a few bytes and its receipt. */
export async function batchWithoutDrawing(sources, store, warn) {
  const { scenes, tracker, statuses } = await checkBatch(sources, warn);
  const preparer = new Preparer(store, {}, tracker);
  for (const scene of scenes) {
    if (await preparer.skipIfUnchanged(scene)) continue;
    statuses.push('thrown');
    for (const file of await preparer.prepare(scene, new Compiler(0))) {
      writeFileSync(file.path, file.manifestId);
      await store.putReceipt(file.path, file, 'llvmpipe');
      statuses.push('drawn');
    }
  }
  return statuses;
}
