import { SAMPLE_RATE } from '../core/audio.ts';
import type { DieAcoustics, Impact, PropLanding } from '../core/film.ts';
import { between, type Random } from '../core/random.ts';
import { clamp } from '../core/vector.ts';
import { dieVoice, REFERENCE_SIZE, SURFACE_VOICES, type Voice } from './voices.ts';

/** A mode is dropped after this many decay times, at -61 dB. */
const TAIL = 7;
/** The speed for which the voices' contact times are given, in centimetres per second. */
const REFERENCE_SPEED = 50;
/** A mode above this many hertz is left out, since it would be near to aliasing. */
const MAX_FREQUENCY = 0.42 * SAMPLE_RATE;
/** A prop of this size, in centimetres, has its surface's own pitch, and weighs as much as the reference die. */
const REFERENCE_PROP_SIZE = 5;

const transposed = (voice: Voice, ratio: number): Voice => ({ ...voice, modes: voice.modes.map((hz) => hz * ratio) });
const sizedVoice = ({ material, size }: DieAcoustics): Voice =>
  transposed(dieVoice(material), (REFERENCE_SIZE / size) ** 0.8);

export function knock(impact: Impact, dice: DieAcoustics[], random: Random): Float32Array {
  const die = dice[impact.die];
  const other = typeof impact.against === 'number' ? sizedVoice(dice[impact.against]) : SURFACE_VOICES[impact.against];
  const mass = dieVoice(die.material).weight * (die.size / REFERENCE_SIZE) ** 3;
  return strike(sizedVoice(die), other, mass, impact.speed, random);
}

export function landingKnock({ surface, size, against, speed }: PropLanding, random: Random): Float32Array {
  const relativeSize = clamp(size / REFERENCE_PROP_SIZE, 0.3, 4);
  const own = transposed(SURFACE_VOICES[surface], 1 / Math.sqrt(relativeSize));
  // Props are mostly thin or hollow, so their mass is proportional to their area.
  return strike(own, SURFACE_VOICES[against], relativeSize ** 2, speed, random);
}

/** One impact as mono samples: the damped modes of both bodies (van den Doel and Pai 1998), and a burst of noise. */
function strike(own: Voice, other: Voice, mass: number, speed: number, random: Random): Float32Array {
  const relativeSpeed = Math.max(speed, 0.1) / REFERENCE_SPEED;
  // Hertzian contact: longer for a heavier body, and shorter, so brighter, for a faster one.
  const contact = (own.contact + other.contact) * mass ** 0.25 * relativeSpeed ** -0.2;
  // Loudness is compressed, as a close microphone's would be, so that the last rocking of a die is still heard.
  const strength = relativeSpeed ** 0.75 * mass ** 0.35;

  const samples = new Float32Array(Math.ceil(TAIL * Math.max(own.decay, other.decay) * SAMPLE_RATE));
  for (const voice of [own, other]) {
    for (const mode of voice.modes) {
      // Where a body is struck decides which of its modes ring, so no two knocks are alike.
      const excitation = between(random, 0.3, 1) * (random() < 0.5 ? -1 : 1);
      const frequency = mode * between(random, 0.975, 1.025);
      if (frequency > MAX_FREQUENCY) continue;
      const lowPass = 1 / (1 + (frequency * contact) ** 3);
      const radiated = frequency / (frequency + 260);
      const level = (strength * voice.level * excitation * lowPass * radiated) / Math.sqrt(voice.modes.length);
      addMode(samples, frequency, voice.decay * (voice.modes[0] / mode) ** 0.55, level);
    }
  }
  addNoise(samples, contact, strength * 0.55, random);
  return samples;
}

/** Adds a damped sine, by its two-pole recurrence. */
function addMode(samples: Float32Array, frequency: number, decay: number, level: number): void {
  const step = (2 * Math.PI * frequency) / SAMPLE_RATE;
  const radius = Math.exp(-1 / (decay * SAMPLE_RATE));
  const feedback = 2 * radius * Math.cos(step);
  const end = Math.min(samples.length, TAIL * decay * SAMPLE_RATE);
  for (let i = 1, before = 0, now = level * radius * Math.sin(step); i < end; i++) {
    samples[i] += now;
    const next = feedback * now - radius * radius * before;
    before = now;
    now = next;
  }
}

/** Stands in for the many close modes with a few milliseconds of noise, duller for a longer contact. */
function addNoise(samples: Float32Array, contact: number, level: number, random: Random): void {
  const follow = 1 - Math.exp(-4 / (contact * SAMPLE_RATE));
  const decay = (0.0016 + 2 * contact) * SAMPLE_RATE;
  for (let i = 0, once = 0, twice = 0; i < Math.min(samples.length, TAIL * decay); i++) {
    once += follow * (between(random, -1, 1) - once);
    twice += follow * (once - twice);
    samples[i] += level * twice * Math.exp(-i / decay);
  }
}
