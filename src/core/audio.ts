import { inBlocks, type Pause } from './pause.ts';

/** Samples per second, for every sound that is made or mixed. */
export const SAMPLE_RATE = 48_000;

export const gainOf = (decibels: number): number => 10 ** (decibels / 20);
export const decibelsOf = (gain: number): number => 20 * Math.log10(gain);

/** Where a second lies in interleaved stereo, and how many seconds that holds. */
export const indexAt = (seconds: number): number => 2 * Math.round(seconds * SAMPLE_RATE);
export const secondsIn = (stereo: Float32Array): number => stereo.length / 2 / SAMPLE_RATE;

/** The left and right gains of a constant-power pan, from -1 (left) to 1. */
export function panGains(pan: number): [number, number] {
  const angle = ((1 + pan) * Math.PI) / 4;
  return [Math.cos(angle), Math.sin(angle)];
}

export function largestIn(samples: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

export async function peakOf(samples: Float32Array, pause: Pause): Promise<number> {
  let peak = 0;
  await inBlocks(samples.length, pause, (from, to) => {
    peak = Math.max(peak, largestIn(samples.subarray(from, to)));
  });
  return peak;
}
