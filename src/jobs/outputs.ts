import { statSync } from 'node:fs';
import { dirname, extname, join, parse } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Film } from '../core/film.ts';
import { CLIP_FORMATS, type ClipFormat } from '../media/clip-formats.ts';
import { EXPORTERS, type OutputFormat } from '../media/exporters/index.ts';
import { isOurJpeg } from '../media/exporters/jpeg.ts';
import { framesIn } from '../media/exporters/sequence.ts';
import { isTransparent, type Job } from './job.ts';
import type { DrawingRange, OutputOptions, StillTime } from './options.ts';
import { recipePathOf } from './recipe/recipe-file.ts';

/** What is made of a film. */
export interface OutputKind {
  format: OutputFormat;
  /** What it shows, if it is not a clip. */
  still?: StillTime | 'cover';
}

/** One file that is asked for, or one folder of frames. */
export interface Output extends OutputKind {
  path: string;
  /** It is named after the job, and not by `-o`. For a sequence, its frames are. */
  hasDefaultName?: boolean;
  /** For a clip that gets no cover: the one that an earlier run left under that name. */
  earlierCover?: string;
}

export const DEFAULT_FOLDER = 'renders';
const ENDS_IN_SLASH = /[/\\]$/;

/** Whether `-o` gives the folder of stills or frames, and not a file. */
export const namesFolder = (out: string): boolean =>
  ENDS_IN_SLASH.test(out) || !/^\.[a-z]\w{2,3}$/i.test(extname(out)) || isFolder(out);

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

export const defaultFormat = (job: Job): ClipFormat =>
  isTransparent(job) || job.hasTransparentFootage ? 'mov' : 'mp4';

function formatOf(out: string): OutputFormat {
  if (ENDS_IN_SLASH.test(out)) return 'sequence';
  const extension = extname(out).slice(1).toLowerCase();
  const format = [...CLIP_FORMATS, 'wav' as const].find((name) => name === extension);
  if (format) return format;
  throw new InputError(
    `-o ${out} names no format. End it in .mp4, .mov, .webm, .gif or .wav, ` +
      'or in / for a PNG sequence; for one PNG, add --at rest.',
  );
}

function clipOf(job: Job, out?: string): Output {
  const path = out ?? join(DEFAULT_FOLDER, `${job.name}.${defaultFormat(job)}`);
  const format = formatOf(path);
  return { path, format, hasDefaultName: out === undefined || format === 'sequence' };
}

/** A single still may name its file; otherwise `out` is a folder. */
function stillsOf({ name }: Job, times: StillTime[], out = DEFAULT_FOLDER): Output[] {
  if (!namesFolder(out)) {
    if (/\.png$/i.test(out) && times.length === 1) return [{ path: out, format: 'png', still: times[0] }];
    const remedy = times.length === 1 ? 'End it in .png' : `For ${times.length} stills, name a folder`;
    throw new InputError(`-o ${out} does not suit --at, which writes a PNG file for each time. ${remedy}.`);
  }
  const pathOf = (time: StillTime): string => join(out, `${name}-${time === 'rest' ? time : `${time}s`}.png`);
  return times.map((still) => ({ path: pathOf(still), format: 'png', still, hasDefaultName: true }));
}

/** Beside a clip, a cover takes the clip's name; beside stills and frames, the scene's. */
function coverOf(job: Job, { path, format, still, hasDefaultName }: Output): Output {
  const folder = format === 'sequence' ? path : dirname(path);
  const name = format === 'sequence' || still !== undefined ? job.name : parse(path).name;
  return {
    path: join(folder, `${name}-cover.jpg`),
    format: 'jpg',
    still: 'cover',
    hasDefaultName: hasDefaultName || still !== undefined,
  };
}

/** A job's clip or its stills, and then its cover. */
export function outputsFor(job: Job, { out, at, cover }: OutputOptions): Output[] {
  const outputs = at ? stillsOf(job, [...new Set(at)], out) : [clipOf(job, out)];
  const [first] = outputs;
  const beside = coverOf(job, first);
  if (cover) return [...outputs, beside];
  const isClip = CLIP_FORMATS.some((format) => format === first.format);
  return isClip && isOurJpeg(beside.path) ? [{ ...first, earlierCover: beside.path }] : outputs;
}

/** Refuses a still whose time is outside a film of this many frames. */
export function checkStillTimes(outputs: Output[], { scene: { film } }: Job, frames: number): void {
  const seconds = film.duration ?? frames / film.fps;
  for (const { still } of outputs) {
    if (typeof still !== 'number' || (still >= 0 && still <= seconds)) continue;
    throw new InputError(`--at ${still} is outside the clip. Use 0 to ${Number(seconds.toFixed(3))} seconds, or rest.`);
  }
}

/** The frame that a still shows; undefined for a clip. `rest` is the last frame, unless the film names a drawing. */
export function frameOf(
  { still }: OutputKind,
  { fps, frames, hold, restDrawing, coverDrawing }: Film,
): number | undefined {
  if (still === undefined) return undefined;
  if (still === 'cover') return coverDrawing * hold;
  if (still === 'rest') return restDrawing === undefined ? frames - 1 : restDrawing * hold;
  // A time typed as 0.083 or 0.0833 means the frame that starts at 1/12 s.
  return Math.min(Math.floor((still + 0.0005) * fps), frames - 1);
}

/** The drawings that an output is made of. */
export function drawingsOf(kind: OutputKind, film: Film): number[] {
  const frame = frameOf(kind, film);
  if (frame !== undefined) return [Math.floor(frame / film.hold)];
  return EXPORTERS[kind.format].holds.pictures ? [...film.drawings.keys()] : [];
}

/** A range may run past the end, so that a scheduler can cut every film into equal parts. */
export const drawingsIn = ([first, last]: DrawingRange, film: Film): number[] =>
  [...film.drawings.keys()].slice(first, last + 1);

/** Where a clip that fails its frame check is kept. */
export const failedPathOf = (path: string): string => path.replace(/\.[^.]*$/, '.failed$&');

/** Where the cover of a clip that was replaced is kept. */
export const oldPathOf = (path: string): string => path.replace(/\.[^.]*$/, '.old$&');

/** Every path that writing an output may replace or remove. */
export function pathsAtRisk(
  { path, format, earlierCover }: Output,
  { name }: Job,
  { check = true }: OutputOptions,
): string[] {
  if (format === 'sequence') return framesIn(path, name);
  const covers = earlierCover ? [earlierCover, oldPathOf(earlierCover)] : [];
  if (!EXPORTERS[format].isChecked) return [path, ...covers];
  const clips = check ? [path, failedPathOf(path)] : [path];
  return [...clips, ...clips.map(recipePathOf), ...covers];
}
