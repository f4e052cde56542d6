import { readdirSync } from 'node:fs';
import { afterEach } from 'vitest';
import { runBatch } from '../../src/jobs/batch/batch.ts';
import { listEntries } from '../../src/jobs/batch/inputs.ts';
import { BatchTracker } from '../../src/jobs/batch/results.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { renderJob } from '../../src/jobs/render.ts';
import { Store } from '../../src/jobs/store/store.ts';
import { sha256 } from '../../src/machine/hash.ts';
import { settingOf } from '../../src/scene/read/settings.ts';
import { folderWith } from './scratch.ts';

const TINY = { 'film.size': '72x128', 'film.duration': 1, 'throw.roll_time': 0.7, 'stage.preset': 'studio' };
const settingsOf = (set) => Object.entries({ ...TINY, ...set }).map(([key, value]) => settingOf('set', key, value));
const quiet = { warn() {}, progress() {}, onResult() {} };

/** Stands in for Chrome. Its drawings are noise that depends on the film and their number, so they pass the check. */
export const noiseBrowser = {
  requireMemory() {},
  hasMemoryFor: () => true,
  warmUp() {},
  precompile() {},
  open: async () => 'llvmpipe',
  async *draw({ film }, drawings, format = 'rgba') {
    const bytes = film.width * film.height * (format === 'rgba' ? 4 : 1.5);
    for (const drawing of drawings) {
      const levels = Buffer.from(sha256(`${film.report.posesHash} ${drawing}`), 'hex');
      yield Uint8Array.from({ length: bytes }, (_, at) => levels[Math.floor((32 * at) / bytes)]);
    }
  },
};

const home = process.cwd();
afterEach(() => process.chdir(home));

/** Makes a new folder with these files the working one, until the test ends. */
export const workIn = (files = {}) => process.chdir(folderWith(files));

export const listing = (folder = 'renders') => readdirSync(folder).sort();

/** Renders a tiny clip without Chrome. */
export async function renderNoise(input, { set, ...options } = {}) {
  return renderJob(await readJob(input, settingsOf(set), options), options, noiseBrowser, quiet);
}

/** Runs a batch of tiny clips into renders/ without Chrome, and gives each scene's result. */
export async function batchNoise(paths, { set, ...options } = {}) {
  const entries = await listEntries({ paths, outDir: 'renders', settings: settingsOf(set), view: options });
  const tracker = new BatchTracker(quiet);
  const pool = {
    all: [noiseBrowser],
    open: async () => ({ jobs: 1, threads: 0 }),
    lend: (work) => work(noiseBrowser, () => {}),
  };
  await runBatch(entries, options, new Store('store'), tracker, { pool });
  return [...tracker.results.values()];
}
