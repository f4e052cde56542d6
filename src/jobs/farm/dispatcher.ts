import { copyFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { FlowProducer, type Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { moveFile, withTempFile } from '../../machine/atomic-write.ts';
import { EXPORTERS } from '../../media/exporters/index.ts';
import type { PendingFile } from '../batch/prepare.ts';
import { type BatchTracker, failed, finished, type SceneResult } from '../batch/results.ts';
import { deliverClip, FailedCheck, withoutOldCover } from '../deliver.ts';
import { buildId } from '../manifest.ts';
import type { Store } from '../store/store.ts';
import { BUILDS_KEY, flowOf, jobId, openQueue, queueOptions, splitDrawings } from './jobs.ts';
import { connect } from './redis.ts';
import { liveWorkers } from './roster.ts';

/** How often the store is polled for clips. */
const STORE_POLL_MS = 50;
/** How often Redis is asked about missing clips. Each costs a request, so a long batch asks less often. */
const REDIS_POLL_MS = 1000;
const REDIS_POLL_MS_PER_SCENE = 10;
/** A shared folder may show another machine's file this much later. */
const SHARED_FOLDER_LAG_MS = 60_000;

/** The batch's side of the farm: queues a job for each manifest, and copies finished clips out of the store. */
export class Dispatcher {
  private readonly build = buildId();
  private readonly queue: Queue;
  private readonly flows: FlowProducer;
  private readonly completedAt = new Map<string, number>();
  /** The files whose manifests are needed, and those of them that are queued. */
  private readonly unfinished = new Set<PendingFile>();
  private readonly waiting = new Set<PendingFile>();
  private isClosed = false;
  private workers = 0;
  private hasWarned = false;

  static async connect(url: string, tracker: BatchTracker): Promise<Dispatcher> {
    return new Dispatcher(await connect(url, tracker.observer.warn), tracker);
  }

  private constructor(
    private readonly redis: Redis,
    private readonly tracker: BatchTracker,
  ) {
    this.queue = openQueue(redis, this.build);
    this.flows = new FlowProducer(queueOptions(redis)).on('error', () => {});
  }

  /**
   * Queues the files that `produce` adds, and collects each as it is finished. `scenes` is how many there will be. Safe
   * to repeat: a clip that is queued, or waits in the store, is not queued again.
   */
  async dispatch(
    produce: (add: (files: PendingFile[]) => Promise<void>) => Promise<void>,
    store: Store,
    scenes: number,
    detach = false,
  ): Promise<void> {
    await this.countWorkers();
    let isProducing = true;
    const producing = produce(async (pending) => {
      for (const file of pending) {
        this.unfinished.add(file);
        await store.putManifest(file.manifestId, file.loaded, file);
        if (!(await store.workersReceipt(file.manifestId))) await this.enqueue(file, scenes);
        if (detach) this.tracker.record({ input: file.input, status: 'queued', ...file.report });
        else this.waiting.add(file);
      }
    }).finally(() => {
      isProducing = false;
    });
    await Promise.all([producing, detach || this.collectAll(store, () => isProducing)]);
  }

  async close(): Promise<void> {
    this.isClosed = true;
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
      this.tracker.observer.warn(
        `No worker of dicereel ${this.build} is running, so the jobs will wait for one.${others}`,
      );
    }
    this.hasWarned = this.workers === 0;
  }

  private async enqueue({ manifestId, path, drawings }: PendingFile, scenes: number): Promise<void> {
    await this.redis.sadd(BUILDS_KEY, this.build);
    const state = await this.queue.getJobState(jobId(manifestId));
    // BullMQ ignores a job whose id it knows, even one long finished.
    if (state === 'completed' || state === 'failed') await this.forget(jobId(manifestId));
    else if (state !== 'unknown') return;
    this.completedAt.delete(manifestId);
    await this.flows.add(
      flowOf(this.build, manifestId, basename(path), splitDrawings(drawings, this.workers / scenes)),
    );
  }

  private async forget(id: string): Promise<void> {
    // BullMQ removes nothing while a range is still being drawn. The ranges then stay, and their drawings are reused.
    if (!(await this.queue.remove(id))) await this.queue.remove(id, { removeChildren: false });
  }

  /** The store says what is finished; Redis only says what has failed, or has been forgotten in a restart. */
  private async collectAll(store: Store, isProducing: () => boolean): Promise<void> {
    const { waiting, unfinished, tracker } = this;
    let nextRedisPoll = 0;
    while (!this.isClosed && (isProducing() || waiting.size > 0)) {
      const pollsRedis = performance.now() >= nextRedisPoll;
      if (pollsRedis) await this.countWorkers();
      for (const file of [...waiting]) {
        let collected: SceneResult | undefined;
        let result: SceneResult | undefined;
        try {
          collected = await this.collect(file, store);
          result = collected ?? (pollsRedis ? await this.checkJob(file, store, waiting.size) : undefined);
        } catch (error) {
          result = failed(file.input, error);
        }
        if (pollsRedis)
          tracker.drawn(
            file.input,
            file.report.aspect,
            Math.max(0, ...store.caches(file.drawingsKey).map(({ count }) => count)),
          );
        if (!result) continue;
        waiting.delete(file);
        unfinished.delete(file);
        tracker.record(result);
        // Scenes that differ only in name share a manifest, so it is kept for the last of them.
        if (collected && ![...unfinished].some(({ manifestId }) => manifestId === file.manifestId))
          store.forgetManifest(file.manifestId);
      }
      if (pollsRedis) nextRedisPoll = performance.now() + REDIS_POLL_MS + REDIS_POLL_MS_PER_SCENE * waiting.size;
      if (isProducing() || waiting.size > 0) await delay(STORE_POLL_MS + waiting.size);
    }
  }

  private async collect(file: PendingFile, store: Store): Promise<SceneResult | undefined> {
    const receipt = await store.workersReceipt(file.manifestId);
    if (!receipt) return undefined;
    const { path, format, check, loaded } = file;
    const copy = async (part: string): Promise<void> => {
      await copyFile(store.clipPath(file.manifestId), part);
      if (!EXPORTERS[format].isChecked) return moveFile(part, path);
      await deliverClip(part, path, { faults: check ? receipt.faults : undefined, recipe: receipt.recipe });
    };
    try {
      await withoutOldCover(file, loaded.manifest.recipe, () => withTempFile(path, copy));
    } catch (error) {
      // The worker's copy is then given up, so that the next run makes the clip again.
      if (error instanceof FailedCheck) return failed(file.input, error);
      throw error;
    }
    await store.putReceipt(file.path, file, receipt.renderer);
    return finished(file, 'rendered', receipt.renderer);
  }

  /** For a clip that is not in the store: gives its failure, if any, and queues it again if Redis has lost its job. */
  private async checkJob(file: PendingFile, store: Store, scenes: number): Promise<SceneResult | undefined> {
    const { manifestId, input } = file;
    const state = await this.queue.getJobState(jobId(manifestId));
    if (state === 'failed') return { input, status: 'failed', error: await this.reasonFor(manifestId) };
    if (state === 'unknown') await this.enqueue(file, scenes);
    if (state !== 'completed') return undefined;
    const since = this.completedAt.get(manifestId) ?? Date.now();
    this.completedAt.set(manifestId, since);
    if (Date.now() - since < SHARED_FOLDER_LAG_MS) return undefined;
    const error = `A worker finished it, but its clip is missing or damaged in ${store.folder}. Run the batch again.`;
    return { input, status: 'failed', error };
  }

  /** Why a clip's job failed. If one of its ranges failed, only that range's job has the reason. */
  private async reasonFor(manifestId: string): Promise<string> {
    const reason = (await this.queue.getJob(jobId(manifestId)))?.failedReason ?? 'Its job failed.';
    const child = /^child \S*:([^:\s]+) failed/.exec(reason)?.[1];
    return (child && (await this.queue.getJob(child))?.failedReason) || reason;
  }
}
