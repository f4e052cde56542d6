import { Studio } from './chrome/studio.ts';
import type { RenderReport, RollReport } from './core/report.ts';
import { type Job, jobFrom, readJob, type View } from './render/job.ts';
import { type Order, renderJob } from './render/render.ts';
import { rollJob } from './render/roll.ts';
import { draftFromData } from './scene/read/draft.ts';
import { splitKey } from './scene/read/shape.ts';
import type { SceneInput } from './scene/schema/scene.ts';

export { DicereelError, InputError, MachineError, WorkError } from './core/errors.ts';
export type { RenderReport, RollReport, SceneInput };

export interface SceneOptions {
  /** Scene keys that beat the input's own: `{ seed: 'monday', 'dice.material': 'gem' }`. */
  set?: Record<string, unknown>;
  onWarning?(message: string): void;
}

export interface RenderOptions extends SceneOptions, Order, View {
  band?: number;
  onProgress?(done: number, total: number): void;
}

const ignore = (): void => {};

async function toJob(input: string | SceneInput, options: SceneOptions & View): Promise<Job> {
  const folder = process.cwd();
  const settings = Object.entries(options.set ?? {}).map(([key, value]) => ({
    key: splitKey(key),
    value,
    origin: 'set',
    folder,
  }));
  if (typeof input !== 'string') return jobFrom(draftFromData(input, 'scene'), settings, options);
  return readJob(input, settings, options, { warn: options.onWarning ?? ignore });
}

/** Renders a roll, a scene file or a scene's keys to a clip, or to stills with `at`. */
export async function render(input: string | SceneInput, options: RenderOptions = {}): Promise<RenderReport> {
  const job = await toJob(input, options);
  const observer = { warn: options.onWarning ?? ignore, progress: options.onProgress ?? ignore };
  const studio = new Studio({ band: options.band, warn: observer.warn });
  return renderJob(job, options, studio, observer).finally(() => studio.close());
}

/** Throws the dice without drawing them. Needs neither Chrome nor ffmpeg. */
export async function roll(
  input: string | SceneInput,
  options: SceneOptions & { poses?: boolean } = {},
): Promise<RollReport> {
  return rollJob(await toJob(input, options), options.poses ?? false, { warn: options.onWarning ?? ignore });
}
