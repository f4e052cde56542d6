import type { Film } from '../core/film.ts';
import { writeWhole } from '../machine/whole-file.ts';
import { encodeClip } from '../media/encode.ts';
import { mixInMusic, readMusic } from '../media/soundtrack.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { synthesizeSound } from '../sound/synthesize.ts';
import type { Take } from './job.ts';

async function soundtrack(film: Film, sound: Scene['sound']): Promise<Float32Array | undefined> {
  if (!sound) return undefined;
  const knocks = synthesizeSound(film);
  return sound.music ? mixInMusic(knocks, await readMusic(sound.music, film.frames / film.fps)) : knocks;
}

/** Encodes a film's drawings and its sound. The file takes its name only when it is whole. */
export async function writeClip(
  path: string,
  { film, scene }: Take,
  drawings: AsyncIterable<Uint8Array>,
): Promise<void> {
  const sound = await soundtrack(film, scene.sound);
  await writeWhole(path, (part) => encodeClip(part, { format: film, drawings, sound }));
}
