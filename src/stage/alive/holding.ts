import {
  aboutAxis,
  type Box,
  boxAround,
  compose,
  ORIGIN,
  type Pose,
  rotate,
  toLocal,
  unturnedAt,
} from '../../core/pose.ts';
import { add, addScaled, clamp, smoothstep, subtract, type Vec3 } from '../../core/vector.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import type { PropTween } from '../animation/prop-motion.ts';
import type { OwnProp } from '../props/piece.ts';
import { piecesOf } from '../props/pieces-of.ts';
import { type Figure, figureOf, outlineOf, uprightOf, withoutCrumbs } from './figure.ts';

/**
 * How a character holds a prop: upright at its left side, as a placard, with its hand on the front of the near edge.
 * The arm is then never behind the prop, and the prop never before the face.
 */
export interface Grip {
  /** The wrist, in the prop's frame. */
  wrist: Vec3;
  /** The prop's turn in the holder's frame, and its box about the wrist. */
  rotation: Pose['rotation'];
  box: Box;
  /** Where it is put down, in the holder's frame. */
  spot: Pose;
}

/** What a character is doing with a prop in one drawing. */
export interface Handover {
  name: string;
  /** From 0 to 1: how far the hand has gone to it, and how far it has then come off the desk. */
  reach: number;
  lift: number;
  isPickingUp: boolean;
}

/** Radians by which it leans away from its holder. */
const LEAN = 0.07;
/** Centimetres between it and the desk, at least. */
const CLEARANCE = 0.15;

export function gripOf({ shoulder, arm, hand }: Figure, held: OwnProp, style: Style): Grip {
  const boxAt = (pose: Pose): Box =>
    isAlive(held) ? figureOf(held, style).box : boxAround(outlineOf(withoutCrumbs(piecesOf(held, style, pose))));
  const upright = isAlive(held) ? ORIGIN : uprightOf(held, style);
  const { min, max } = boxAt(upright);
  const height = Math.min(0.4 * (max[1] - min[1]), Math.max(0.8 * hand, shoulder[1] - 0.4 * arm));
  const place: Vec3 = [min[0] - 0.1 * hand, min[1] + height, max[2] + 0.17 * hand];
  const wrist = toLocal(upright, place);
  const lying = boxAt(ORIGIN);
  return {
    wrist,
    rotation: compose(aboutAxis([0, 0, -1], LEAN), upright.rotation),
    box: { min: subtract(min, place), max: subtract(max, place) },
    spot: unturnedAt([shoulder[0] + 0.6 * arm - lying.min[0], 0, shoulder[2] - wrist[2]]),
  };
}

/** Where the wrist carries it, from a shoulder. `handUp` is the mood's, so it is raised in joy and droops in defeat. */
export function carryingWrist({ arm }: Figure, { box }: Grip, shoulder: Vec3, handUp: number): Vec3 {
  const [x, y, z] = addScaled(shoulder, [0.62, clamp(0.6 * handUp, -0.3, 0.5), 0.12], arm);
  return [x, Math.max(y, CLEARANCE - box.min[1] + LEAN * box.max[0]), z];
}

/** The prop's pose in its holder's frame, with the wrist here. */
export const poseInHand = ({ wrist, rotation }: Grip, at: Vec3): Pose => ({
  position: subtract(at, rotate(rotation, wrist)),
  rotation,
});

/** The box that it fills in its holder's frame, in any mood. */
export function carriedBox(figure: Figure, grip: Grip): Box {
  const [low, high] = [-1, 1].map((handUp) => carryingWrist(figure, grip, figure.shoulder, handUp));
  return { min: add(low, grip.box.min), max: add(add(high, grip.box.max), [LEAN * grip.box.max[1], 0, 0]) };
}

/** In a move from one `holds` to another, the first is put down, and then the second is picked up. */
export function handlingOf({ from, to, fraction }: PropTween): Handover | undefined {
  const at = (name: string, progress: number, isPickingUp: boolean): Handover => ({
    name,
    reach: smoothstep(0, 0.4, progress),
    lift: smoothstep(0.45, 1, progress),
    isPickingUp,
  });
  if (from.holds && from.holds === to.holds) return at(from.holds, 1, false);
  if (from.holds && to.holds)
    return fraction < 0.5 ? at(from.holds, 1 - 2 * fraction, false) : at(to.holds, 2 * fraction - 1, true);
  if (from.holds) return at(from.holds, 1 - fraction, false);
  return to.holds && fraction > 0 ? at(to.holds, fraction, true) : undefined;
}
