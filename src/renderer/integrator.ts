import type { Setup, SilentFilm } from '../core/film.ts';
import { GROUND_MAP_SIZE } from '../core/shader-constants.ts';
import type { Area } from './gl/area.ts';
import type { Target } from './gl/target.ts';

/** Linear, with premultiplied coverage. */
export interface Radiance {
  picture: Target;
  /** The picture is empty outside these; left out if it may be full. */
  regions?: Area[];
}

/** Turns one of a film's setups into radiance. All that comes after, from the bloom to the caption, is in post/. */
export interface Integrator {
  /** The result depends on no earlier call, and is valid until the next. The setup's textures are already loaded. */
  integrate(setup: number): Promise<Radiance>;
}

export const GROUND_MAP = { width: GROUND_MAP_SIZE, height: GROUND_MAP_SIZE };

/** Equal for setups in which the set looks the same. */
export const viewKey = ({ camera, lights }: Setup): string => JSON.stringify([camera, lights]);

/** Gives a function that counts those of `setups` that have a setup's camera and lights. */
export function viewCounter(setups: Setup[]): (setup: Setup) => number {
  const counts = new Map<string, number>();
  for (const key of setups.map(viewKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (setup) => counts.get(viewKey(setup)) ?? 0;
}

/** Whether a setup is traced once and then shown for long, which makes more samples worthwhile. */
export const isStatic = ({ drawings, liveTexture }: SilentFilm, index: number): boolean =>
  !liveTexture && (index === drawings.at(-1)?.setup || drawings.filter(({ setup }) => setup === index).length > 2);
