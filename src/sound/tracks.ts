import { gainOf, indexAt, peakOf, SAMPLE_RATE } from '../core/audio.ts';
import { inBlocks, type Pause } from '../core/pause.ts';
import { mix, smoothstep } from '../core/vector.ts';

/** Seconds: short enough to keep a beat's attack, and long enough that a cut does not click. */
const DECLICK = 0.005;
const FADE_OUT = 0.4;
/** A shorter silence than this, in seconds, lies between words. */
const LONGEST_PAUSE = 0.8;
const DUCK_RELEASE = 0.4;

/** From one second to another. */
export type Interval = [number, number];

/** Adds `sound` to `track` from an index on. Both are interleaved stereo, as everywhere here. */
export function addTo(track: Float32Array, sound: Float32Array, gain: number, pause: Pause, start = 0): Promise<void> {
  return inBlocks(Math.min(sound.length, track.length - start), pause, (from, to) => {
    for (let at = from; at < to; at++) track[start + at] += gain * sound[at];
  });
}

function faded(sound: Float32Array, secondsIn: number, secondsOut: number): Float32Array {
  const copy = sound.slice();
  const frames = copy.length / 2;
  const ramp = (seconds: number, frameAt: (step: number) => number): void => {
    const steps = Math.min(Math.round(seconds * SAMPLE_RATE), Math.floor(frames / 2));
    for (let step = 0; step < steps; step++)
      for (const side of [0, 1]) copy[2 * frameAt(step) + side] *= smoothstep(0, steps, step);
  };
  ramp(secondsIn, (step) => step);
  ramp(secondsOut, (step) => frames - 1 - step);
  return copy;
}

export const declicked = (sound: Float32Array): Float32Array => faded(sound, DECLICK, DECLICK);

/** A sound that fills or outlasts its room fades out at the end of it. */
export const cutTo = (sound: Float32Array, room: number): Float32Array =>
  sound.length < room ? faded(sound, 0, DECLICK) : faded(sound.subarray(0, Math.max(0, room)), 0, FADE_OUT);

/** `first`, and then `loop` again and again. The joins do not overlap, so a loop of whole bars stays on its beat. */
export function repeated(first: Float32Array, loop: Float32Array, length: number): Float32Array {
  const track = new Float32Array(length);
  const again = declicked(loop);
  track.set(declicked(first).subarray(0, length));
  for (let at = first.length; at < length && loop.length > 0; at += loop.length)
    track.set(again.subarray(0, length - at), at);
  return cutTo(track, length);
}

/** Where a sound is within so many decibels of its peak, with the pauses between words closed. */
export async function spansOf(sound: Float32Array, decibels: number, pause: Pause): Promise<Interval[]> {
  const threshold = gainOf(-decibels) * (await peakOf(sound, pause));
  const spans: Interval[] = [];
  await inBlocks(sound.length, pause, (from, to) => {
    for (let at = from; at < to; at++) {
      if (Math.abs(sound[at]) <= threshold) continue;
      const time = (at >> 1) / SAMPLE_RATE;
      const last = spans.at(-1);
      if (last && time - last[1] < LONGEST_PAUSE) last[1] = time;
      else spans.push([time, time]);
    }
  });
  return spans;
}

/** Lowers a track by so many decibels over each span, in place. It goes down over `attack` seconds before each. */
export async function duck(
  track: Float32Array,
  spans: Interval[],
  { decibels, attack }: { decibels: number; attack: number },
  pause: Pause,
): Promise<void> {
  for (const [start, end] of spans) {
    const first = Math.max(0, indexAt(start - attack));
    await inBlocks(Math.min(track.length, indexAt(end + DUCK_RELEASE)) - first, pause, (from, to) => {
      for (let at = first + from; at < first + to; at++) {
        const time = (at >> 1) / SAMPLE_RATE;
        const depth = smoothstep(start - attack, start, time) * (1 - smoothstep(end, end + DUCK_RELEASE, time));
        track[at] *= mix(1, gainOf(-decibels), depth);
      }
    });
  }
}
