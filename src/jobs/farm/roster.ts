import type { Redis } from 'ioredis';

/** What a worker tells the farm about itself. It expires unless it is renewed. */
export interface WorkerStatus {
  name: string;
  build: string;
  renderer: string;
  hardware: boolean;
  /** Drawings that the worker has traced, and their rate over the time that it has spent on jobs. */
  drawings: number;
  drawingsPerSecond: number;
  doing: string | null;
}

const ROSTER_KEY = 'dicereel:workers';
const workerKey = (name: string): string => `dicereel:worker:${name}`;

export async function announce(redis: Redis, status: WorkerStatus, seconds: number): Promise<void> {
  await redis.set(workerKey(status.name), JSON.stringify(status), 'PX', Math.round(seconds * 1000));
  await redis.sadd(ROSTER_KEY, status.name);
}

export async function withdraw(redis: Redis, name: string): Promise<void> {
  await redis.del(workerKey(name));
}

export async function liveWorkers(redis: Redis): Promise<WorkerStatus[]> {
  const names = (await redis.smembers(ROSTER_KEY)).sort();
  const found = names.length > 0 ? await redis.mget(names.map(workerKey)) : [];
  const expired = names.filter((_, at) => found[at] === null);
  if (expired.length > 0) await redis.srem(ROSTER_KEY, expired);
  return found.flatMap((json) => (json ? [JSON.parse(json)] : []));
}

const CLAIM_SECONDS = 24 * 3600;

/**
 * Whether this worker should draw part of a split film. The first to ask claims the film for its renderer, for as long
 * as a worker with that renderer lives. This only saves work: the store never mixes renderers in any case.
 */
export async function mayJoin(redis: Redis, manifestId: string, { renderer, build }: WorkerStatus): Promise<boolean> {
  const key = `dicereel:renderer:${manifestId}`;
  await redis.set(key, renderer, 'EX', CLAIM_SECONDS, 'NX');
  const claimed = await redis.get(key);
  if (claimed === renderer) return true;
  if ((await liveWorkers(redis)).some((other) => other.renderer === claimed && other.build === build)) return false;
  await redis.set(key, renderer, 'EX', CLAIM_SECONDS);
  return true;
}
