import { type FlowJob, Queue, type QueueOptions } from 'bullmq';
import type { Redis } from 'ioredis';
import * as z from 'zod';
import type { DrawingRange } from '../options.ts';

/** The Redis set that lists the builds. Each has its own queue, so a worker never takes another build's job. */
export const BUILDS_KEY = 'dicereel:builds';

/** BullMQ's check of the version needs INFO, which a hosted Redis often denies. */
export const queueOptions = (redis: Redis): Pick<QueueOptions, 'connection' | 'prefix' | 'skipVersionCheck'> => ({
  connection: redis,
  prefix: 'dicereel',
  skipVersionCheck: true,
});

export function openQueue(redis: Redis, build: string): Queue {
  // The connection reports its own errors.
  return new Queue(build, queueOptions(redis)).on('error', () => {});
}

/** A job names no path: only a hash, which the worker looks up in its own store and verifies. */
export const taskSchema = z.object({
  manifestId: z.string().regex(/^[0-9a-f]{64}$/),
  /** For logs and `status`. */
  name: z.string().max(300),
  /** With a range, the job only draws. Without, it makes the clip, and draws whatever the store lacks. */
  range: z.tuple([z.number().int().nonnegative(), z.number().int().nonnegative()]).optional(),
  /** The film is split among workers, which should then all have the same renderer. */
  shared: z.boolean(),
});

export type Task = z.output<typeof taskSchema>;

const DAY = 24 * 3600;
const JOB_OPTIONS = {
  attempts: 3,
  backoff: { type: 'fixed', delay: 1000 },
  removeOnComplete: { age: DAY, count: 10_000 },
  removeOnFail: { age: 7 * DAY },
};

const MAX_RANGE = 240;
const MIN_RANGE = 4;

/** Early drawings cost far more than late ones, so idle workers get two ranges each rather than one. */
export function splitDrawings(drawings: number, workersEach: number): DrawingRange[] {
  const forWorkers = workersEach > 1 ? Math.min(Math.ceil(2 * workersEach), Math.floor(drawings / MIN_RANGE)) : 1;
  const count = Math.max(forWorkers, Math.ceil(drawings / MAX_RANGE));
  const start = (range: number): number => Math.round((range * drawings) / count);
  return Array.from({ length: count }, (_, range) => [start(range), start(range + 1) - 1]);
}

export const jobId = (manifestId: string): string => `clip-${manifestId}`;

/** A clip's job, which waits for its ranges if it has several. */
export function flowOf(queueName: string, manifestId: string, name: string, ranges: DrawingRange[]): FlowJob {
  const task: Task = { manifestId, name: name.slice(-300), shared: ranges.length > 1 };
  const children = ranges.map((range) => ({
    name: 'range',
    queueName,
    data: { ...task, range },
    opts: { ...JOB_OPTIONS, failParentOnFailure: true },
  }));
  return {
    name: 'clip',
    queueName,
    data: task,
    opts: { ...JOB_OPTIONS, jobId: jobId(manifestId) },
    children: task.shared ? children : [],
  };
}
