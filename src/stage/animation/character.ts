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

export const HANDS = ['reach_left', 'reach_right'] as const;

const EYES: Vec3 = [0, CHARACTER_EYES, CHARACTER_FACE];
const SHOULDER: Vec3 = [1.5, 1.55, 0];
const BONE_LENGTH = 1.15;
const SHUT_LID = -0.6;
const PUPIL_RADIUS = 0.19;
const PUPIL_TRAVEL = 0.2;

/** What the character can see and know at one drawing, in the world. */
interface Situation {
  pose: Pose;
  scale: number;
  camera: Vec3;
  /** The middle of the dice, if there are any. */
  dice?: Vec3;
  won: boolean;
  blink: boolean;
}

export interface Posture {
  /** The parameters that pose the character, which its shader reads as EXTRA. */
  params: number[];
  /** The character's elbows, hands and corners, in its own frame. */
  extremes: Vec3[];
  /** How far each hand that was told to reach stops short, in centimetres. */
  short: { reach_left?: number; reach_right?: number };
}

/** Whether the total is what the character needs; by default, whether the dice that count came up above their mean. */
export function hasWon(action: Action, needs?: number): boolean {
  if (needs !== undefined) return action.report.total >= needs;
  const excess = readingsOf(action).reduce((sum, { value, kept, mean }) => sum + (kept ? value - mean : 0), 0);
  return action.restingResults.at(-1)?.round?.outcome?.succeeds ?? excess >= 0;
}

export function postureOf({ from, to, fraction }: Tween<PropCue, unknown>, situation: Situation): Posture {
  const { pose, scale: size, camera, dice, won, blink } = situation;
  const toOwnFrame = (point: Vec3): Vec3 => scale(toLocal(pose, point), 1 / size);
  const moodOf = ({ mood = 'calm' }: PropCue): Mood => (mood === 'verdict' ? (won ? 'cheer' : 'slump') : mood);
  const [before, after] = [from, to].map((state) => MOOD_POSES[moodOf(state)]);
  const mixed = (part: keyof Stance): number => mix(before[part], after[part], fraction);

  const [targetBefore, targetAfter] = [from, to].map(({ look_at = 'dice' }): Vec3 => {
    if (look_at === 'ahead') return [0, CHARACTER_HIPS + EYES[1], 30];
    if (typeof look_at !== 'string') return toOwnFrame(look_at);
    return toOwnFrame(look_at === 'dice' && dice ? dice : camera);
  });
  const target = lerp(targetBefore, targetAfter, fraction);
  // The body turns part of the way, and the eyes do the rest.
  const twist = clamp(0.35 * Math.atan2(target[0], Math.max(Math.abs(target[2]), 1)), -0.4, 0.4);
  const body: Pose = {
    position: [0, CHARACTER_HIPS - mixed('crouch'), 0],
    rotation: compose(aboutAxis(UP, twist), aboutAxis([1, 0, 0], mixed('bow'))),
  };
  const toTarget = subtract(toLocal(body, target), EYES);
  const gaze = scale(toTarget, 1.5 / Math.max(length(toTarget), 1e-6));
  const pupilScale = PUPIL_TRAVEL / Math.max(1, Math.hypot(gaze[0], gaze[1]));
  // A pupil under its lid would vanish.
  const pupil = [gaze[0] * pupilScale, Math.min(gaze[1] * pupilScale * 1.2, mixed('lid') - 0.8 * PUPIL_RADIUS)];

  const short: Posture['short'] = {};
  const arms = HANDS.flatMap((reach) => {
    const side = reach === 'reach_left' ? 1 : -1;
    const mirrored = ([x, y, z]: Vec3): Vec3 => [x * side, y, z];
    const [start, end] = [from[reach], to[reach]].map((point, i) =>
      point ? toLocal(body, toOwnFrame(point)) : mirrored([before, after][i].hand),
    );
    const shoulder = mirrored(SHOULDER);
    const hand = swing(shoulder, start, end, fraction, side);
    // With the hand in front, the elbow goes out and forward, and never behind something that the hand holds.
    const limb = ik(shoulder, hand, BONE_LENGTH, BONE_LENGTH, [side, -0.6, clamp(hand[2] - 0.8, -0.5, 0.3)]);
    if (from[reach]) short[reach] = ik(shoulder, start, BONE_LENGTH, BONE_LENGTH, UP).short * size;
    return [limb.elbow, limb.hand];
  });

  const face = [blink ? SHUT_LID : mixed('lid'), mixed('browSlant'), mixed('browLift'), mixed('smile'), mixed('gape')];
  const corners = [-1, 1].flatMap((side): Vec3[] => [
    [side * 1.2, 3.7, 0],
    [side * 1.2, 0, 0],
  ]);
  return {
    params: [...pupil, ...face, mixed('crouch'), mixed('bow'), twist, ...arms.flat()],
    extremes: [...arms, ...corners].map((point) => toWorld(body, point)),
    short,
  };
}

/** A hand swings about its shoulder and outward, since a straight line between distant points crosses the face. */
function swing(shoulder: Vec3, from: Vec3, to: Vec3, fraction: number, side: number): Vec3 {
  const outward = 2 * fraction * (1 - fraction) * distance(from, to);
  const direction = addScaled(subtract(lerp(from, to, fraction), shoulder), [side, 0, 0.45], outward);
  const reach = mix(distance(from, shoulder), distance(to, shoulder), fraction);
  return length(direction) < 1e-6 ? shoulder : addScaled(shoulder, normalize(direction), reach);
}
