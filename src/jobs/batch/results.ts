import { setImmediate } from 'node:timers/promises';
import { isSoftware } from '../../browser/backends.ts';
import { MemoryError } from '../../browser/memory.ts';
import { MachineError } from '../../core/errors.ts';
import { leastBy } from '../../core/least.ts';
import type { RenderReport } from '../../core/report.ts';
import type { Observer } from '../job.ts';
import { hasRecipeName } from '../recipe/recipe-file.ts';
import type { FilmReport } from '../report.ts';

/** One scene's line in `dicereel batch --json`. */
export interface SceneResult extends Partial<RenderReport> {
  input: string;
  status: 'rendered' | 'skipped' | 'failed' | 'queued';
  error?: string;
}

interface BatchObserver extends Observer {
  onResult(result: SceneResult): void;
}

/** A scene with several files has the status that comes first here. */
const PRECEDENCE = ['failed', 'queued', 'rendered', 'skipped'];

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

/** Merges the files' results into one for each scene, and their progress into one count for the batch. */
export class BatchTracker {
  /** The results of the scenes that have ended, by input. */
  readonly results = new Map<string, SceneResult>();
  private readonly partial = new Map<string, SceneResult[]>();
  /** By scene: how many drawings it needs, and how many of them are done. */
  private readonly drawings = new Map<string, { done: number; of: number }>();
  private done = 0;
  private total = 0;

  constructor(readonly observer: BatchObserver) {}

  expect(scenes: { input: string; drawings: number }[]): void {
    for (const { input, drawings } of scenes) this.drawings.set(input, { done: 0, of: drawings });
    this.total = scenes.reduce((sum, { drawings }) => sum + drawings, 0);
    if (this.total > 0) this.observer.progress(0, this.total);
  }

  /** Records that a scene has at least this many of its drawings. */
  drawn(input: string, done: number): void {
    const count = this.drawings.get(input);
    if (!count || Math.min(done, count.of) <= count.done) return;
    this.done += Math.min(done, count.of) - count.done;
    count.done = Math.min(done, count.of);
    this.observer.progress(this.done, this.total);
  }

  /** Records the result of one file. A failure fails its whole scene. */
  record(file: SceneResult): void {
    const { input } = file;
    if (this.results.has(input)) return;
    const files = [...(this.partial.get(input) ?? []), file];
    this.partial.set(input, files);
    if (files.length < (file.outputs ?? []).filter((path) => !hasRecipeName(path)).length) return;
    this.partial.delete(input);
    const result = leastBy(files, ({ status }) => PRECEDENCE.indexOf(status));
    this.results.set(input, result);
    if (file.status !== 'queued') this.drawn(input, Infinity);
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
