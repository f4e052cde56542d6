import { InputError } from '../../core/errors.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { roundedUp, secondsOf, toMicrosecond } from './timing.ts';

/** Seconds for which a clip runs on after the last word. */
const AFTER_VOICE = 0.3;
/** Seconds that the shortest throw needs, with a look at its result. */
const SHORTEST_THROW = 0.7;

/** When the voice starts. `restTime` is undefined in a scene with no dice. */
export const voiceStartOf = ({ sound }: Scene, restTime: number | undefined): number =>
  secondsOf(sound === false ? 0 : (sound.voice_at ?? 0), restTime, 'sound.voice_at');

/** The seconds that a clip needs for a voice of this length. Refuses a `film.duration` that would cut it off. */
export function secondsForVoice(scene: Scene, seconds: number, restTime: number | undefined): number {
  if (seconds === 0) return 0;
  const end = voiceStartOf(scene, restTime) + seconds;
  const { duration = Infinity } = scene.film;
  if (end <= duration) return end + AFTER_VOICE;
  const message =
    `sound.voice ends at ${roundedUp(end)} s, too late for a clip of ${duration} s. ` +
    `Make film.duration ${roundedUp(end)} or more, or shorten the voice.`;
  throw new InputError(message, 'sound.voice');
}

/** The scene with its throw put off until an opening voice has ended, unless it times either one itself. */
export function waitingForVoice(scene: Scene, seconds: number): Scene {
  const { sound, film, throw: toss } = scene;
  if (!sound || seconds === 0 || sound.voice_at !== undefined || toss.start > 0 || toss.land_at !== undefined)
    return scene;
  const step = film.hold / film.fps;
  const start = toMicrosecond(Math.ceil(seconds / step - 1e-6) * step);
  if (start + SHORTEST_THROW <= (film.duration ?? Infinity)) return { ...scene, throw: { ...toss, start } };
  const message =
    `The throw waits ${roundedUp(start)} s for sound.voice, too long for a clip of ${film.duration} s. ` +
    'Lengthen film.duration, or set sound.voice_at = 0 to throw while it speaks.';
  throw new InputError(message, 'sound.voice');
}
