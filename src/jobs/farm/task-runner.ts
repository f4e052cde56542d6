import { UnrecoverableError } from 'bullmq';
import type { BrowserPool } from '../../browser/browser-pool.ts';
import { moveFile } from '../../machine/atomic-write.ts';
import type { Delivery } from '../deliver.ts';
import { makeFile, storeDrawings } from '../make-file.ts';
import { buildId } from '../manifest.ts';
import { drawingsIn } from '../outputs.ts';
import type { Store, StoredManifest } from '../store/store.ts';
import type { Task } from './jobs.ts';

/** Runs a task, without knowing the queue. It is idempotent, even if two workers run one task at once. */
export class TaskRunner {
  /** Kept, so that the next range of the same film finds its set already traced. */
  private last?: StoredManifest;

  constructor(
    private readonly store: Store,
    private readonly pool: BrowserPool,
  ) {}

  async perform(task: Task, progress: (done: number, total: number) => void): Promise<void> {
    const { store } = this;
    if (await store.workersReceipt(task.manifestId)) return;
    const loaded = await this.load(task.manifestId);
    // A still's drawing is not stored. It would never be pruned, since another worker may be making the clip.
    const stored = loaded.kind.still === undefined ? { store, key: loaded.drawingsKey } : undefined;
    await this.pool.lend(async (browser, onDrawn) => {
      const options = { browser, stored, progress, onDrawn };
      if (task.range) return storeDrawings(loaded, drawingsIn(task.range, loaded.film), options);
      const path = store.clipPath(task.manifestId);
      // The faults and a recipe that is not in the tag go in the receipt. The batch that collects the clip knows its name, and whether they matter.
      let delivery: Delivery = {};
      const deliver = async (file: string, found: Delivery): Promise<void> => {
        delivery = found;
        moveFile(file, path);
      };
      const renderer = await makeFile(loaded, { ...loaded.kind, path }, { ...options, deliver });
      await store.putReceipt(path, task, renderer, delivery);
      if (stored && !delivery.faults?.length) await store.finish(stored.key);
    });
  }

  private async load(id: string): Promise<StoredManifest> {
    // Footage is read by one task at a time, so a film that shows it is loaded for each.
    if (this.last?.manifestId === id && !this.last.live) return this.last;
    const loaded = await this.store.getManifest(id);
    const { manifest } = loaded;
    if (manifest.build !== buildId())
      throw new UnrecoverableError(`The film is for dicereel ${manifest.build}, not ${buildId()}.`);
    this.last = loaded;
    return loaded;
  }
}
