import { gainOf, largestIn, panGains, SAMPLE_RATE } from '../core/audio.ts';
import type { Effect } from '../core/effect.ts';
import { mix } from '../core/vector.ts';
import { cutTo } from './tracks.ts';

/** A sine with an exponential attack and decay. Times are in seconds. */
interface Tone {
  start: number;
  /** Its frequency at the start, and the one that it glides toward, in hertz. */
  from: number;
  to?: number;
  /** The time constant of the glide. */
  glide?: number;
  attack: number;
  /** The time in which it falls to 1/e. */
  decay: number;
  level: number;
  /** From -1 (left) to 1. */
  pan: number;
}

/** A struck bar: each overtone's ratio and level. The higher ones die sooner, which is what makes it warm. */
const CHIME = [
  [1, 1],
  [1.003, 0.3],
  [2, 0.24],
  [3, 0.06],
  [4.07, 0.05],
];
/** G, C, E and G: a major chord, from its fifth upward. The last note is left to ring. */
const RISE = [392, 523.25, 659.26, 783.99];
const NOTE_SECONDS = 0.085;

const TRIUMPH: Tone[] = [
  ...RISE.flatMap((note, i) =>
    CHIME.map(([ratio, level]) => ({
      start: i * NOTE_SECONDS,
      from: note * ratio,
      attack: 0.003,
      decay: (i === RISE.length - 1 ? 0.5 : 0.3) / ratio,
      level: level * (0.7 + 0.1 * i),
      pan: 0.2 * i - 0.3,
    })),
  ),
  // The chord's root swells beneath it.
  { start: 0, from: 261.63, attack: 0.12, decay: 0.4, level: 0.4, pan: 0 },
];

/** A phone's speaker plays nothing under 200 Hz, so the low notes are carried by their harmonics. */
const HARMONICS = [1, 2, 3, 4, 5, 6, 7, 8];
/** Two notes a tritone apart, each with its pan. */
const DRONE = [
  [92, -0.25],
  [130, 0.25],
];

const DISASTER: Tone[] = [
  ...HARMONICS.slice(0, 3).map((n) => ({
    start: 0,
    from: 170 * n,
    to: 52 * n,
    glide: 0.055,
    attack: 0.002,
    decay: 0.15 / n,
    level: 1 / n ** 1.5,
    pan: 0,
  })),
  ...DRONE.flatMap(([note, pan]) =>
    HARMONICS.map((n) => ({
      start: 0.02,
      from: note * n,
      to: 0.62 * note * n,
      glide: 0.8,
      attack: 0.1,
      decay: 0.62 / n ** 0.3,
      level: 0.3 / n ** 1.1,
      pan,
    })),
  ),
];

/** A held tone sounds far louder than a knock of the same peak, so these peak well below the knocks. */
const PAYOFFS: Record<Effect, { tones: Tone[]; peakDecibels: number }> = {
  triumph: { tones: TRIUMPH, peakDecibels: -13 },
  disaster: { tones: DISASTER, peakDecibels: -9 },
};
const SECONDS = 2;

/** A pay-off's sound as interleaved stereo. */
export function payoffSound(effect: Effect): Float32Array {
  const { tones, peakDecibels } = PAYOFFS[effect];
  const stereo = new Float32Array(2 * SECONDS * SAMPLE_RATE);
  for (const tone of tones) addTone(stereo, tone);
  const gain = gainOf(peakDecibels) / largestIn(stereo);
  return cutTo(
    stereo.map((sample) => sample * gain),
    stereo.length,
  );
}

function addTone(stereo: Float32Array, { start, from, to = from, glide = 1, attack, decay, level, pan }: Tone): void {
  const [left, right] = panGains(pan).map((gain) => level * gain);
  const [gliding, rising, dying] = [glide, attack, decay].map((seconds) => Math.exp(-1 / (seconds * SAMPLE_RATE)));
  let phase = 0;
  let glideLeft = 1;
  let attackLeft = 1;
  let amplitude = 1;
  for (let at = 2 * Math.round(start * SAMPLE_RATE); at < stereo.length; at += 2) {
    const sample = Math.sin(phase) * (1 - attackLeft) * amplitude;
    stereo[at] += left * sample;
    stereo[at + 1] += right * sample;
    phase += (2 * Math.PI * mix(to, from, glideLeft)) / SAMPLE_RATE;
    glideLeft *= gliding;
    attackLeft *= rising;
    amplitude *= dying;
  }
}
