import { availableParallelism } from 'node:os';
import type { BrowserPool } from '../../browser/browser-pool.ts';
import { type Capacity, capacityOf } from '../../browser/capacity.ts';
import type { Workload } from '../../browser/memory.ts';
import { MOST_SETS } from '../../core/kept-sets.ts';
import { leastBy } from '../../core/least.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Dispatcher } from '../farm/dispatcher.ts';
import type { Store } from '../store/store.ts';
import { type CheckedScene, checkEntries, type FileOptions } from './check.ts';
import { Compiler } from './compiler.ts';
import type { Entry } from './inputs.ts';
import { LocalMaker } from './local.ts';
import { type PendingFile, Preparer } from './prepare.ts';
import type { BatchTracker } from './results.ts';

interface BatchOptions extends FileOptions {
  /** Scenes in progress at once. */
  jobs?: number;
  /** Keep every drawing, as a store that the user named does. */
  keepsAll: boolean;
  detach?: boolean;
}

const mayMove = ({ move = 'cut', keys }: Scene['camera']): boolean =>
  keys.length > 0 || !['cut', 'locked'].includes(move);

const workOf = ({ job: { scene, settings }, files }: CheckedScene): Workload => ({
  size: scene.film.size,
  settings,
  encodes: files[0].still === undefined,
  sets: scene.round || scene.throw.repeat > 1 || mayMove(scene.camera) ? MOST_SETS : 1,
});

const largestWork = (scenes: CheckedScene[]): Workload =>
  leastBy(scenes.map(workOf), ({ size, settings }) => -size.width * size.height * settings.scale ** 2);

/** Checks every scene, skips the unchanged, and then streams the rest: several are thrown, drawn and checked at once. */
export async function runBatch(
  entries: Entry[],
  options: BatchOptions,
  store: Store,
  tracker: BatchTracker,
  maker: { pool: BrowserPool } | { farm: Dispatcher },
): Promise<void> {
  const preparer = new Preparer(store, options, tracker);
  async function needsMaking(scene: CheckedScene): Promise<boolean> {
    if (await preparer.skipIfUnchanged(scene)) return false;
    await preparer.protectRandomClip(scene);
    // A named store may hold every drawing, which is known only after the throw.
    if ('pool' in maker) maker.pool.all[0].requireMemory(workOf(scene), options.keepsAll);
    return true;
  }
  const scenes: CheckedScene[] = [];
  for (const scene of await checkEntries(entries, options, tracker)) {
    if (await tracker.attempt(scene.input, () => needsMaking(scene))) scenes.push(scene);
  }
  if (scenes.length === 0) return;
  tracker.expect(scenes);

  async function stream({ jobs, threads }: Capacity, make: (files: PendingFile[]) => Promise<void>): Promise<void> {
    const compiler = new Compiler(scenes.length > 2 ? threads : 0);
    // A generator is closed by an error in any consumer, which then stops them all.
    const waiting = (function* () {
      yield* scenes;
    })();
    const consumer = async (): Promise<void> => {
      for (const scene of waiting)
        await tracker.attempt(scene.input, async () => make(await preparer.prepare(scene, compiler)));
    };
    await Promise.all(Array.from({ length: jobs }, consumer)).finally(() => compiler.close());
  }

  if ('farm' in maker) {
    const capacity = capacityOf({ cores: availableParallelism(), hasGpu: true, renders: Infinity }, options.jobs);
    return maker.farm.dispatch((add) => stream(capacity, add), store, scenes.length, options.detach);
  }
  const local = new LocalMaker(maker.pool, store, options.keepsAll, tracker);
  await stream(await maker.pool.open(options.jobs, largestWork(scenes)), (files) => local.make(files));
}
