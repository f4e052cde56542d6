import type { Redis } from 'ioredis';
import { BUILDS_KEY, openQueue } from './jobs.ts';
import { connect } from './redis.ts';
import { liveWorkers, type WorkerStatus } from './roster.ts';

type Counts = Record<'waiting' | 'active' | 'completed' | 'failed', number>;

interface QueueStatus {
  build: string;
  jobs: Counts;
  failures: { name: string; reason: string }[];
}

/** What `dicereel status --json` prints. `jobs` and `failures` sum up `queues`, of which each build has one. */
interface FarmStatus extends Omit<QueueStatus, 'build'> {
  queues: QueueStatus[];
  workers: WorkerStatus[];
}

const FAILURES_SHOWN = 10;

async function queueStatus(redis: Redis, build: string): Promise<QueueStatus> {
  const queue = openQueue(redis, build);
  try {
    const { active, completed, failed, ...others } = await queue.getJobCounts();
    const waiting = Object.values(others).reduce((sum, count) => sum + count, 0);
    const latest = await queue.getFailed(0, FAILURES_SHOWN - 1);
    const failures = latest.map((job) => ({ name: String(job.data?.name), reason: job.failedReason }));
    return { build, jobs: { waiting, active, completed, failed }, failures };
  } finally {
    await queue.close();
  }
}

export async function queueStatuses(redis: Redis, except: string[] = []): Promise<QueueStatus[]> {
  const builds = (await redis.smembers(BUILDS_KEY)).filter((build) => !except.includes(build));
  return Promise.all(builds.sort().map((build) => queueStatus(redis, build)));
}

export async function farmStatus(url: string): Promise<FarmStatus> {
  const redis = await connect(url);
  try {
    const queues = await queueStatuses(redis);
    const sum = (state: keyof Counts): number => queues.reduce((total, { jobs }) => total + jobs[state], 0);
    return {
      jobs: { waiting: sum('waiting'), active: sum('active'), completed: sum('completed'), failed: sum('failed') },
      failures: queues.flatMap(({ failures }) => failures),
      queues,
      workers: await liveWorkers(redis),
    };
  } finally {
    redis.disconnect();
  }
}
