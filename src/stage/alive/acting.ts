import { invert, type Pose, rotate, toLocal } from '../../core/pose.ts';
import { clamp, lerp, mix, smoothstep, subtract, type Vec3 } from '../../core/vector.ts';
import type { Manner } from '../../scene/figure.ts';
import type { Action } from '../../throw/action.ts';
import type { PropAnimation } from '../animation/animate-prop.ts';
import type { OwnProp } from '../props/piece.ts';
import { blinksOf, gazeAt, stanceAt } from './direction.ts';
import type { Figure } from './figure.ts';
import { BODY_PARTS, blendStances, type Stance } from './moods.ts';

/** What a character does in one drawing. */
export interface Bearing extends Stance {
  time: number;
  /** What it looks at, in its own frame. */
  gaze: Vec3;
  blink: boolean;
  /** Centimetres off the ground, in a jump for joy. */
  rise: number;
}

/** The fraction of a move in which the body first winds up the other way, and how far. */
const WIND_UP = { time: 0.2, depth: 0.22 };
/** Seconds: for one jump with the crouch before it, and for the crouch before and after a keyed hop. */
const JUMP_TIME = 0.58;
const BRACE_TIME = 0.17;
const JUMPS = 2;
/** The fraction of a jump that is spent crouching. */
const ON_GROUND = 0.3;
/** Radians by which it trails behind, for each of its own heights that it travels in a second. */
const DRAG = 0.13;

/** How far a body has got at `t` of a move: it anticipates, overshoots, swings back, and is still from 1 on. */
export function response(t: number, overshoot: number): number {
  if (t >= 1) return 1;
  if (t < WIND_UP.time) return -WIND_UP.depth * Math.sin((Math.PI * t) / WIND_UP.time);
  const after = (t - WIND_UP.time) / (1 - WIND_UP.time);
  // The first swing peaks at a third of the way, by `overshoot`.
  return 1 - (1.5 * overshoot) ** (3 * after) * (1 - after) * Math.cos(3 * Math.PI * after);
}

/** Follows a series of values as a body would: each change sets off a `response`. */
function followed(values: number[], { settle, overshoot }: Manner, step: number): number[] {
  const length = Math.ceil(settle / step);
  return values.map((value, i) => {
    let lag = 0;
    for (let age = 0; age < Math.min(length, i); age++) {
      lag += (values[i - age] - values[i - age - 1]) * (1 - response(((age + 0.7) * step) / settle, overshoot));
    }
    return value - lag;
  });
}

/** The crouch and the height, from 0 to 1, at so many jumps since it began to cheer. */
function jumpAt(count: number): { crouch: number; rise: number } {
  const phase = count % 1;
  if (count < 0 || count >= JUMPS + ON_GROUND) return { crouch: 0, rise: 0 };
  if (phase < ON_GROUND) return { crouch: 0.4 + phase, rise: 0 };
  const flight = (phase - ON_GROUND) / (1 - ON_GROUND);
  return { crouch: -0.3 * (1 - flight), rise: 4 * flight * (1 - flight) * (count < 1 ? 1 : 0.7) };
}

/** Leans it against its motion along the desk. */
function dragOf(poses: Pose[], i: number, height: number, step: number): { bow: number; lean: number } {
  const moved = subtract(poses[i].position, poses[Math.max(i - 1, 0)].position);
  const [x, , z] = rotate(invert(poses[i].rotation), moved).map((part) => (DRAG * part) / height / step);
  return { bow: -clamp(z, -0.2, 0.2), lean: -clamp(x, -0.2, 0.2) };
}

/** A character's bearing in each drawing, from its keys and from what the dice do. */
export function bearingsOf(
  prop: OwnProp,
  figure: Figure,
  motion: PropAnimation,
  action: Action,
  step: number,
  seed: string,
) {
  const { manner, face_at: eyes, box } = figure;
  const { poses, tweens, hopping, touchdowns } = motion;
  const wanted = tweens.map(({ from, to, fraction }, i) => {
    const { time } = action.drawings[i];
    const [start, end] = [from, to].map((state) => stanceAt(action, time, state, prop.needs));
    const [seen, next] = [from, to].map((state): Vec3 => {
      const point = gazeAt(action, i, state);
      return point ? toLocal(poses[i], point) : [eyes[0], eyes[1], 30];
    });
    const stance = blendStances(start, end, fraction);
    const gaze = lerp(seen, next, fraction);
    const drag = dragOf(poses, i, box.max[1], step);
    // The body turns part of the way, and the eyes do the rest.
    const twist = clamp(0.35 * Math.atan2(gaze[0], Math.max(Math.abs(gaze[2]), 1)), -0.35, 0.35);
    return { ...stance, time, gaze, twist, bow: stance.bow + drag.bow, lean: stance.lean + drag.lean };
  });
  const body = BODY_PARTS.map((part) =>
    followed(
      wanted.map((one) => one[part]),
      manner,
      step,
    ),
  );
  const blinks = tweens.some(({ blink }) => blink) ? new Set() : blinksOf(action, seed);
  const takeOffs = wanted.filter((_, i) => hopping[i] && !hopping[i - 1]);
  const { until } = action.restingResults[action.restingResults.length - 1];
  let cheersFrom = Infinity;
  return wanted.map((one, i): Bearing => {
    const { time, jumping } = one;
    cheersFrom = jumping > 0.5 && !hopping[i] ? Math.min(cheersFrom, time) : Infinity;
    const jump = jumpAt(((time - cheersFrom) * Math.sqrt(manner.tempo)) / JUMP_TIME);
    const brace = Math.max(
      0,
      ...takeOffs.map((off) => (time <= off.time + 1e-6 ? smoothstep(-1.5 * BRACE_TIME, 0, time - off.time) : 0)),
      ...touchdowns.map((down) => (time > down.time - step / 2 ? 1 - smoothstep(0, BRACE_TIME, time - down.time) : 0)),
    );
    const settled = { ...one, ...Object.fromEntries(BODY_PARTS.map((part, k) => [part, body[k][i]])) };
    return {
      ...settled,
      // At the end of a loop, its waving and swaying run on into the first drawing.
      time: time > until ? (i - wanted.length) * step : time,
      crouch: mix(settled.crouch + jump.crouch - (hopping[i] ? 0.3 : 0), 0.7, brace),
      rise: jump.rise * manner.jump * box.max[1],
      blink: tweens[i].blink ?? blinks.has(i),
    };
  });
}
