import * as z from 'zod';
import { type BrowserOptions, BrowserRenderer } from '../browser/browser-renderer.ts';
import { InputError } from '../core/errors.ts';
import { DEBUG_VIEWS } from '../core/film.ts';
import type { RenderReport, RollReport } from '../core/report.ts';
import { abortable, onAbort, unlessAborted } from '../machine/abort.ts';
import { settingOf } from '../scene/read/settings.ts';
import { sourceFromData } from '../scene/read/source.ts';
import type { SceneInput } from '../scene/schema/scene.ts';
import type { RenderOptions, RollOptions, SceneOptions } from './api-options.ts';
import type { Job } from './job.ts';
import type { PictureOptions } from './options.ts';
import { jobFrom, readJob } from './read-job.ts';
import { renderJob } from './render.ts';
import { rollJob } from './roll.ts';

/** The same limits that the command line puts on these flags. */
const optionLimits = z.object({
  at: z
    .array(z.union([z.number(), z.literal('rest')]))
    .min(1)
    .optional(),
  cover: z.boolean().optional(),
  newSeed: z.boolean().optional(),
  scale: z.number().min(0.25).max(4).optional(),
  maxMb: z.number().min(0.01).max(1e6).optional(),
  band: z.number().int().positive().optional(),
  debug: z.enum(DEBUG_VIEWS).optional(),
});

const ignore = (): void => {};

function toJob(input: string | SceneInput, options: SceneOptions & PictureOptions): Promise<Job> {
  if (options.newSeed && options.set?.seed !== undefined)
    throw new InputError('The options newSeed and set.seed both give the seed. Leave one out.');
  const flags = Object.entries(options.set ?? {}).map(([key, value]) => settingOf('set', key, value));
  return unlessAborted(
    typeof input === 'string'
      ? readJob(input, flags, options)
      : jobFrom(sourceFromData(input, 'scene'), flags, options),
  );
}

/** Runs `work` with a renderer of these options. */
type Lender = (
  options: BrowserOptions,
  work: (browser: BrowserRenderer) => Promise<RenderReport>,
) => Promise<RenderReport>;

const withOwnBrowser: Lender = (options, work) => {
  const browser = new BrowserRenderer(options);
  const close = (): void => browser.close();
  return work(browser).finally(onAbort(close)).finally(close);
};

export async function renderScene(
  input: string | SceneInput,
  options: RenderOptions,
  lend = withOwnBrowser,
): Promise<RenderReport> {
  const { error } = optionLimits.safeParse(options);
  if (error)
    throw new InputError(
      error.issues.map(({ path, message }) => `The option ${String(path[0])}: ${message}`).join('\n'),
    );
  const { signal, onProgress, onWarning: warn = ignore } = options;
  const progress = (done: number, total: number): void => {
    onProgress?.(done, total);
    signal?.throwIfAborted();
  };
  return abortable(signal, async () => {
    const job = await toJob(input, options);
    return lend({ band: options.band, warn }, (browser) => renderJob(job, options, browser, { warn, progress }));
  });
}

export function rollScene(input: string | SceneInput, options: RollOptions): Promise<RollReport> {
  const { signal, poses = false, onWarning: warn = ignore } = options;
  return abortable(signal, async () => rollJob(await toJob(input, options), poses, { warn }));
}
