import { secondsIn } from '../core/audio.ts';
import { InputError } from '../core/errors.ts';
import { type Recording, readSound, type SoundFile } from '../media/sound/sound-file.ts';
import { outcomesOf, type Scene } from '../scene/schema/scene.ts';

/** What a sound file is for: an outcome's is named by its scene key. */
export type SoundRole = 'music' | 'voice' | `${string}.sound`;

export const outcomeRole = (key: string): SoundRole => `${key}.sound`;

/** The sound files that a scene plays. */
export function soundFilesOf(scene: Scene): Partial<Record<SoundRole, string>> {
  const { sound } = scene;
  if (!sound) return {};
  const outcomes = Object.fromEntries(outcomesOf(scene).map((one) => [outcomeRole(one.key), one.sound]));
  return { music: sound.music, voice: sound.voice, ...outcomes };
}

function warningsOf({ key, path }: SoundFile, { isDamaged, isSilent }: Recording, part = ''): string[] {
  if (isDamaged) return [`${key} ${path} is damaged or cut short, so some of it is not heard. Copy or save it again.`];
  return isSilent ? [`${key} ${path} is silent${part}. Choose another file.`] : [];
}

async function checkMusic(path: string, start: number, seconds: number): Promise<string[]> {
  const file = { path, key: 'sound.music' };
  const music = await readSound(file, seconds, start);
  if (music.samples.length > 0) return warningsOf(file, music, ' where the clip plays it');
  const length = Math.floor(100 * secondsIn((await readSound(file, start)).samples)) / 100;
  const message = `sound.music_start ${start} is past the end of ${path}. Use less than its ${length} s.`;
  throw new InputError(message, 'sound.music_start');
}

/** Reads as much of each file as a clip of these seconds could play. The voice has been read to plan the clip. */
export async function checkSoundFiles(scene: Scene, seconds: number): Promise<string[]> {
  const { sound } = scene;
  const outcome = outcomesOf(scene);
  if (!sound) return [];
  const warnings = sound.music ? await checkMusic(sound.music, sound.music_start ?? 0, seconds) : [];
  for (const [at, { sound: path, key }] of outcome.entries()) {
    if (!path || outcome.findIndex((one) => one.sound === path) < at) continue;
    const file = { path, key: outcomeRole(key) };
    warnings.push(...warningsOf(file, await readSound(file, seconds)));
  }
  return warnings;
}
