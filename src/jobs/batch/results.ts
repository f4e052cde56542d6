import { setImmediate } from 'node:timers/promises';
import { isSoftware } from '../../browser/backends.ts';
import { MemoryError } from '../../browser/memory.ts';
import { MachineError } from '../../core/errors.ts';
import { leastBy } from '../../core/least.ts';
import type { RenderReport } from '../../core/report.ts';
import { joinedReport } from '../aspects.ts';
import type { Job, Observer } from '../job.ts';
import type { FilmReport } from '../report.ts';

/** One scene's line in `dicereel batch --json`. */
export interface SceneResult extends Partial<Omit<RenderReport, 'aspects'>> {
  input: string;
  status: 'rendered' | 'skipped' | 'failed' | 'queued';
  error?: string;
  aspects?: SceneResult[];
}

/** A scene in one of its aspects. */
interface CheckedFilm {
  input: string;
  job: Job;
  files: unknown[];
  drawings: number;
}

interface BatchObserver extends Observer {
  onResult(result: SceneResult): void;
}

/** A scene with several files has the status that comes first here. */
const PRECEDENCE = ['failed', 'queued', 'rendered', 'skipped'];
const worstOf = (files: SceneResult[]): SceneResult => leastBy(files, ({ status }) => PRECEDENCE.indexOf(status));

export const finished = (
  { input, report }: { input: string; report: FilmReport },
  status: SceneResult['status'],
  renderer: string,
): SceneResult => ({ input, status, ...report, renderer, hardware: !isSoftware(renderer) });

/** A scene's failure as its result. A missing program would fail every scene, so it ends the batch instead. */
export function failed(input: string, error: unknown): SceneResult {
  if (error instanceof MachineError && !(error instanceof MemoryError)) throw error;
  return { input, status: 'failed', error: (error as Error).message };
}

const filmKey = (input: string, aspect = ''): string => `${aspect} ${input}`;

/** Merges the files' results into one for each scene, and their progress into one count for the batch. */
export class BatchTracker {
  /** The results of the scenes that have ended, by input. */
  readonly results = new Map<string, SceneResult>();
  /** By input, for the other scenes: their aspects, how many files they have, and the results of those that are done. */
  private readonly partial = new Map<string, { aspects: (string | undefined)[]; count: number; done: SceneResult[] }>();
  /** By film: how many drawings it needs, and how many of them are done. */
  private readonly drawings = new Map<string, { done: number; of: number }>();
  private done = 0;
  private total = 0;

  constructor(readonly observer: BatchObserver) {}

  /** Says which files a scene has. */
  register(input: string, films: CheckedFilm[]): void {
    const count = films.reduce((sum, { files }) => sum + files.length, 0);
    this.partial.set(input, { aspects: films.map(({ job }) => job.aspect), count, done: [] });
  }

  /** Says which films are to be drawn. */
  expect(films: CheckedFilm[]): void {
    for (const { input, job, drawings } of films)
      this.drawings.set(filmKey(input, job.aspect), { done: 0, of: drawings });
    this.total = films.reduce((sum, { drawings }) => sum + drawings, 0);
    if (this.total > 0) this.observer.progress(0, this.total);
  }

  /** Records that a film has at least this many of its drawings. */
  drawn(input: string, aspect: string | undefined, done: number): void {
    const count = this.drawings.get(filmKey(input, aspect));
    if (!count || Math.min(done, count.of) <= count.done) return;
    this.done += Math.min(done, count.of) - count.done;
    count.done = Math.min(done, count.of);
    this.observer.progress(this.done, this.total);
  }

  /** Records the result of one file. A failure fails its whole scene. */
  record(file: SceneResult): void {
    const { input } = file;
    if (this.results.has(input)) return;
    const { aspects = [], count = 0, done = [] } = this.partial.get(input) ?? {};
    if (file.status !== 'failed' && done.push(file) < count) return;
    this.partial.delete(input);
    const films = (): SceneResult[] => aspects.map((aspect) => worstOf(done.filter((one) => one.aspect === aspect)));
    const result = file.status === 'failed' ? file : { ...joinedReport(films()), status: worstOf(done).status };
    this.results.set(input, result);
    if (file.status !== 'queued') for (const aspect of aspects) this.drawn(input, aspect, Infinity);
    this.observer.onResult(result);
  }

  /** Runs a step of one scene. An error fails that scene, and not the batch. */
  async attempt<T>(input: string, step: () => Promise<T>): Promise<T | undefined> {
    // Yields to the event loop, so that a signal is handled even if no scene waits for anything.
    await setImmediate();
    return step().catch((error) => void this.record(failed(input, error)));
  }

  warn(input: string, message: string): void {
    this.observer.warn(`${input}: ${message}`);
  }
}
