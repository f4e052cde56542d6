import { compose, invert, type Pose, type Quat, rotate, toWorld } from '../core/pose.ts';
import { cross, degrees, dot, scale, UP, type Vec3 } from '../core/vector.ts';
import type { Die } from './die.ts';
import { onFace } from './hull.ts';
import type { DieType } from './solid.ts';
import { symmetries } from './symmetry.ts';

/** The index of the side that is on top when the solid has this rotation. */
export function topSide({ sides }: DieType, rotation: Quat): number {
  const up = rotate(invert(rotation), UP);
  return sides.reduce((best, { direction }, i) => (dot(direction, up) > dot(sides[best].direction, up) ? i : best), 0);
}

/** Degrees from `away` to a horizontal direction, clockwise from above. */
export const bearing = (away: Vec3, direction: Vec3): number =>
  degrees(Math.atan2(dot(direction, cross(away, UP)), dot(direction, away)));

/**
 * The symmetry that puts a side on top of a resting die with its numeral most upright for a camera that looks along
 * `away`, and the direction in which the numeral then points. Every side gets the same `up`.
 */
export function uprightWay(type: DieType, side: number, rest: Quat, away: Vec3): { symmetry: Quat; up: Vec3 } {
  const top = type.sides[topSide(type, rest)].direction;
  return symmetries(type.solid)
    .filter((symmetry) => dot(rotate(symmetry, type.sides[side].direction), top) > 0.999)
    .map((symmetry) => ({ symmetry, up: rotate(compose(rest, symmetry), type.solid.faces[side].up) }))
    .reduce((a, b) => (dot(b.up, away) > dot(a.up, away) ? b : a));
}

/** The face that is read: the top one, or on a d4 the one most turned to the camera. */
export function readFaceIndex(type: DieType, pose: Pose, camera: Vec3): number {
  const { solid } = type;
  const top = topSide(type, pose.rotation);
  const eye = rotate(invert(pose.rotation), [camera[0] - pose.position[0], 0, camera[2] - pose.position[2]]);
  const facing = (i: number): number => (i === top ? -Infinity : dot(solid.faces[i].normal, eye));
  return type.read === 'face' ? top : solid.faces.reduce((best, _, i) => (facing(i) > facing(best) ? i : best), 0);
}

/** The corners of the face that is read, and the middle and rim of its numeral, in the world. */
export function readFace({ type, size }: Die, pose: Pose, camera: Vec3): { corners: Vec3[]; marks: Vec3[] } {
  const { solid } = type;
  const index = readFaceIndex(type, pose, camera);
  const inWorld = (x: number, y: number): Vec3 => toWorld(pose, scale(onFace(solid, solid.faces[index], [x, y]), size));
  const marks = type.marks[index].map(({ center: [x, y], room }) =>
    MARK_SAMPLES.map(([across, along]) => inWorld(x + 0.8 * room * across, y + 0.8 * room * along)),
  );
  const highest = marks.reduce((a, b) => (b[0][1] > a[0][1] ? b : a));
  return { corners: solid.outline.map(([x, y]) => inWorld(x, y)), marks: highest };
}

/** Points that sample a mark: its middle, then eight on its rim. */
const MARK_SAMPLES = [
  [0, 0],
  [1, 0],
  [0.7, 0.7],
  [0, 1],
  [-0.7, 0.7],
  [-1, 0],
  [-0.7, -0.7],
  [0, -1],
  [0.7, -0.7],
];
