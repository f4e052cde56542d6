import { InputError } from '../../core/errors.ts';
import { clamp } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';

const USUAL_ROLL_TIME = 2.5;
const SHORTEST_ROLL_TIME = 0.4;
const USUAL_DURATION = 4;
/** Seconds for which the result holds in a clip that sets its own length. */
const HOLD = 1.5;
/** A later throw, a pause and the pushing aside of dropped dice, each as a share of the roll time. */
const LATER_THROW = 0.7;
const PAUSE = 0.12;
const SLIDE = 0.24;
/** How much slower the slow motion is at its end. */
const EASE = 0.12;

/** The share of a throw's real time that has passed at a share of its time on film. */
export function slowed(share: number): number {
  const u = clamp(share, 0, 1);
  return u === 1 ? 1 : (u - EASE * u ** 4) / (1 - EASE);
}

export function unslowed(real: number): number {
  let share = real;
  for (let round = 0; round < 8; round++) {
    share -= (share - EASE * share ** 4 - real * (1 - EASE)) / (1 - 4 * EASE * share ** 3);
  }
  return share;
}

/** Seconds into the clip. */
export interface Beat {
  from: number;
  to: number;
}

export interface Schedule {
  throws: Beat[];
  slide?: Beat;
  restTime: number;
  frames: number;
  /** Of each drawing. */
  times: number[];
}

/** Exactly 1 from the beat's end on, though a drawing's time is a rounded quotient. */
export const shareOf = ({ from, to }: Beat, time: number): number =>
  time > to - 1e-9 ? 1 : (time - from) / (to - from);

const rounded = (seconds: number): number => Math.round(seconds * 1e6) / 1e6;

export function scheduleOf(scene: Scene, throwCount: number, slides: boolean): Schedule {
  const { fps, hold, duration } = scene.film;
  const { start } = scene.throw;
  const lengths = [1, ...Array<number>(throwCount - 1).fill(LATER_THROW), ...(slides ? [SLIDE] : [])];
  const rolls = lengths.reduce((sum, length) => sum + PAUSE + length);
  const available = (duration ?? Infinity) - start;
  const fits = USUAL_ROLL_TIME * rolls + Math.max(0.25, hold / fps) <= available;
  const shortened = Math.max(SHORTEST_ROLL_TIME, (available * USUAL_ROLL_TIME) / USUAL_DURATION / rolls);
  const rollTime = scene.throw.roll_time ?? (fits ? USUAL_ROLL_TIME : shortened);

  let clock = start;
  const beats = lengths.map((length): Beat => {
    const from = clock;
    clock += (length + PAUSE) * rollTime;
    return { from: rounded(from), to: rounded(from + length * rollTime) };
  });
  const restTime = beats[beats.length - 1].to;
  const wanted = Math.max(USUAL_DURATION, restTime + HOLD) * fps;
  const firstAtRest = Math.ceil((restTime * fps) / hold - 1e-6) * hold;
  const frames =
    duration === undefined
      ? Math.max(Math.ceil(wanted / hold - 1e-6) * hold, firstAtRest + hold)
      : Math.round(duration * fps);
  if (frames <= firstAtRest) {
    const needed = Math.ceil(((firstAtRest + 1) / fps) * 100) / 100;
    const message = `The dice rest at ${restTime} s, too late for a clip of ${duration} s. Make film.duration ${needed} or more, leave it out, or shorten throw.roll_time.`;
    throw new InputError(message, 'film.duration');
  }
  if (frames / fps > 600) {
    throw new InputError('This roll would take a clip of over 600 s. Lower throw.start or throw.roll_time.', 'throw');
  }
  const times = Array.from({ length: Math.ceil(frames / hold) }, (_, drawing) => (drawing * hold) / fps);
  return { throws: beats.slice(0, throwCount), slide: beats[throwCount], restTime, frames, times };
}
