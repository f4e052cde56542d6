import { rotate } from '../../core/pose.ts';
import { ik, type Limb } from '../../core/stop-motion.ts';
import { addScaled, clamp, distance, length, lerp, mix, normalize, subtract, type Vec3 } from '../../core/vector.ts';
import type { Bearing } from './acting.ts';
import { type BodyShape, beat, deformed } from './body.ts';
import type { Figure } from './figure.ts';

/** 1 for the character's left, which is +x, and -1 for its right. */
export type BodySide = 1 | -1;

/** A wrist's move between two points of the puppet's frame. An end that is missing is where its mood has it. */
export interface Reach {
  from?: Vec3;
  to?: Vec3;
  fraction: number;
  /** From 0 to 1: how far the hand is turned to carry something on its palm. */
  palmUp?: number;
}

export interface Arm extends Limb {
  /** Where it leaves the body. */
  root: Vec3;
  palmUp: number;
}

const WAVE: Vec3 = [0.62, 0.52, 0.25];
/** Cycles a second. */
const WAVE_RATE = 2.2;
const PUMP_RATE = 1.7;

export function shoulderOf(figure: Figure, shape: BodyShape, side: BodySide): Vec3 {
  const [x, y, z] = figure.shoulder;
  return deformed(figure, shape, [figure.hips[0] + side * (x - figure.hips[0]), y, z]);
}

/** Where its mood puts a wrist. It waves with its right hand, since the left may hold something. */
function freeHand(figure: Figure, shape: BodyShape, bearing: Bearing, side: BodySide): Vec3 {
  const { handOut, handUp, handAhead, waving, pumping } = bearing;
  const pump = 0.16 * pumping * side * beat(figure, bearing, PUMP_RATE);
  const wave = addScaled(WAVE, [0.22, -0.16, 0], beat(figure, bearing, WAVE_RATE));
  const [out, up, ahead] = lerp([handOut - pump, handUp + pump, handAhead], wave, side < 0 ? waving : 0);
  const offset = rotate(shape.pose.rotation, [side * Math.max(out, 0), up, ahead]);
  const [x, y, z] = addScaled(shoulderOf(figure, shape, side), offset, figure.arm);
  // A hand that would go through the desk slides out along it.
  const sunk = Math.max(0, 0.55 * figure.hand - y);
  return [x + side * 0.6 * sunk, y + sunk, z];
}

/** A hand swings about its shoulder and outward, since a straight line between distant points crosses the face. */
function swing(shoulder: Vec3, from: Vec3, to: Vec3, fraction: number, side: BodySide): Vec3 {
  const outward = 2 * fraction * (1 - fraction) * distance(from, to);
  const direction = addScaled(subtract(lerp(from, to, fraction), shoulder), [side, 0, 0.45], outward);
  const reach = mix(distance(from, shoulder), distance(to, shoulder), fraction);
  return length(direction) < 1e-6 ? shoulder : addScaled(shoulder, normalize(direction), reach);
}

export function armOf(figure: Figure, shape: BodyShape, bearing: Bearing, side: BodySide, reach: Reach): Arm {
  const { arm, hips, shoulder: usual, isGuessed } = figure;
  const shoulder = shoulderOf(figure, shape, side);
  const free = freeHand(figure, shape, bearing, side);
  const hand = swing(shoulder, reach.from ?? free, reach.to ?? free, reach.fraction, side);
  const [, up, ahead] = subtract(hand, shoulder).map((part) => part / arm);
  // With the hand in front, the elbow goes out and forward, and never behind something that the hand holds.
  const pole: Vec3 = [side, shoulder[1] < arm / 2 && up < 0.2 ? 0.6 : -0.6, clamp(2 * ahead - 0.4, -0.3, 0.3)];
  // An arm stretches to stay under the dice.
  const bone = Math.max(arm, reach.palmUp ? 1.02 * distance(shoulder, hand) : 0) / 2;
  const limb = ik(shoulder, hand, bone, bone, pole);
  const inward = isGuessed ? 1 : (1.5 * figure.limb) / Math.abs(usual[0]);
  const axis = deformed(figure, shape, [hips[0], usual[1], usual[2]]);
  const short = reach.from ? Math.max(0, distance(shoulder, reach.from) - arm) : 0;
  return { ...limb, short, palmUp: reach.palmUp ?? 0, root: lerp(shoulder, axis, figure.manner.flutter ? 0 : inward) };
}
