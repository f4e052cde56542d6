import { gainOf, largestIn, SAMPLE_RATE } from '../core/audio.ts';
import { leastBy } from '../core/least.ts';
import { between, type Random, stream } from '../core/random.ts';
import { BANDS, type Voice } from './voices.ts';

/** A mode is dropped after this many decay times, at -52 dB. */
const TAIL = 6;
/** A mode above this many hertz is left out, since it would be near to aliasing. */
const MAX_FREQUENCY = 0.42 * SAMPLE_RATE;
/** Below this many hertz a body is too stiff to ring for longer. */
const SLOWEST_MODE = 700;
/** A sine that starts from zero spills into the bass, and one that starts from its crest into the treble. */
const CREST_ABOVE = 950;
const TRIES = 6;
/** A blow peaks within these seconds. */
const ONSET = 0.008;

const decayAt = ({ decay }: Voice, hertz: number): number => decay * Math.sqrt(1000 / Math.max(hertz, SLOWEST_MODE));

/** Each band's frequencies. A body has the same modes wherever it is struck, and more of them the higher they lie. */
function modesOf({ density, pitch }: Voice): number[][] {
  const random = stream(String(density), 'modes');
  return BANDS.map(([low, high]) => {
    const count = Math.ceil(density * Math.log2(high / low) * ((low * high) / 1e6) ** 0.2);
    return Array.from({ length: count }, (_, i) => low * (high / low) ** ((i + between(random, 0.2, 0.8)) / count))
      .map((hertz) => hertz * pitch)
      .filter((hertz) => hertz < MAX_FREQUENCY);
  });
}

/** One blow on a body as mono samples. Of a few, it is the one with the least peak, which can be played loudest. */
export function ring(voice: Voice, random: Random): Float32Array {
  const bands = modesOf(voice);
  // Where a body is struck decides which of its modes ring, so no two blows are alike.
  const excite = (): number => between(random, 0.3, 1) * (random() < 0.5 ? -1 : 1);
  const tries = Array.from({ length: TRIES }, () => bands.map((modes) => modes.map(excite)));
  const peakOf = (excited: number[][]): number => largestIn(sumOfModes(voice, bands, excited, ONSET));
  return sumOfModes(voice, bands, leastBy(tries, peakOf), TAIL * decayAt(voice, 0));
}

/** A body's damped modes (van den Doel and Pai 1998), with each band's energy. */
function sumOfModes(voice: Voice, bands: number[][], excited: number[][], seconds: number): Float32Array {
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  const rung = new Float32Array(samples.length);
  for (const [band, modes] of bands.entries()) {
    const excitations = excited[band];
    const level = gainOf(voice.bands[band]) / Math.hypot(...excitations);
    rung.fill(0);
    for (const [i, hertz] of modes.entries()) addMode(rung, hertz, decayAt(voice, hertz), level * excitations[i]);
    addAbove(samples, rung, BANDS[band][0] * voice.pitch);
  }
  return samples;
}

/** Adds a sound through a high-pass filter: a body radiates little below its own modes. */
function addAbove(samples: Float32Array, added: Float32Array, hertz: number): void {
  const warped = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
  for (let i = 0, before = 0, passed = 0; i < samples.length; i++) {
    passed = (added[i] - before + (1 - warped) * passed) / (1 + warped);
    before = added[i];
    samples[i] += passed;
  }
}

/** Adds a damped sine whose energy is the square of `level`, by its two-pole recurrence. */
function addMode(samples: Float32Array, frequency: number, decay: number, level: number): void {
  const step = (2 * Math.PI * frequency) / SAMPLE_RATE;
  const radius = Math.exp(-1 / (decay * SAMPLE_RATE));
  const feedback = 2 * radius * Math.cos(step);
  const amplitude = (2 * level) / Math.sqrt(decay * SAMPLE_RATE);
  const phase = frequency > CREST_ABOVE ? Math.PI / 2 : 0;
  const end = Math.min(samples.length, TAIL * decay * SAMPLE_RATE);
  let before = amplitude * Math.sin(phase);
  let now = amplitude * radius * Math.sin(phase + step);
  samples[0] += before / 2;
  for (let i = 1; i < end; i++) {
    samples[i] += now;
    const next = feedback * now - radius * radius * before;
    before = now;
    now = next;
  }
}
