import { SAMPLE_RATE } from '../core/audio.ts';
import { inBlocks, type Pause } from '../core/pause.ts';

/** The reverberation time of a furnished room: seconds in which its echoes fall by 60 dB. */
export const REVERB_SECONDS = 0.32;

/** The level of the echoes, relative to the direct sound. */
const WET = 0.085;
/** The delay lines' lengths in samples, with no common factor, so that echoes do not pile up. */
const LINES = [487, 691, 967, 1327];
/** The lengths of the all-pass filters that diffuse the input, in samples. */
const DIFFUSERS = [89, 233];

/** Adds a small room's reverb to interleaved stereo, in place: a feedback delay network (Jot and Chaigne 1991). */
export function addReverb(stereo: Float32Array, pause: Pause): Promise<void> {
  const lines = LINES.map((length) => new Float32Array(length));
  const diffusers = DIFFUSERS.map((length) => new Float32Array(length));
  const gains = LINES.map((length) => 10 ** ((-3 * length) / (REVERB_SECONDS * SAMPLE_RATE)));
  const taps = new Float64Array(LINES.length);
  return inBlocks(stereo.length / 2, pause, (from, to) => {
    for (let i = from; i < to; i++) {
      let input = (stereo[2 * i] + stereo[2 * i + 1]) / 2;
      for (const diffuser of diffusers) {
        const delayed = diffuser[i % diffuser.length];
        diffuser[i % diffuser.length] = input + 0.6 * delayed;
        input = delayed - 0.6 * diffuser[i % diffuser.length];
      }
      let sum = 0;
      for (let k = 0; k < LINES.length; k++) {
        taps[k] += 0.6 * (lines[k][i % LINES[k]] * gains[k] - taps[k]); // Walls absorb the highs first.
        sum += taps[k];
      }
      for (let k = 0; k < LINES.length; k++) lines[k][i % LINES[k]] = input + taps[k] - sum / 2;
      stereo[2 * i] += WET * (taps[0] - taps[2] + 0.5 * taps[3]);
      stereo[2 * i + 1] += WET * (taps[1] - taps[3] + 0.5 * taps[2]);
    }
  });
}
