import { statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Film } from '../core/film.ts';
import type { Job } from './job.ts';

/** Seconds into the clip, or the dice at rest. */
export type Moment = number | 'rest';

export const DEFAULT_FOLDER = 'renders';
const LONGEST_TRACED_SIDE = 8192;

export function checkTracedSize({ scene, settings }: Job): void {
  const side = Math.max(scene.film.size.width, scene.film.size.height);
  if (side * settings.scale <= LONGEST_TRACED_SIDE) return;
  const most = Math.floor((LONGEST_TRACED_SIDE / side) * 100) / 100;
  throw new InputError(
    `--scale ${settings.scale} would trace over ${LONGEST_TRACED_SIDE} pixels a side. Use ${most} or less.`,
  );
}

export function checkClipSize({ scene }: Job): void {
  const { width, height } = scene.film.size;
  if (width % 2 === 0 && height % 2 === 0) return;
  const even = `${width + (width % 2)}x${height + (height % 2)}`;
  throw new InputError(
    `film.size ${width}x${height} has an odd side, which H.264 cannot hold. Use ${even}.`,
    'film.size',
  );
}

export function clipPath({ name }: Job, out = join(DEFAULT_FOLDER, `${name}.mp4`)): string {
  if (extname(out).toLowerCase() === '.mp4' && !/[/\\]$/.test(out)) return out;
  throw new InputError(`-o ${out} is not a format for a clip. End it in .mp4, or add --at rest for a PNG still.`);
}

/** A lone still may name its file; otherwise `out` is a folder. */
export function stillPaths({ name }: Job, moments: Moment[], out = DEFAULT_FOLDER): string[] {
  const isFolder = /[/\\]$/.test(out) || statSync(out, { throwIfNoEntry: false })?.isDirectory();
  const extension = isFolder ? '' : extname(out).toLowerCase();
  if (extension === '.png' && moments.length === 1) return [out];
  if (/^\.[a-z]\w{2,3}$/.test(extension)) {
    const remedy = moments.length === 1 ? 'End it in .png' : `For ${moments.length} stills, name a folder`;
    throw new InputError(`-o ${out} does not suit --at, which writes a PNG file for each time. ${remedy}.`);
  }
  return moments.map((moment) => join(out, `${name}-${moment === 'rest' ? moment : `${moment}s`}.png`));
}

export function checkMoment(moment: Moment, seconds: number): void {
  if (moment === 'rest' || (moment >= 0 && moment <= seconds)) return;
  const length = Number(seconds.toFixed(3));
  throw new InputError(`--at ${moment} is outside the clip. Use 0 to ${length} seconds, or rest.`);
}

/** The drawing that the clip shows at a moment. At rest is its last, when the camera and caption have arrived too. */
export function drawingAt({ fps, hold, frames }: Film, moment: Moment): number {
  // A time typed as 0.083 or 0.0833 means the frame that starts at 1/12 s.
  const frame = moment === 'rest' ? frames : Math.floor((moment + 0.0005) * fps);
  return Math.floor(Math.min(frame, frames - 1) / hold);
}
