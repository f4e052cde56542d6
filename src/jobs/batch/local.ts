import type { BrowserPool } from '../../browser/browser-pool.ts';
import { makeFile } from '../make-file.ts';
import type { LoadedManifest } from '../manifest.ts';
import type { Store } from '../store/store.ts';
import type { Order, PreparedScene } from './prepare.ts';
import { finished, type Tally } from './results.ts';

/** A clip of up to this many pixels, ten seconds at 1080x1920, is cheaper to draw again than to keep. */
const SHORT_CLIP_PIXELS = 120 * 1080 * 1920;

/** Makes a batch's files on this machine. */
export class LocalMaker {
  /** The first file of each scene in progress. Scenes may share drawings, which must outlast them all. */
  private readonly active = new Set<Order>();

  /** `keepsAll` if the store was named, and so must hold every drawing. */
  constructor(
    private readonly pool: BrowserPool,
    private readonly store: Store,
    private readonly keepsAll: boolean,
    private readonly tally: Tally,
  ) {}

  /** Makes the files of one scene. Its Chrome is free again while its clip is still being closed and checked. */
  async make({ loaded, orders }: PreparedScene): Promise<void> {
    if (orders.length === 0) return;
    const { store, tally } = this;
    const [{ input, drawingsKey }] = orders;
    this.active.add(orders[0]);
    try {
      await this.pool.lend(async (browser, release) => {
        let done = 0;
        // A cover comes first, since the clip opens on the same set, which is then already traced.
        for (const order of orders.toReversed()) {
          const renderer = await makeFile(loaded, order, {
            browser,
            stored: this.isKept(order, loaded) ? { store, key: drawingsKey } : undefined,
            check: order.check,
            progress: (drawn) => tally.drawn(input, done + drawn),
            onDrawn: order === orders[0] ? release : undefined,
          });
          await store.putReceipt(order.path, order, renderer);
          tally.settle(finished(order, 'rendered', renderer));
          done += order.drawings;
        }
      });
    } finally {
      this.active.delete(orders[0]);
    }
    const isShared = [...this.active].some((other) => other.drawingsKey === drawingsKey);
    if (!isShared && orders.some((order) => this.isKept(order, loaded))) await store.finish(drawingsKey);
  }

  private isKept(order: Order, { film, settings }: LoadedManifest): boolean {
    const pixels = order.drawings * film.width * film.height * settings.scale ** 2;
    return this.keepsAll || pixels > SHORT_CLIP_PIXELS || (settings.quality === 'master' && order.drawings > 1);
  }
}
