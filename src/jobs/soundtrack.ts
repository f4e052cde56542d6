import { createPause } from '../machine/pause.ts';
import { mixInMusic, mixOverFootage, readFootageSound, readMusic } from '../media/soundtrack.ts';
import { synthesizeSound } from '../sound/synthesize.ts';
import type { LoadedManifest } from './manifest.ts';

/** The knocks, with any music under them and the footage's own sound. Undefined for a silent scene. */
export async function soundtrack({ manifest, paths }: LoadedManifest): Promise<Float32Array | undefined> {
  const { film, sound, over } = manifest;
  if (!sound) return undefined;
  const seconds = film.frames / film.fps;
  const ours = await synthesizeSound(film, createPause());
  if (paths.music) await mixInMusic(ours, await readMusic(paths.music, seconds));
  if (!over || !paths.footage) return ours;
  const theirs = await readFootageSound(paths.footage, seconds, over.tracks);
  return mixOverFootage(ours, over.mix, theirs, over.volume);
}
