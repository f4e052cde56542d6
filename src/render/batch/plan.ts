import { setImmediate } from 'node:timers/promises';
import { isSoftware } from '../../chrome/backends.ts';
import { MachineError } from '../../core/errors.ts';
import type { RenderReport } from '../../core/report.ts';
import { sha256 } from '../../machine/hash.ts';
import { makeRoomFor } from '../../machine/whole-file.ts';
import type { ClipFormat } from '../../media/formats.ts';
import { checkJob } from '../check-job.ts';
import { located, type Observer } from '../job.ts';
import { defaultFormat } from '../outputs.ts';
import { reelOf, shootId } from '../reel.ts';
import { simulate } from '../render.ts';
import type { Store } from '../store/store.ts';
import type { Entry } from './inputs.ts';

/** One scene's line in `dicereel batch --json`. */
export interface Outcome extends Partial<RenderReport> {
  input: string;
  status: 'rendered' | 'skipped' | 'failed' | 'queued';
  error?: string;
}

/** A scene that is valid and simulated, and whose reel is in the store. Only this much stays in memory. */
export interface Planned {
  input: string;
  output: string;
  reel: string;
  shoot: string;
  report: Omit<RenderReport, 'renderer' | 'hardware'>;
}

export interface BatchObserver extends Observer {
  settled(outcome: Outcome): void;
}

export interface PlanOptions {
  format?: ClipFormat;
  force?: boolean;
  recipe?: boolean;
}

export const finished = ({ input, report }: Planned, status: Outcome['status'], renderer: string): Outcome => ({
  input,
  status,
  ...report,
  renderer,
  hardware: !isSoftware(renderer),
});

/** What the machine lacks would fail every scene alike, so it ends the batch. */
export function failed(input: string, error: unknown): Outcome {
  if (error instanceof MachineError) throw error;
  return { input, status: 'failed', error: (error as Error).message };
}

async function plan(
  { input, stem, read }: Entry,
  store: Store,
  options: PlanOptions,
  observer: BatchObserver,
): Promise<Planned | Outcome> {
  const job = await read();
  const format = options.format ?? defaultFormat(job);
  const output = `${stem}.${format}`;
  const take = await located(job, async () => {
    await checkJob(job, format);
    return simulate(job, { warn: (message) => observer.warn(`${input}: ${message}`) });
  });
  makeRoomFor(output);
  const loaded = await reelOf(take, format, options.recipe !== false);
  const { reel } = loaded;
  const json = JSON.stringify(reel);
  const { frames, drawings, report } = take.film;
  const planned: Planned = {
    input,
    output,
    reel: sha256(json),
    shoot: shootId(reel),
    report: { ...report, outputs: [output], frames, drawings: drawings.length },
  };
  if (options.force) {
    store.forgetDrawings(planned.shoot);
    store.forgetClip(planned.reel);
  } else {
    const receipt = await store.getReceipt(output, planned.reel);
    if (receipt) return finished(planned, 'skipped', receipt.renderer);
  }
  await store.putReel(planned.reel, json, loaded);
  return planned;
}

/** Validates and simulates every scene, settles those that are wrong or unchanged, and gives the rest. */
export async function planBatch(
  entries: Entry[],
  store: Store,
  options: PlanOptions,
  observer: BatchObserver,
): Promise<Planned[]> {
  const toDraw: Planned[] = [];
  for (const entry of entries) {
    const result = await plan(entry, store, options, observer).catch((error) => failed(entry.input, error));
    if ('status' in result) observer.settled(result);
    else toDraw.push(result);
    // Lets a signal through between scenes that never wait for anything.
    await setImmediate();
  }
  return toDraw;
}
