import { aboutAxis, compose, type Pose, toLocal, toWorld } from '../../core/pose.ts';
import { CHARACTER_EYES, CHARACTER_FACE, CHARACTER_HIPS } from '../../core/shader-constants.ts';
import { ik } from '../../core/stop-motion.ts';
import {
  addScaled,
  clamp,
  distance,
  length,
  lerp,
  mix,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../core/vector.ts';
import type { Mood, PropCue } from '../../scene/schema/motion.ts';
import type { Action } from '../../throw/action.ts';
import { readingsOf } from '../../throw/readings.ts';
import { MOOD_POSES, type Stance } from './moods.ts';
import type { Tween } from './track.ts';

const EYES: Vec3 = [0, CHARACTER_EYES, CHARACTER_FACE];
const SHOULDER: Vec3 = [1.5, 1.55, 0];
const BONE = 1.15;
const SHUT_LID = -0.6;
const PUPIL = 0.19;
/** How far a pupil travels from the middle of its eye. */
const GAZE = 0.2;

/** What the character can see and know at one drawing, in the world. */
export interface Situation {
  pose: Pose;
  scale: number;
  camera: Vec3;
  /** The middle of the dice, if there are any. */
  dice?: Vec3;
  won: boolean;
  blink: boolean;
}

export interface Posture {
  /** The numbers that pose the character, which its shader reads as EXTRA. */
  params: number[];
  /** The character's elbows, hands and corners, in its own frame. */
  extremes: Vec3[];
  /** How far each hand that was told to reach stops short, in centimetres. */
  short: { reach_left?: number; reach_right?: number };
}

/** Whether the total is what the character needs; by default, whether the dice that count came up above their mean. */
export function hasWon(action: Action, needs?: number): boolean {
  if (needs !== undefined) return action.report.total >= needs;
  return readingsOf(action).reduce((luck, { value, kept, mean }) => luck + (kept ? value - mean : 0), 0) >= 0;
}

export function postureOf({ from, to, share }: Tween<PropCue, unknown>, around: Situation): Posture {
  const own = (point: Vec3): Vec3 => scale(toLocal(around.pose, point), 1 / around.scale);
  const moodOf = ({ mood = 'calm' }: PropCue): Mood => (mood === 'verdict' ? (around.won ? 'cheer' : 'slump') : mood);
  const [before, after] = [from, to].map((state) => MOOD_POSES[moodOf(state)]);
  const now = (part: keyof Stance): number => mix(before[part], after[part], share);

  const [targetBefore, targetAfter] = [from, to].map(({ look_at = 'dice' }): Vec3 => {
    if (look_at === 'ahead') return [0, CHARACTER_HIPS + EYES[1], 30];
    return own(typeof look_at !== 'string' ? look_at : (look_at === 'dice' && around.dice) || around.camera);
  });
  const target = lerp(targetBefore, targetAfter, share);
  // The body turns part of the way, and the eyes do the rest.
  const twist = clamp(0.35 * Math.atan2(target[0], Math.max(Math.abs(target[2]), 1)), -0.4, 0.4);
  const body: Pose = {
    position: [0, CHARACTER_HIPS - now('crouch'), 0],
    rotation: compose(aboutAxis(UP, twist), aboutAxis([1, 0, 0], now('bow'))),
  };
  const toTarget = subtract(toLocal(body, target), EYES);
  const gaze = scale(toTarget, 1.5 / Math.max(length(toTarget), 1e-6));
  const within = GAZE / Math.max(1, Math.hypot(gaze[0], gaze[1]));
  // A pupil under its lid would vanish.
  const pupil = [gaze[0] * within, Math.min(gaze[1] * within * 1.2, now('lid') - 0.8 * PUPIL)];

  const short: Posture['short'] = {};
  const arms = (
    [
      ['reach_left', 1],
      ['reach_right', -1],
    ] as const
  ).flatMap(([reach, side]) => {
    const mirrored = ([x, y, z]: Vec3): Vec3 => [x * side, y, z];
    const [start, end] = [from[reach], to[reach]].map((point, i) =>
      point ? toLocal(body, own(point)) : mirrored([before, after][i].hand),
    );
    const shoulder = mirrored(SHOULDER);
    const hand = swing(shoulder, start, end, share, side);
    // With the hand in front, the elbow goes out and forward, and never behind something that the hand holds.
    const limb = ik(shoulder, hand, BONE, BONE, [side, -0.6, clamp(hand[2] - 0.8, -0.5, 0.3)]);
    if (from[reach]) short[reach] = ik(shoulder, start, BONE, BONE, UP).short * around.scale;
    return [limb.elbow, limb.hand];
  });

  const face = [around.blink ? SHUT_LID : now('lid'), now('browSlant'), now('browLift'), now('smile'), now('gape')];
  const corners = [-1, 1].flatMap((side): Vec3[] => [
    [side * 1.2, 3.7, 0],
    [side * 1.2, 0, 0],
  ]);
  return {
    params: [...pupil, ...face, now('crouch'), now('bow'), twist, ...arms.flat()],
    extremes: [...arms, ...corners].map((point) => toWorld(body, point)),
    short,
  };
}

/** A hand swings about its shoulder and outward, since a straight line between far places crosses the face. */
function swing(shoulder: Vec3, from: Vec3, to: Vec3, share: number, side: number): Vec3 {
  const outward = 2 * share * (1 - share) * distance(from, to);
  const way = addScaled(subtract(lerp(from, to, share), shoulder), [side, 0, 0.45], outward);
  const reach = mix(distance(from, shoulder), distance(to, shoulder), share);
  return length(way) < 1e-6 ? shoulder : addScaled(shoulder, normalize(way), reach);
}
