import { aboutAxis, boxCorners, compose, type Pose, rotate, toWorld } from '../../core/pose.ts';
import { addScaled, clamp, dot, multiply, radians, subtract, UP, type Vec3 } from '../../core/vector.ts';
import type { Bearing } from './acting.ts';
import type { Figure } from './figure.ts';

/** How a body is posed and deformed in one drawing. glsl/objects/rig/body.glsl undoes this. */
export interface BodyShape {
  /** From the hips' frame to the puppet's. */
  pose: Pose;
  /** Factors on each axis. */
  squash: Vec3;
  /** The curvature of its spine, toward x and z. */
  bend: Vec3;
  /** A wave's height for each centimetre above the hips, its cycles a centimetre, and its phase in cycles. */
  flutter: Vec3;
}

/** Few things fill their box's corners, and one that hovers looks worse than one that dips into the desk. */
const ROUND_BASE = 0.5;
/** Cycles a second. */
const SWAY_RATE = 0.9;
const TREMBLE_RATE = 4.7;
const FLUTTER_RATE = 1.7;

/** A sine of so many cycles a second, at the figure's own tempo. */
export const beat = ({ manner }: Figure, { time }: Bearing, rate: number): number =>
  Math.sin(2 * Math.PI * rate * manner.tempo * time);

/** From -1 to 1. It has no tempo, since a faster one would fall between the drawings. */
export const tremble = ({ trembling, time }: Bearing): number =>
  trembling * Math.sin(2 * Math.PI * TREMBLE_RATE * time);

/** `bends` is false for a prop of several pieces, which would come apart. */
export function bodyShapeOf(figure: Figure, bearing: Bearing, bends: boolean): BodyShape {
  const { manner, box, hips, legs } = figure;
  const { crouch, swaying, trembling, talking, jumping, time } = bearing;
  const height = box.max[1] - hips[1];
  const sway = 0.07 * swaying * beat(figure, bearing, SWAY_RATE) + 0.016 * tremble(bearing);
  const lean = manner.slouch + manner.lean * (bearing.lean + sway);
  const bow = manner.bow * bearing.bow;
  const supple = bends ? manner.bend : 0;
  const rotation = compose(
    aboutAxis(UP, radians(figure.turn) + manner.twist * bearing.twist),
    compose(aboutAxis([0, 0, -1], (1 - supple) * lean), aboutAxis([1, 0, 0], (1 - supple) * bow)),
  );
  // With no legs it rocks on the edge of its base.
  const lowest = Math.min(...boxCorners(box).map((corner) => rotate(rotation, subtract(corner, hips))[1]));
  const y = legs > 0 ? hips[1] - 0.7 * legs * clamp(crouch, -0.2, 0.9) : hips[1] - ROUND_BASE * lowest;
  const tall = 1 - (bends ? manner.squash : 0) * 0.16 * crouch;
  const excitement = Math.max(0.3, swaying, trembling, talking, jumping);
  return {
    pose: { position: [hips[0], y, hips[2]], rotation },
    squash: [tall ** -0.5, tall, tall ** -0.5],
    // A spine that bends by twice an angle puts its top where a rigid one would.
    bend: [(2 * supple * lean) / height, 0, (2 * supple * bow) / height],
    flutter: manner.flutter ? [manner.flutter * excitement, 0.9 / height, (FLUTTER_RATE * time) % 1] : [0, 0, 0],
  };
}

/** Where a point of the figure at rest is carried to. */
export function deformed({ hips }: Figure, { pose, squash, bend, flutter }: BodyShape, point: Vec3): Vec3 {
  const [x, along, z] = subtract(point, hips);
  const waved: Vec3 = [
    x,
    0,
    z + flutter[0] * along * Math.sin(2 * Math.PI * (flutter[1] * (x + along / 2) + flutter[2])),
  ];
  const y = ((1 - dot(waved, bend)) * along) / (1 + (dot(bend, bend) * along * along) / 4);
  return toWorld(pose, multiply(addScaled([waved[0], y, waved[2]], bend, (y * along) / 2), squash));
}
