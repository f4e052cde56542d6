import { dirname } from 'node:path';
import { ensureWritable } from '../../machine/atomic-write.ts';
import { type InputFile, protectInputs } from '../../machine/overwrite.ts';
import type { ClipFormat } from '../../media/clip-formats.ts';
import { suffixOf } from '../../scene/aspect.ts';
import { jobsByAspect } from '../aspects.ts';
import { inputsOf } from '../input-files.ts';
import { type Job, located } from '../job.ts';
import type { OutputOptions } from '../options.ts';
import { checkStillTimes, defaultFormat, type Output, outputsFor, pathsAtRisk } from '../outputs.ts';
import { planJob } from '../plan-job.ts';
import { type Entry, refuseCollisions } from './inputs.ts';
import type { BatchTracker } from './results.ts';

export interface FileOptions extends Pick<OutputOptions, 'at' | 'cover' | 'check' | 'recipe' | 'force' | 'maxMb'> {
  format?: ClipFormat;
}

/** A scene, in one of its aspects, that has passed every check that needs no throw. Its plan is not kept, since a batch may have thousands. */
export interface CheckedScene {
  input: string;
  stem: string;
  job: Job;
  files: Output[];
  /** How many drawings its files need in all. */
  drawings: number;
}

/** Checks every scene, and fails those that are wrong. Refuses the whole batch if an output would replace an input. */
export async function checkEntries(
  entries: Entry[],
  options: FileOptions,
  tracker: BatchTracker,
): Promise<CheckedScene[]> {
  /** What all the scenes read, the failed ones too. */
  const inputs = new Map<string, InputFile>();
  const protect = (files: InputFile[]): void => {
    for (const file of files) if (!inputs.has(file.path)) inputs.set(file.path, file);
  };
  async function checkFilm(input: string, job: Job, name: string): Promise<CheckedScene> {
    const stem = name + (job.aspect ? suffixOf(job.aspect) : '');
    const { at, cover, format = defaultFormat(job) } = options;
    const files = outputsFor(job, { at, cover, out: at ? `${dirname(stem)}/` : `${stem}.${format}` });
    const { plan, warnings, sizeLimit } = await located(job, () => planJob(job, files[0].format, options.maxMb));
    checkStillTimes(files, job, plan.frames);
    ensureWritable(files[0].path);
    const whole = Math.ceil(plan.frames / job.scene.film.hold);
    const drawings = files.reduce((sum, { still }) => sum + (still === undefined ? whole : 1), 0);
    return { input, stem, job: { ...job, warnings, sizeLimit }, files, drawings };
  }
  async function check({ input, stem, sources, read, likelyInputs }: Entry): Promise<CheckedScene[]> {
    protect(sources);
    const job = await read().catch((error) => {
      protect(likelyInputs());
      throw error;
    });
    protect(inputsOf(job));
    const films: CheckedScene[] = [];
    for (const one of jobsByAspect(job)) films.push(await checkFilm(input, one, stem));
    tracker.register(input, films);
    return films;
  }
  const valid: CheckedScene[] = [];
  for (const entry of entries) valid.push(...((await tracker.attempt(entry.input, () => check(entry))) ?? []));
  refuseCollisions(valid);
  const outputs = valid.flatMap(({ job, files }) => files.flatMap((file) => pathsAtRisk(file, job, options)));
  protectInputs([...inputs.values()], outputs);
  return valid;
}
