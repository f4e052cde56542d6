import { availableParallelism } from 'node:os';
import { currentSignal, onAbort } from '../machine/abort.ts';
import { isSoftware } from './backends.ts';
import { type BrowserOptions, BrowserRenderer } from './browser-renderer.ts';
import { type Capacity, capacityOf } from './capacity.ts';
import { rendersInMemory, type Workload } from './memory.ts';

/** What a pool is sized for if it cannot know what it will be sent. */
const DEFAULT_CLIP: Workload = {
  size: { width: 1080, height: 1920 },
  settings: { quality: 'final', scale: 1, dof: true },
  encodes: true,
};

/** Warm Chromes, each lent to one job at a time. Another is started only when all are busy. */
export class BrowserPool {
  readonly all: BrowserRenderer[];
  private readonly idle: BrowserRenderer[];
  private readonly waiting = new Set<(browser: BrowserRenderer) => void>();
  private size = 1;

  constructor(private readonly options: BrowserOptions) {
    this.all = [new BrowserRenderer(options)];
    this.idle = [...this.all];
  }

  /** Starts the first Chrome, and sizes the pool for what it draws with and for work as large as this. */
  async open(jobs?: number, work = DEFAULT_CLIP): Promise<Capacity & { renderer: string }> {
    const renderer = await this.all[0].open();
    const hasGpu = !isSoftware(renderer);
    const renders = rendersInMemory(work, !hasGpu);
    const capacity = capacityOf({ cores: availableParallelism(), hasGpu, renders }, jobs);
    this.size = capacity.chromes;
    return { ...capacity, renderer };
  }

  /** Lends a Chrome until `work` ends, or calls `release` to give it back sooner. */
  async lend<T>(work: (browser: BrowserRenderer, release: () => void) => Promise<T>): Promise<T> {
    if (this.idle.length === 0 && this.all.length < this.size) {
      this.idle.push(new BrowserRenderer(this.options));
      this.all.push(this.idle[0]);
    }
    const browser = this.idle.pop() ?? (await this.nextFree());
    let isLent = true;
    const release = (): void => {
      if (!isLent) return;
      isLent = false;
      const [next] = this.waiting;
      this.waiting.delete(next);
      if (next) next(browser);
      else this.idle.push(browser);
    };
    return work(browser, release).finally(release);
  }

  /** Waits in line, unless the work is aborted first. */
  private nextFree(): Promise<BrowserRenderer> {
    let stopListening: () => void;
    return new Promise<BrowserRenderer>((resolve, reject) => {
      const signal = currentSignal();
      this.waiting.add(resolve);
      stopListening = onAbort(() => this.waiting.delete(resolve) && reject(signal?.reason));
    }).finally(() => stopListening());
  }

  get drawingsMade(): number {
    return this.all.reduce((sum, { drawingsMade }) => sum + drawingsMade, 0);
  }

  /** Milliseconds by pass, over all the Chromes. */
  get passTimes(): Record<string, number> {
    const times: Record<string, number> = {};
    for (const [pass, ms] of this.all.flatMap(({ passTimes }) => Object.entries(passTimes)))
      times[pass] = ms + (times[pass] ?? 0);
    return times;
  }

  close(): void {
    this.size = 0;
    for (const browser of this.all) browser.close();
  }
}
