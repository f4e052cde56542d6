import { join } from 'node:path';
import { BrowserPool } from '../../browser/browser-pool.ts';
import { InputError } from '../../core/errors.ts';
import { runBatch } from '../../jobs/batch/batch.ts';
import type { FileOptions } from '../../jobs/batch/check.ts';
import { listEntries } from '../../jobs/batch/inputs.ts';
import { BatchTracker, type SceneResult } from '../../jobs/batch/results.ts';
import { DEFAULT_FOLDER } from '../../jobs/outputs.ts';
import { Store } from '../../jobs/store/store.ts';
import type { PictureFlags, SceneFlags, TerminalFlags } from '../flags.ts';
import { sceneSettings } from '../scene-settings.ts';
import { Terminal } from '../terminal.ts';
import { describeRenderer, passTable, plural } from '../wording.ts';

interface BatchFlags extends SceneFlags, PictureFlags, TerminalFlags, FileOptions {
  jobs?: number;
  outDir?: string;
  data?: string;
  store?: string;
  queue?: string;
  detach?: boolean;
}

const STATUSES = ['rendered', 'skipped', 'queued', 'failed'] as const;

function describeFailure({ input, error = '' }: SceneResult): string {
  return error.startsWith(input) ? error : `${input}: ${error}`;
}

function summarise(scenes: SceneResult[]): string[] {
  const having = (status: string): SceneResult[] => scenes.filter((scene) => scene.status === status);
  const counts = STATUSES.flatMap((status) => (having(status).length > 0 ? `${having(status).length} ${status}` : []));
  const renderers = having('rendered').map(
    ({ renderer = '', hardware = false }) => `drawn by ${describeRenderer(renderer, hardware)}`,
  );
  return [
    `${plural(scenes.length, 'scene')}: ${counts.join(', ')}`,
    ...new Set(renderers),
    ...(having('queued').length > 0 ? ['Run the same command without --detach to collect the clips.'] : []),
    ...having('failed').map((scene) => `failed: ${describeFailure(scene)}`),
  ];
}

export async function run(paths: string[], flags: BatchFlags): Promise<void> {
  const { queue, data, outDir = DEFAULT_FOLDER } = flags;
  if (queue && !flags.store) throw new InputError('--queue needs --store DIR, a folder that every worker can reach.');
  if (flags.detach && !queue) throw new InputError('--detach leaves the work to a farm. Add --queue URL --store DIR.');
  if (flags.detach && flags.newSeed)
    throw new InputError(
      '--detach needs the same seeds again to collect its clips. Leave out --new-seed, or --detach.',
    );
  const terminal = new Terminal(flags);
  const entries = await listEntries({
    paths,
    data,
    outDir,
    settings: sceneSettings(flags),
    view: flags,
  });
  const tracker = new BatchTracker({
    warn: terminal.warn,
    progress: terminal.progress,
    onResult(result) {
      const what = result.status === 'failed' ? describeFailure(result) : result.outputs?.[0];
      const seed = flags.newSeed && result.seed ? ` (seed ${result.seed})` : '';
      terminal.note(`[${tracker.results.size}/${entries.length}] ${result.status} ${what}${seed}`);
    },
  });

  const farm = queue
    ? await (await import('../../jobs/farm/dispatcher.ts')).Dispatcher.connect(queue, tracker)
    : undefined;
  const pool = new BrowserPool({ band: flags.band, timePasses: flags.verbose, warn: terminal.warn });
  try {
    // The default store only serves to skip and to resume, so it keeps no drawing of a finished clip.
    const store = flags.store ? new Store(flags.store) : new Store(join(outDir, '.store'), 0);
    terminal.note(`Checking ${plural(entries.length, 'scene')}`);
    const options = { ...flags, keepsAll: flags.store !== undefined };
    await runBatch(entries, options, store, tracker, farm ? { farm } : { pool });
    if (flags.verbose) console.error(passTable(pool.passTimes).join('\n'));
  } finally {
    pool.close();
    await farm?.close();
  }
  const scenes = entries.map(({ input }) => tracker.results.get(input) as SceneResult);
  const failures = scenes.some(({ status }) => status === 'failed');
  terminal.result({ scenes }, flags.quiet && !failures ? [] : summarise(scenes));
  if (failures) process.exitCode = 1;
}
