import { SAMPLE_RATE } from '../core/audio.ts';
import { inBlocks, type Pause } from '../core/pause.ts';

/** The reverberation time of a furnished room: seconds in which its echoes fall by 60 dB. */
export const REVERB_SECONDS = 0.45;

/** The level of the echoes, relative to the direct sound. */
const WET = 0.065;
/** The delay lines' lengths in samples, with no common factor, so that echoes do not pile up. */
const LINES = [557, 691, 853, 1021, 1213, 1433, 1669, 1931];
/** The lengths of the all-pass filters that diffuse the input, in samples. */
const DIFFUSERS = [53, 139, 311];
/** How closely a wall's echo follows what strikes it. Less than 1 absorbs the highs first. */
const BRIGHTNESS = 0.75;

/** Adds a small room's echoes of mono `sent` to interleaved stereo: a feedback delay network (Jot and Chaigne 1991). */
export function addReverb(stereo: Float32Array, sent: Float32Array, pause: Pause): Promise<void> {
  const lines = LINES.map((length) => new Float32Array(length));
  const diffusers = DIFFUSERS.map((length) => new Float32Array(length));
  const gains = LINES.map((length) => 10 ** ((-3 * length) / (REVERB_SECONDS * SAMPLE_RATE)));
  const taps = new Float64Array(LINES.length);
  return inBlocks(sent.length, pause, (from, to) => {
    for (let i = from; i < to; i++) {
      let input = sent[i];
      for (let k = 0; k < DIFFUSERS.length; k++) {
        const at = i % DIFFUSERS[k];
        const delayed = diffusers[k][at];
        diffusers[k][at] = input + 0.6 * delayed;
        input = delayed - 0.6 * diffusers[k][at];
      }
      let sum = 0;
      for (let k = 0; k < LINES.length; k++) {
        taps[k] += BRIGHTNESS * (lines[k][i % LINES[k]] * gains[k] - taps[k]);
        sum += taps[k];
      }
      for (let k = 0; k < LINES.length; k++) lines[k][i % LINES[k]] = input + taps[k] - (2 * sum) / LINES.length;
      // Mostly alike in both channels, so that a phone's one speaker loses little of it.
      const middle = taps[0] - taps[1] + taps[2] - taps[3] + taps[5] - taps[6];
      const side = taps[4] - taps[7];
      stereo[2 * i] += WET * (middle + side);
      stereo[2 * i + 1] += WET * (middle - side);
    }
  });
}
