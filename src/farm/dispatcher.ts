import { copyFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { FlowProducer, type Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { writeWhole } from '../machine/whole-file.ts';
import { type BatchObserver, failed, finished, type Outcome, type Planned } from '../render/batch/plan.ts';
import { buildId } from '../render/reel.ts';
import type { Receipt, Store } from '../render/store/store.ts';
import { BUILDS_KEY, flowOf, jobId, openQueue, PREFIX, splitDrawings } from './jobs.ts';
import { connect } from './redis.ts';
import { liveWorkers } from './roster.ts';

const POLL_MS = 100;
const POLL_MS_A_SCENE = 5;
/** A shared folder may show another machine's file this much later. */
const SETTLE_MS = 60_000;

/** The batch's end of the farm: it queues reels, and copies each finished clip from the store to its place. */
export class Dispatcher {
  private readonly build = buildId();
  private readonly queue: Queue;
  private readonly flows: FlowProducer;
  private readonly completedAt = new Map<string, number>();
  private workers = 0;
  private hasWarned = false;

  static async connect(url: string, observer: BatchObserver): Promise<Dispatcher> {
    return new Dispatcher(await connect(url, observer.warn), observer);
  }

  private constructor(
    private readonly redis: Redis,
    private readonly observer: BatchObserver,
  ) {
    this.queue = openQueue(redis, this.build);
    this.flows = new FlowProducer({ connection: redis, prefix: PREFIX }).on('error', () => {});
  }

  /** Safe to repeat: a clip that is queued, or waits in the store, is not queued again. */
  async dispatch(scenes: Planned[], store: Store, detach = false): Promise<void> {
    if (scenes.length === 0) return;
    await this.countWorkers();
    for (const planned of scenes) {
      if (!(await store.getReceipt(store.clipPath(planned.reel), planned.reel)))
        await this.enqueue(planned, scenes.length);
    }
    if (!detach) return this.follow(scenes, store);
    for (const { input, report } of scenes) this.observer.settled({ input, status: 'queued', ...report });
  }

  async close(): Promise<void> {
    await Promise.all([this.queue.close(), this.flows.close()]);
    this.redis.disconnect();
  }

  private async countWorkers(): Promise<void> {
    const live = await liveWorkers(this.redis);
    this.workers = live.filter(({ build }) => build === this.build).length;
    if (this.workers === 0 && !this.hasWarned) {
      const others =
        live.length > 0
          ? ` Those that are have another version: ${[...new Set(live.map(({ build }) => build))].join(', ')}.`
          : '';
      this.observer.warn(`No worker of dicereel ${this.build} is running, so the jobs will wait for one.${others}`);
    }
    this.hasWarned = this.workers === 0;
  }

  private async enqueue({ reel, output, report }: Planned, scenes: number): Promise<void> {
    await this.redis.sadd(BUILDS_KEY, this.build);
    const state = await this.queue.getJobState(jobId(reel));
    // BullMQ ignores a job whose id it knows, even one long finished.
    if (state === 'completed' || state === 'failed') await this.queue.remove(jobId(reel));
    else if (state !== 'unknown') return;
    this.completedAt.delete(reel);
    await this.flows.add(
      flowOf(this.build, reel, basename(output), splitDrawings(report.drawings, this.workers / scenes)),
    );
  }

  private async follow(scenes: Planned[], store: Store): Promise<void> {
    const waiting = new Set(scenes);
    const sum = (some: Planned[], count: (planned: Planned) => number): number =>
      some.reduce((all, one) => all + count(one), 0);
    const total = sum(scenes, ({ report }) => report.drawings);
    let shown = -1;
    while (waiting.size > 0) {
      for (const planned of waiting) {
        const outcome = await this.look(planned, store, waiting.size).catch((error) => failed(planned.input, error));
        if (!outcome) continue;
        waiting.delete(planned);
        this.observer.settled(outcome);
        // Two scenes may be alike in all but their names.
        if (outcome.status === 'rendered' && ![...waiting].some(({ reel }) => reel === planned.reel))
          store.forgetReel(planned.reel);
      }
      const done =
        total -
        sum(
          [...waiting],
          ({ shoot, report }) => report.drawings - Math.max(0, ...store.shelves(shoot).map(({ count }) => count)),
        );
      if (done > shown) this.observer.progress(done, total);
      shown = Math.max(shown, done);
      if (waiting.size > 0) await Promise.all([this.countWorkers(), delay(POLL_MS + POLL_MS_A_SCENE * waiting.size)]);
    }
  }

  /** The store says what is finished; Redis only says what has failed, or has been forgotten in a restart. */
  private async look(planned: Planned, store: Store, scenes: number): Promise<Outcome | undefined> {
    const { reel, input } = planned;
    const state = await this.queue.getJobState(jobId(reel));
    const receipt = await store.getReceipt(store.clipPath(reel), reel);
    if (receipt) return this.collect(planned, receipt, store);
    if (state === 'failed') return { input, status: 'failed', error: await this.reasonFor(reel) };
    if (state === 'unknown') await this.enqueue(planned, scenes);
    if (state !== 'completed') return undefined;
    if (!this.completedAt.has(reel)) this.completedAt.set(reel, Date.now());
    if (Date.now() - (this.completedAt.get(reel) as number) < SETTLE_MS) return undefined;
    return {
      input,
      status: 'failed',
      error: `A worker finished it, but its clip is not whole in ${store.folder}. Run the batch again.`,
    };
  }

  private async collect(planned: Planned, { renderer }: Receipt, store: Store): Promise<Outcome> {
    await writeWhole(planned.output, (part) => copyFile(store.clipPath(planned.reel), part));
    await store.putReceipt(planned.output, planned.reel, renderer);
    return finished(planned, 'rendered', renderer);
  }

  /** A parent only knows that a range failed; the range knows why. */
  private async reasonFor(reel: string): Promise<string> {
    const reason = (await this.queue.getJob(jobId(reel)))?.failedReason ?? 'Its job failed.';
    const child = /^child \S*:([^:\s]+) failed/.exec(reason)?.[1];
    return (child && (await this.queue.getJob(child))?.failedReason) || reason;
  }
}
