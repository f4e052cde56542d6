import { gainOf, SAMPLE_RATE } from '../core/audio.ts';
import type { DieAcoustics, Impact, PropLanding, Slide, Surface } from '../core/film.ts';
import { remembered } from '../core/memo.ts';
import { between, type Random } from '../core/random.ts';
import { clamp } from '../core/vector.ts';
import { ring } from './modes.ts';
import { dieVoice, REFERENCE_SIZE, SURFACE_VOICES, type SurfaceVoice, type Voice, WOODEN_TRAY } from './voices.ts';

/** The speed for which the voices are given, in centimetres per second. */
const REFERENCE_SPEED = 50;
/** A prop of this size, in centimetres, has its surface's own pitch, and weighs as much as the reference die. */
const REFERENCE_PROP_SIZE = 5;
/** How many blows on each body are worked out. A crowd of dice makes thousands of contacts from them. */
const BLOWS = 8;
/** Two dice have no board to sound them, so they are this much quieter than a die on the desk. */
const DIE_ON_DIE = gainOf(-7);
/** The room swallows the highs of which a die's click is made, so it gets little of them. */
const DIE_ON_DIE_SEND = 0.1;
/** The amplitude of a slide's noise at the reference speed. */
const WHISPER = 0.012;

/** A contact that follows the first: its range of seconds after it, its level, and the least speed that causes it. */
type Rebound = [earliest: number, latest: number, level: number, speed: number];
/** A corner that lands tips the die onto the next. The simulation merges these contacts into one impact. */
const chatterOn = ({ chatter }: SurfaceVoice): Rebound[] => [
  [0.022, 0.036, 0.3 * chatter, 5],
  [0.044, 0.068, 0.2 * chatter, 18],
];
const CLACK: Rebound[] = [[0.006, 0.013, 0.4, 12]];

const transposed = (voice: Voice, ratio: number): Voice => ({ ...voice, pitch: voice.pitch * ratio });
const sizedVoice = ({ material, size }: DieAcoustics): Voice =>
  transposed(dieVoice(material), Math.sqrt(REFERENCE_SIZE / size));
/** A surface that is softer than wood muffles what it meets. */
const mufflingBy = ({ click }: SurfaceVoice): number => gainOf(Math.min(0, 2 * (click - SURFACE_VOICES.wood.click)));
const massOf = ({ material, size }: DieAcoustics): number => dieVoice(material).weight * (size / REFERENCE_SIZE) ** 3;

/** Makes the sound of each contact of one film, as mono samples. */
export class Foley {
  private readonly blows = new Map<string, Float32Array>();

  constructor(
    private readonly dice: DieAcoustics[],
    private readonly isInTray: boolean,
    private readonly random: Random,
  ) {}

  knock(impact: Impact, chatters = true): Float32Array {
    const { against, speed } = impact;
    const die = this.dice[impact.die];
    if (typeof against === 'number') {
      const both = [die, this.dice[against]].map((one): [Voice, number] => [sizedVoice(one), DIE_ON_DIE]);
      return this.strike(both, massOf(die), speed, CLACK);
    }
    const surface = this.voiceOf(against);
    // A heavier die drives the surface harder, and rings for longer on it.
    const click = gainOf(surface.click) * dieVoice(die.material).weight ** 0.4;
    const bodies: [Voice, number][] = [
      [surface, 1],
      [sizedVoice(die), click],
    ];
    return this.strike(bodies, massOf(die), speed, chatters ? chatterOn(surface) : []);
  }

  landing({ surface, size, against, speed }: PropLanding): Float32Array {
    const relativeSize = clamp(size / REFERENCE_PROP_SIZE, 0.3, 4);
    const [own, other] = [SURFACE_VOICES[surface], SURFACE_VOICES[against]];
    const bodies: [Voice, number][] = [
      [transposed(own, 1 / Math.sqrt(relativeSize)), mufflingBy(other)],
      [other, mufflingBy(own)],
    ];
    // Props are mostly thin or hollow, so their mass is proportional to their area.
    return this.strike(bodies, relativeSize ** 2, speed, chatterOn(other).slice(0, 1));
  }

  /** Noise around the surface's own pitch, which swells and dies away. */
  slide({ against, speed, seconds }: Slide): Float32Array {
    const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
    const follow = 1 - Math.exp((-2 * Math.PI * this.voiceOf(against).hiss) / SAMPLE_RATE);
    const level = (WHISPER * Math.sqrt(speed / REFERENCE_SPEED)) / Math.sqrt(follow);
    for (let i = 0, once = 0, twice = 0, low = 0; i < samples.length; i++) {
      once += follow * (between(this.random, -1, 1) - once);
      twice += follow * (once - twice);
      low += (follow / 2) * (twice - low);
      samples[i] = level * (twice - low) * Math.sin((Math.PI * i) / samples.length);
    }
    return samples;
  }

  /** How much of a contact's sound reaches the room. */
  sendOf({ against }: Pick<Impact, 'against'>): number {
    return typeof against === 'number' ? DIE_ON_DIE_SEND : this.voiceOf(against).room;
  }

  private voiceOf(surface: Surface): SurfaceVoice {
    return this.isInTray && surface === 'wood' ? WOODEN_TRAY : SURFACE_VOICES[surface];
  }

  private blowOn(voice: Voice): Float32Array {
    const key = JSON.stringify([voice, Math.floor(this.random() * BLOWS)]);
    return remembered(this.blows, key, () => ring(voice, this.random));
  }

  /** A contact and its rebounds, each of which rings both bodies at their levels. */
  private strike(bodies: [Voice, number][], mass: number, speed: number, rebounds: Rebound[]): Float32Array {
    const relativeSpeed = Math.max(speed, 0.1) / REFERENCE_SPEED;
    // Loudness is compressed, as a close microphone's would be, so that the last rocking of a die is still heard.
    const strength = relativeSpeed ** (relativeSpeed < 1 ? 0.5 : 0.2) * mass ** 0.2;
    const contacts = [[0, 0, 1, 0], ...rebounds.filter((rebound) => speed >= rebound[3])];
    const blows = contacts.flatMap(([earliest, latest, level]) => {
      const start = Math.round(between(this.random, earliest, latest) * SAMPLE_RATE);
      return bodies.map(([voice, gain]) => ({ start, blow: this.blowOn(voice), gain: strength * level * gain }));
    });
    const samples = new Float32Array(Math.max(...blows.map(({ start, blow }) => start + blow.length)));
    // Hertzian contact: a slower one lasts longer, and so is duller.
    const follow = Math.min(1, 1.15 * relativeSpeed ** 0.35);
    for (const { start, blow, gain } of blows) {
      for (let i = 0, dulled = 0; i < blow.length; i++) {
        dulled += follow * (blow[i] - dulled);
        samples[start + i] += gain * dulled;
      }
    }
    return samples;
  }
}
