/** How much work a machine takes on at once. */
export interface Capacity {
  /** Scenes or tasks in progress. */
  jobs: number;
  chromes: number;
  /** Worker threads that simulate throws. With none, the main thread does. */
  threads: number;
}

interface Machine {
  cores: number;
  hasGpu: boolean;
  /** How many renders its memory holds. */
  renders: number;
}

/** The cores that one Chrome and its encoder keep busy. A software renderer has threads of its own. */
const CORES_PER_CHROME = { gpu: 4, software: 8 };
const MAX_CHROMES = 8;

/** Each Chrome serves two jobs: one is drawn while the other is simulated, or its file is finished. */
export function capacityOf({ cores, hasGpu, renders }: Machine, asked?: number): Capacity {
  const byCores = Math.max(1, Math.floor(cores / CORES_PER_CHROME[hasGpu ? 'gpu' : 'software']));
  const jobs = asked ?? Math.min(2 * Math.min(byCores, MAX_CHROMES), renders);
  const chromes = Math.min(Math.ceil(jobs / 2), renders);
  return { jobs, chromes, threads: jobs > 2 ? Math.min(chromes, cores) : 0 };
}
