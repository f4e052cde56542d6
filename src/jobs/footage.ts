import type { LiveTexture } from '../browser/browser-renderer.ts';
import type { FrameSize } from '../core/camera.ts';
import { InputError } from '../core/errors.ts';
import type { Film } from '../core/film.ts';
import { layOver } from '../core/lay-over.ts';
import { EXPORTERS, type OutputFormat } from '../media/exporters/index.ts';
import { type FootageFacts, footageFacts } from '../media/footage/facts.ts';
import { FootageReader } from '../media/footage/reader.ts';
import { hasTransparency } from '../media/footage/transparency.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { USUAL_DURATION } from '../throw/time/schedule.ts';

const MAX_SIDE = 4096;
/** Each face shows the middle of the picture, and seldom spans more pixels than this. */
const LIVE_SIZE = { width: 512, height: 512 };

const truncatedWarning = (seconds: number, stated: number): string =>
  `over.clip breaks off at ${Number(seconds.toFixed(2))} s, though its header says ${Number(stated.toFixed(2))} s. ` +
  'Copy or export it again to get the rest.';

/** An animation loops under a film of the usual rate and length, unless it is longer than that. */
function filmKeysOf({ timing, input }: FootageFacts): Record<string, number> {
  if (!timing) return {};
  const duration = { 'film.duration': Number(timing.seconds.toFixed(4)) };
  if (input.loops) return timing.seconds > USUAL_DURATION ? duration : {};
  return { 'film.fps': timing.fps, ...duration };
}

/** The defaults that a scene takes from its footage, by key: size, rate, length, and no table. */
export async function footageDefaults(path: string): Promise<{ keys: Record<string, unknown>; warnings: string[] }> {
  const facts = await footageFacts(path);
  const { width, height, timing } = facts;
  const shrink = Math.min(1, MAX_SIDE / Math.max(width, height));
  const size = `${Math.round(width * shrink)}x${Math.round(height * shrink)}`;
  return {
    keys: { 'film.size': size, ...filmKeysOf(facts), table: { look: 'none' } },
    warnings: timing?.statedSeconds ? [truncatedWarning(timing.seconds, timing.statedSeconds)] : [],
  };
}

/** ffmpeg cannot decode these. An iPhone saves its spatial sound as one of them, beside the same sound in stereo. */
const UNREADABLE_SOUND = ['none', 'apple_apac'];

function checkTracks({ tracks }: FootageFacts, chosen?: number[]): string[] {
  const readable = tracks.flatMap((codec, at) => (UNREADABLE_SOUND.includes(codec) ? [] : [at + 1]));
  const wrong = (chosen ?? (tracks.length > 0 ? [1] : [])).find((track) => !readable.includes(track));
  if (wrong) {
    const fault = wrong > tracks.length ? 'has no' : 'has sound that ffmpeg cannot decode in';
    const remedy =
      readable.length > 0
        ? `Choose over.tracks from ${readable.join(', ')}.`
        : `${tracks.length > 0 ? 'Set sound = false' : 'It is silent, so leave over.tracks out'}.`;
    throw new InputError(`over.clip ${fault} track ${wrong}. ${remedy}`, chosen ? 'over.tracks' : 'over.clip');
  }
  if (chosen || readable.length < 2) return [];
  return [
    `over.clip has ${readable.length} sound tracks, and only the first is used. ` +
      `Set over.tracks to ${readable.join(',')} to mix them, or to the one that you want.`,
  ];
}

/** Warns of what this format will lose of the footage, and refuses sound tracks that it does not have. */
export async function checkFootage({ over, sound }: Scene, format: OutputFormat): Promise<string[]> {
  if (!over) return [];
  const facts = await footageFacts(over.clip);
  const { holds } = EXPORTERS[format];
  const warnings = holds.sound && sound ? checkTracks(facts, over.tracks) : [];
  if (holds.pictures && !holds.alpha && (await hasTransparency(facts))) {
    warnings.push(
      `over.clip has transparency, which .${format} cannot hold, so it is laid over black. Use .mov or .webm to keep it.`,
    );
  }
  return warnings;
}

/** Yields each of `frames` laid over the footage. `drawings` has one picture for each run of frames that share one. */
export async function* overFootage(
  film: Film,
  footage: { path: string; mix: number; keepsAlpha: boolean },
  frames: number[],
  drawings: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const reader = new FootageReader(footage.path, film, film.fps, footage.keepsAlpha);
  const drawingOf = (at: number): number => Math.floor(frames[at] / film.hold);
  try {
    let at = 0;
    for await (const pixels of drawings) {
      do yield layOver(pixels, await reader.frame(frames[at]), footage.mix);
      while (drawingOf(++at) === drawingOf(at - 1));
    }
  } finally {
    reader.close();
  }
}

/** The footage's picture for each drawing; by default, as the faces of `clip` dice show it. */
export function liveFootage(
  film: Film,
  path: string,
  { width, height }: FrameSize = LIVE_SIZE,
  keepsAlpha = false,
): LiveTexture {
  const reader = new FootageReader(path, { width, height }, film.fps, keepsAlpha);
  return { width, height, pixels: (drawing) => reader.frame(drawing * film.hold), close: () => reader.close() };
}
