import { secondsIn } from '../core/audio.ts';
import { InputError } from '../core/errors.ts';
import { createPause } from '../machine/pause.ts';
import { readSound } from '../media/sound/sound-file.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { spansOf } from '../sound/tracks.ts';
import { LONGEST_CLIP } from '../throw/time/schedule.ts';

/** Decibels under its peak at which a recording has ended, though its file runs on. */
const ENDED = 45;

/** Seconds until the scene's voice ends, or 0 if it has none. Words would be lost from a damaged one, so it is refused. */
export async function voiceSecondsOf({ sound }: Scene): Promise<number> {
  if (sound === false || !sound.voice) return 0;
  const [path, key] = [sound.voice, 'sound.voice'];
  const refusal = (fault: string): InputError => new InputError(`${key} ${path} ${fault}`, key);
  const { samples, isDamaged, isSilent } = await readSound({ path, key }, LONGEST_CLIP);
  if (isDamaged) throw refusal('is damaged or cut short. Copy or save it again.');
  if (isSilent) throw refusal('is silent. Record it again, or leave it out.');
  if (secondsIn(samples) >= LONGEST_CLIP) throw refusal(`outlasts the longest clip, of ${LONGEST_CLIP} s. Shorten it.`);
  return Math.max(...(await spansOf(samples, ENDED, createPause())).flat());
}
