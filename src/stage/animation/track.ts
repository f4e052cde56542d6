import { InputError } from '../../core/errors.ts';
import { add, lerp, mix, scale, type Vec3 } from '../../core/vector.ts';
import type { EASES, KeyTiming } from '../../scene/schema/motion.ts';
import { secondsOf } from '../../throw/time/timing.ts';

type Easing = (t: number) => number;

const EASINGS: Record<(typeof EASES)[number], Easing> = {
  'in-out': (t) => t * t * (3 - 2 * t),
  in: (t) => t * t,
  out: (t) => t * (2 - t),
  linear: (t) => t,
  step: () => 0,
};

/** The fields of a key that say how things get to it. */
interface Transition extends KeyTiming {
  arc?: Vec3;
  hop?: number;
  hops?: number;
}

const easingOf = ({ ease, hop }: Transition): Easing => EASINGS[ease ?? (hop ? 'linear' : 'in-out')];

export const isHop = (key?: Transition): boolean => Boolean(key?.hop) && key?.ease !== 'step';

/** The `t` at which an easing reaches `value`, by bisection. */
function inverseEasing(ease: Easing, value: number): number {
  let low = 0;
  for (let step = 0.5; step > 1e-9; step /= 2) if (ease(low + step) <= value) low += step;
  return low;
}

/** A drawing's time is a rounded quotient, so it may fall short of its key's by up to this many seconds. */
const TIME_TOLERANCE = 1e-6;

/** A point in the move from one state to the next. When nothing is moving, both are the same and `key` is undefined. */
export interface Tween<State, Key> {
  from: State;
  to: State;
  /** Eased, from 0 to 1. */
  fraction: number;
  key?: Key;
}

/** Keyframes with their times in seconds. Each state holds what its key and all earlier ones have set. */
export class Track<State extends object, Key extends Transition & Partial<State>> {
  readonly times: number[];
  private readonly states: State[];

  /** `restTime` is undefined in a scene with no dice. `sceneKey` names the keys in messages. */
  constructor(
    base: State,
    readonly keys: Key[],
    restTime: number | undefined,
    readonly sceneKey: string,
  ) {
    this.times = keys.map(({ time }, i) => secondsOf(time, restTime, `${sceneKey}.${i}.time`));
    const unordered = this.times.findIndex((time, i) => i > 0 && time < this.times[i - 1]);
    if (unordered > 0) {
      const message =
        `This key is at ${this.times[unordered]} s, before the one above it at ${this.times[unordered - 1]} s. ` +
        'Put keys in order of time.';
      throw new InputError(message, `${sceneKey}.${unordered}.time`);
    }
    this.states = [base];
    for (const key of keys) this.states.push({ ...this.states[this.states.length - 1], ...defined(key) });
  }

  at(time: number): Tween<State, Key> {
    const next = this.times.findIndex((keyTime) => keyTime > time + TIME_TOLERANCE);
    const from = this.states[next < 0 ? this.keys.length : next];
    if (next < 0) return { from, to: from, fraction: 0 };
    const key = this.keys[next];
    const start = this.times[next - 1] ?? 0;
    const fraction = easingOf(key)(Math.max(0, time - start) / (this.times[next] - start));
    return { from, to: this.states[next + 1], fraction, key };
  }

  /** The end of each hop: its time, and the point of the move that it reaches. A step leaves no time to hop. */
  hopEnds(): (Tween<State, Key> & { time: number })[] {
    return this.keys.flatMap((key, i) => {
      const start = this.times[i - 1] ?? 0;
      const end = this.times[i];
      const hops = key.hops ?? 1;
      return Array.from({ length: isHop(key) && end > start ? hops : 0 }, (_, hop) => {
        const fraction = (hop + 1) / hops;
        const time = fraction === 1 ? end : mix(start, end, inverseEasing(easingOf(key), fraction));
        return { from: this.states[i], to: this.states[i + 1], fraction, key, time };
      });
    });
  }

  /** A warning if the clip ends before the last key. */
  overrun(duration: number): string[] {
    const last = this.times.at(-1) ?? 0;
    return last > duration + TIME_TOLERANCE
      ? [
          `${this.sceneKey} goes on to ${Number(last.toFixed(2))} s, but the clip ends at ${duration.toFixed(2)} s. Move the key earlier, or raise film.duration.`,
        ]
      : [];
  }
}

export const defined = <T extends object>(fields: T | undefined): Partial<T> =>
  Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;

/** The position `fraction` of the way between two points, along an arc and in hops if the key asks for them. */
export function travel(from: Vec3, to: Vec3, fraction: number, key?: Transition): Vec3 {
  const parabola = (t: number): number => 4 * t * (1 - t);
  const height = (key?.hop ?? 0) * parabola((fraction * (key?.hops ?? 1)) % 1);
  return add(add(lerp(from, to, fraction), scale(key?.arc ?? [0, 0, 0], parabola(fraction))), [0, height, 0]);
}
