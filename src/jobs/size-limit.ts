import { InputError } from '../core/errors.ts';
import type { Film } from '../core/film.ts';
import { EXPORTERS, type OutputFormat } from '../media/exporters/index.ts';
import type { Scene } from '../scene/schema/scene.ts';

const MEGABYTE = 1e6;

/** How large a clip may be. */
export interface SizeLimit {
  bytes: number;
  /** The fraction of the film's grain that fits. */
  grain: number;
}

/** The limit that `--max-mb` or the format sets. Refuses one that this clip could not meet. */
export function sizeLimitOf(scene: Scene, frames: number, format: OutputFormat, maxMb?: number): SizeLimit | undefined {
  const { sizing } = EXPORTERS[format];
  if (!sizing) {
    if (maxMb === undefined) return undefined;
    throw new InputError('--max-mb is for an .mp4, a .webm or a .gif. Choose one of those, or leave it out.');
  }
  const { size, fps, hold } = scene.film;
  const shape = { ...size, fps, frames, hold: scene.over ? 1 : hold, hasSound: scene.sound !== false };
  const bytes = maxMb === undefined ? sizing.usualLimit?.(shape) : Math.floor(maxMb * MEGABYTE);
  if (bytes === undefined) return undefined;
  const least = sizing.leastBytes(shape);
  if (bytes >= least) return { bytes, grain: sizing.grainWithin(bytes, shape) };
  if (maxMb === undefined) return undefined;
  // A GIF is scaled down as it is, so only its length counts.
  const lowered = EXPORTERS[format].holds.sound ? '--duration or --size' : '--duration';
  throw new InputError(
    `--max-mb ${maxMb} is too little for ${(frames / fps).toFixed(1)} s of ${size.width}x${size.height} in a .${format}, ` +
      `which needs ${Math.ceil((100 * least) / MEGABYTE) / 100}. ` +
      `Raise it, or lower ${lowered}.`,
  );
}

/** The film with the grain that fits. With none it also loses its flicker, so that what stands still costs nothing. */
export function withinLimit(film: Film, limit?: SizeLimit): Film {
  if (!limit || limit.grain === 1) return film;
  const finish = { ...film.finish, grain: film.finish.grain * limit.grain };
  if (limit.grain > 0) return { ...film, finish };
  return { ...film, finish, drawings: film.drawings.map((drawing) => ({ ...drawing, flicker: 1, grain: 0 })) };
}
