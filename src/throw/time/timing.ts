import type { Camera } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { clamp } from '../../core/vector.ts';

/** How much slower the slow motion is at its end. */
const EASE = 0.12;

/** Slow motion: maps progress through a throw on film to progress through its real time, both from 0 to 1. */
export function timeWarp(progress: number): number {
  const u = clamp(progress, 0, 1);
  return u === 1 ? 1 : (u - EASE * u ** 4) / (1 - EASE);
}

/** The inverse of `timeWarp`, by Newton's method. */
export function inverseTimeWarp(real: number): number {
  let progress = real;
  for (let iteration = 0; iteration < 8; iteration++) {
    progress -= (progress - EASE * progress ** 4 - real * (1 - EASE)) / (1 - 4 * EASE * progress ** 3);
  }
  return progress;
}

/** Seconds into the clip. */
export interface TimeSpan {
  from: number;
  to: number;
}

/** A shot that takes the place of the tumble's, from its first drawing to its last. */
export interface CutIn extends TimeSpan {
  camera: Camera;
}

/** The close-up of one result. */
export interface ResultShot extends CutIn {
  /** Seconds for which it pulls back. */
  pullBack: number;
}

/** When the dice leave. At a cut they are simply gone: it lasts from their last drawing to the next. */
export interface Exit extends TimeSpan {
  isCut?: true;
}

/** When each step of one round happens. */
export interface RollTiming {
  /** When the first dice are picked up or let go. */
  start: number;
  /** Before the first throw. It is empty unless seats bet. */
  bets: TimeSpan;
  throws: TimeSpan[];
  /** By the index of a throw whose dice are seen to be picked up: when that happens, just before it. */
  pickups: Record<number, TimeSpan>;
  /** By the index of a throw that the film cuts to from a result: the time of that drawing. */
  cuts: Record<number, number>;
  slide?: TimeSpan;
  restTime: number;
  /** Until when its result is held if the next round is played. It is the same if that is not. */
  readUntil: number;
  /** Absent if the dice stay to the end of the film. */
  exit?: Exit;
}

/** The timing of rounds that share their dice, as that of one roll: where a round's dice would leave, only some do. */
export function joinedTiming([first, ...later]: RollTiming[]): RollTiming {
  return later.reduce(({ start, bets, throws, pickups, cuts, exit }, next) => {
    const leaving = next.throws.length > 0 ? exit : undefined;
    return {
      ...next,
      start,
      bets,
      throws: [...throws, ...next.throws],
      pickups: leaving && !leaving.isCut ? { ...pickups, [throws.length]: leaving } : pickups,
      cuts: leaving?.isCut ? { ...cuts, [throws.length]: leaving.to } : cuts,
    };
  }, first);
}

/** Seconds into the clip, from a number or such as "rest+0.5". `restTime` is undefined in a scene with no dice. */
export function secondsOf(time: number | string, restTime: number | undefined, key: string): number {
  if (typeof time === 'number') return time;
  if (restTime === undefined)
    throw new InputError(`The time "${time}" needs dice that come to rest. Add a roll, or give seconds.`, key);
  return Math.max(0, toMicrosecond(restTime + Number(time.replace(/rest|\s/g, ''))));
}

/** The fraction of a span that has passed. Exactly 1 from its end on, though a drawing's time has rounding error. */
export const progressIn = ({ from, to }: TimeSpan, time: number): number =>
  time > to - 1e-9 ? 1 : (time - from) / (to - from);

/** Rounds a time, so that a sum of times prints without floating-point noise. */
export const toMicrosecond = (seconds: number): number => Math.round(seconds * 1e6) / 1e6;

/** To hundredths, for a message that gives the least that will do. */
export const roundedUp = (seconds: number): number => Math.ceil(seconds * 100 - 1e-6) / 100;
