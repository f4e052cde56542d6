import { WorkError } from '../core/errors.ts';
import { writeWhole } from '../machine/whole-file.ts';
import { checkFrames } from '../media/check/frames.ts';
import { encodeClip } from '../media/encode.ts';
import { mixInMusic, readMusic } from '../media/soundtrack.ts';
import { synthesizeSound } from '../sound/synthesize.ts';
import { intentOf } from './intent.ts';
import { toComment } from './recipe.ts';
import type { Reel } from './reel.ts';

async function soundtrack({ film, sound }: Reel, music?: string): Promise<Float32Array | undefined> {
  if (!sound) return undefined;
  const knocks = synthesizeSound(film);
  return music ? mixInMusic(knocks, await readMusic(music, film.frames / film.fps)) : knocks;
}

/** Encodes a reel's drawings and its sound. The file takes its name only once it has been read back and found right. */
export async function writeClip(
  path: string,
  reel: Reel,
  drawings: AsyncIterable<Uint8Array>,
  music?: string,
): Promise<void> {
  const { film, recipe } = reel;
  const sound = await soundtrack(reel, music);
  const intent = intentOf(film, reel.oddLight, sound);
  await writeWhole(path, async (part) => {
    await encodeClip(part, { format: film, drawings, sound, comment: recipe && toComment(recipe, intent) });
    const { faults } = await checkFrames(part, film, intent);
    if (faults.length === 0) return;
    const remedy = 'Look at a still with --at. If the scene is not the cause, try DBC_GPU=0.';
    throw new WorkError(
      [`${path} failed its check, and was not written:`, ...faults.map(({ message }) => `  ${message}`), remedy].join(
        '\n',
      ),
    );
  });
}
