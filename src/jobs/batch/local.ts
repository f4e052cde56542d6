import type { BrowserPool } from '../../browser/browser-pool.ts';
import { makeFile } from '../make-file.ts';
import type { Store } from '../store/store.ts';
import type { PendingFile } from './prepare.ts';
import { type BatchTracker, finished } from './results.ts';

/** A clip of up to this many pixels, ten seconds at 1080x1920, is cheaper to draw again than to keep. */
const SHORT_CLIP_PIXELS = 120 * 1080 * 1920;

/** Makes a batch's files on this machine. */
export class LocalMaker {
  /** The first file of each scene in progress. Scenes may share drawings, which must outlast them all. */
  private readonly active = new Set<PendingFile>();

  /** `keepsAll` if the store was named, and so must hold every drawing. */
  constructor(
    private readonly pool: BrowserPool,
    private readonly store: Store,
    private readonly keepsAll: boolean,
    private readonly tracker: BatchTracker,
  ) {}

  /** Makes the files of one scene. Its Chrome is free again while its clip is still being closed and checked. */
  async make(pending: PendingFile[]): Promise<void> {
    if (pending.length === 0) return;
    const { store, tracker } = this;
    const [{ input, drawingsKey }] = pending;
    this.active.add(pending[0]);
    try {
      await this.pool.lend(async (browser, release) => {
        let done = 0;
        // The clip comes last, so that Chrome can be lent again while it is closed.
        for (const file of pending.toReversed()) {
          const renderer = await makeFile(file.loaded, file, {
            browser,
            stored: this.isKept(file) ? { store, key: drawingsKey } : undefined,
            check: file.check,
            warn: (message) => tracker.warn(input, message),
            progress: (drawn) => tracker.drawn(input, file.report.aspect, done + drawn),
            onDrawn: file === pending[0] ? release : undefined,
          });
          await store.putReceipt(file.path, file, renderer);
          tracker.record(finished(file, 'rendered', renderer));
          done += file.drawings;
        }
      });
    } finally {
      this.active.delete(pending[0]);
    }
    const isShared = [...this.active].some((other) => other.drawingsKey === drawingsKey);
    if (!isShared && pending.some((file) => this.isKept(file))) await store.finish(drawingsKey);
  }

  private isKept(file: PendingFile): boolean {
    if (file.still === 'cover') return false;
    const { film, settings } = file.loaded;
    const pixels = file.drawings * film.width * film.height * settings.scale ** 2;
    return this.keepsAll || pixels > SHORT_CLIP_PIXELS || (settings.quality === 'master' && file.drawings > 1);
  }
}
