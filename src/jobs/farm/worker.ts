import { hostname } from 'node:os';
import { DelayedError, type Job, UnrecoverableError, WaitingError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { isSoftware } from '../../browser/backends.ts';
import type { BrowserPool } from '../../browser/browser-pool.ts';
import { InputError } from '../../core/errors.ts';
import { abortable } from '../../machine/abort.ts';
import { lockSeconds } from '../../machine/variables.ts';
import { DEFAULT_ENCODERS } from '../../media/exporters/index.ts';
import { requireEncoders } from '../../media/ffmpeg.ts';
import { buildId } from '../manifest.ts';
import { requireTestedGpu } from '../self-test/gpu.ts';
import type { Store } from '../store/store.ts';
import { queueOptions, taskSchema } from './jobs.ts';
import { connect } from './redis.ts';
import { announce, mayJoin, type WorkerStatus, withdraw } from './roster.ts';
import { queueStatuses } from './status.ts';
import { TaskRunner } from './task-runner.ts';

interface Log {
  note(message: string): void;
  warn(message: string): void;
}

const HEARTBEAT_MS = 1000;
/** How long a job is deferred when it is left to workers with another renderer. */
const DEFER_MS = 1000;
/** A job whose workers keep dying is given up after this many. */
const MAX_STALLS = 3;

/** Takes a few jobs at a time from its own build's queue, until it is stopped. */
export class FarmWorker {
  private readonly lockSeconds = lockSeconds();
  private readonly runner: TaskRunner;
  private readonly worker: Worker;
  private readonly timer: NodeJS.Timeout;
  private readonly foreignBuilds = new Set<string>();
  private readonly stopping = new AbortController();
  private secondsBusy = 0;
  private busySince = 0;
  private activeJobs = 0;

  /** Fails before it takes a job if Chrome or an encoder is missing, or its GPU draws wrongly. */
  static async start(url: string, store: Store, pool: BrowserPool, log: Log, maxJobs?: number): Promise<FarmWorker> {
    const redis = await connect(url, log.warn);
    try {
      const [{ renderer, jobs }] = await Promise.all([pool.open(maxJobs), requireEncoders(DEFAULT_ENCODERS)]);
      await requireTestedGpu(pool.all[0], log.note);
      const name = `${hostname()}-${process.pid}`;
      const self = {
        name,
        build: buildId(),
        renderer,
        hardware: !isSoftware(renderer),
        drawings: 0,
        drawingsPerSecond: 0,
        doing: null,
      };
      const worker = new FarmWorker(redis, store, pool, self, log, jobs);
      await worker.heartbeat();
      log.note(`Worker ${name} of dicereel ${self.build} is ready, on ${renderer}`);
      return worker;
    } catch (error) {
      redis.disconnect();
      pool.close();
      throw error;
    }
  }

  private constructor(
    private readonly redis: Redis,
    store: Store,
    private readonly pool: BrowserPool,
    private readonly self: WorkerStatus,
    private readonly log: Log,
    concurrency: number,
  ) {
    this.runner = new TaskRunner(store, pool);
    this.worker = new Worker(self.build, (job, token) => this.handleJob(job, token), {
      ...queueOptions(redis),
      concurrency,
      lockDuration: Math.round(this.lockSeconds * 1000),
      stalledInterval: Math.round((this.lockSeconds * 1000) / 3),
      maxStalledCount: MAX_STALLS,
      runRetryDelay: HEARTBEAT_MS,
    });
    this.worker.on('error', ({ message }) => redis.status === 'ready' && message && log.warn(message));
    this.timer = setInterval(() => this.heartbeat().catch(() => {}), HEARTBEAT_MS);
  }

  /** Returns the jobs in progress to the queue. Their finished drawings stay in the store. */
  async stop(): Promise<void> {
    this.stopping.abort();
    clearInterval(this.timer);
    this.pool.close();
    await this.worker.close();
    await withdraw(this.redis, this.self.name);
  }

  private async handleJob(job: Job, token?: string): Promise<void> {
    const { data: task } = taskSchema.safeParse(job.data);
    if (!task) {
      this.log.warn(`Job ${job.id} is not one of dicereel's, and is refused.`);
      throw new UnrecoverableError('The job is malformed.');
    }
    if (task.shared && !(await mayJoin(this.redis, task.manifestId, this.self))) {
      await job.moveToDelayed(Date.now() + DEFER_MS, token);
      throw new DelayedError();
    }
    const what = task.range ? `drawings ${task.range.join('-')} of ${task.name}` : task.name;
    try {
      this.log.note(`Making ${what}`);
      if (this.activeJobs++ === 0) this.busySince = performance.now();
      const progress = (done: number, total: number): void => this.updateStatus(`${what}, ${done}/${total}`);
      await abortable(this.stopping.signal, () => this.runner.perform(task, progress));
      this.log.note(`Finished ${what}`);
    } catch (error) {
      if (this.stopping.signal.aborted) {
        this.log.note(`Handing back ${what}`);
        await job.moveToWait(token);
        throw new WaitingError();
      }
      this.log.warn(`${what}: ${(error as Error).message}`);
      throw error instanceof InputError ? new UnrecoverableError(error.message) : error;
    } finally {
      if (--this.activeJobs === 0) this.self.doing = null;
    }
  }

  private updateStatus(doing: string): void {
    this.stopping.signal.throwIfAborted();
    this.secondsBusy += (performance.now() - this.busySince) / 1000;
    this.busySince = performance.now();
    const drawings = this.pool.drawingsMade;
    Object.assign(this.self, { drawings, drawingsPerSecond: drawings / this.secondsBusy, doing });
  }

  private async heartbeat(): Promise<void> {
    if (this.redis.status !== 'ready') return;
    await announce(this.redis, this.self, this.lockSeconds);
    for (const { build, jobs } of await queueStatuses(this.redis, [this.self.build, ...this.foreignBuilds])) {
      if (jobs.waiting === 0) continue;
      this.foreignBuilds.add(build);
      this.log.warn(`Leaving the jobs of dicereel ${build} alone: this worker is another version, ${this.self.build}.`);
    }
  }
}
