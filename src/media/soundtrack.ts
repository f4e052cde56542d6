import { gainOf, peakOf, SAMPLE_RATE } from '../core/audio.ts';
import { InputError } from '../core/errors.ts';
import { inBlocks } from '../core/pause.ts';
import { createPause } from '../machine/pause.ts';
import { FfmpegRefusal, readFfmpeg, source } from './ffmpeg.ts';
import { footageFacts } from './footage/facts.ts';

export const PCM_FORMAT = ['-f', 'f32le', '-ar', String(SAMPLE_RATE), '-ac', '2'];

const MIX_PEAK = gainOf(-3);
/** Low enough that the knocks stay in front. */
const MUSIC_PEAK = gainOf(-13);
const MAX_PEAK = gainOf(-1);
const FADE_SECONDS = 0.4;

/** A sound track of a file, counted from 1 and up to `seconds` long, as interleaved stereo. */
export async function decodeSound(
  path: string,
  seconds: number,
  track = 1,
  last: string[] = [],
): Promise<Float32Array> {
  // Padded to the track's own start, as a player would.
  const padded = ['-af', 'aresample=async=1:min_hard_comp=0.01:first_pts=0'];
  const args = [...source(path), '-map', `0:a:${track - 1}`, ...padded, '-t', String(seconds), ...PCM_FORMAT, 'pipe:1'];
  const { bytes } = await readFfmpeg(`Reading the sound of ${path}`, [...args, ...last]);
  return new Float32Array(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length));
}

/** The sum of these sound tracks of the footage, each at its own level. */
export async function readFootageSound(path: string, seconds: number, chosen = [1]): Promise<Float32Array> {
  const { tracks, input } = await footageFacts(path);
  const sum = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) * 2);
  for (const track of new Set(tracks.length > 0 ? chosen : [])) {
    (await decodeSound(path, seconds, track, input?.last)).forEach((sample, at) => {
      sum[at] += sample;
    });
  }
  return sum;
}

export function readMusic(path: string, seconds: number): Promise<Float32Array> {
  return decodeSound(path, seconds).catch((error) => {
    if (!(error instanceof FfmpegRefusal)) throw error;
    throw new InputError(
      `sound.music ${path} holds no sound that ffmpeg can read. Try an MP3 or a WAV.`,
      'sound.music',
    );
  });
}

/** Mixes music under the knocks, in place. Long music fades out at their end; short music just ends. */
export async function mixInMusic(knocks: Float32Array, music: Float32Array): Promise<Float32Array> {
  const used = music.subarray(0, knocks.length);
  const gain = MUSIC_PEAK / ((await peakOf(used, createPause())) || 1);
  const fade = Math.min(FADE_SECONDS * SAMPLE_RATE * 2, knocks.length / 4);
  await inBlocks(used.length, createPause(), (from, to) => {
    for (let at = from; at < to; at++) knocks[at] += used[at] * gain * Math.min(1, (knocks.length - at) / fade);
  });
  return amplify(knocks, MIX_PEAK / ((await peakOf(knocks, createPause())) || 1));
}

/** Adds footage's sound to ours, in place. Both keep their levels, unless together they would clip. */
export async function mixOverFootage(
  ours: Float32Array,
  ourGain: number,
  theirs: Float32Array,
  theirGain: number,
): Promise<Float32Array> {
  await inBlocks(ours.length, createPause(), (from, to) => {
    for (let at = from; at < to; at++) ours[at] = ours[at] * ourGain + (theirs[at] ?? 0) * theirGain;
  });
  return amplify(ours, Math.min(1, MAX_PEAK / (await peakOf(ours, createPause()))));
}

async function amplify(samples: Float32Array, gain: number): Promise<Float32Array> {
  await inBlocks(samples.length, createPause(), (from, to) => {
    for (let at = from; at < to; at++) samples[at] *= gain;
  });
  return samples;
}
