import { add, lerp, mix, scale, subtract, type Vec3 } from './vector.ts';

/** A unit quaternion: x, y, z, w. */
export type Quat = readonly [number, number, number, number];

/** A rigid transform from an object's own frame to the world. */
export interface Pose {
  position: Vec3;
  rotation: Quat;
}

export interface Box {
  min: Vec3;
  max: Vec3;
}

export const NO_ROTATION: Quat = [0, 0, 0, 1];

export const unturnedAt = (position: Vec3): Pose => ({ position, rotation: NO_ROTATION });
export const ORIGIN = unturnedAt([0, 0, 0]);

/** Rotates a vector. The arithmetic is inlined, since choosing a throw calls this millions of times. */
export function rotate(q: Quat, v: Vec3): Vec3 {
  const x = (q[1] * v[2] - q[2] * v[1]) * 2;
  const y = (q[2] * v[0] - q[0] * v[2]) * 2;
  const z = (q[0] * v[1] - q[1] * v[0]) * 2;
  return [
    v[0] + x * q[3] + (q[1] * z - q[2] * y),
    v[1] + y * q[3] + (q[2] * x - q[0] * z),
    v[2] + z * q[3] + (q[0] * y - q[1] * x),
  ];
}

/** The rotation `b`, then `a`. */
export function compose(a: Quat, b: Quat): Quat {
  return [
    a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
    a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
    a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
  ];
}

export const invert = (q: Quat): Quat => [-q[0], -q[1], -q[2], q[3]];

/** `axis` has unit length; `angle` is in radians. */
export function aboutAxis(axis: Vec3, angle: number): Quat {
  return [...scale(axis, Math.sin(angle / 2)), Math.cos(angle / 2)];
}

export const toWorld = (pose: Pose, point: Vec3): Vec3 => add(pose.position, rotate(pose.rotation, point));
export const toLocal = (pose: Pose, point: Vec3): Vec3 => rotate(invert(pose.rotation), subtract(point, pose.position));

/** Converts a pose from the frame of `by` to the world. */
export function carried(by: Pose, { position, rotation }: Pose): Pose {
  return { position: toWorld(by, position), rotation: compose(by.rotation, rotation) };
}

const quatDot = (a: Quat, b: Quat): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];

export function normalized(q: Quat): Quat {
  const norm = Math.sqrt(quatDot(q, q));
  return [q[0] / norm, q[1] / norm, q[2] / norm, q[3] / norm];
}

/** The angle between two nearby rotations, in radians, by the chord. */
export const angleBetween = (a: Quat, b: Quat): number => 2 * Math.sqrt(Math.max(0, 1 - quatDot(a, b) ** 2));

/** Interpolates the shorter way round (nlerp). The angular speed is even only if the two rotations are close. */
export function blendRotations(a: Quat, b: Quat, t: number): Quat {
  const sign = quatDot(a, b) < 0 ? -1 : 1;
  const part = (i: number): number => mix(a[i], sign * b[i], t);
  return normalized([part(0), part(1), part(2), part(3)]);
}

export function blendPoses(a: Pose, b: Pose, t: number): Pose {
  return { position: lerp(a.position, b.position, t), rotation: blendRotations(a.rotation, b.rotation, t) };
}

export function boxAround(points: Vec3[]): Box {
  const extreme = (pick: (a: number, b: number) => number): Vec3 =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])]);
  return { min: extreme(Math.min), max: extreme(Math.max) };
}

/** Corner `i` takes `max` on the axes whose bit is set in `i` (x is bit 0). */
export function boxCorners({ min, max }: Box): Vec3[] {
  return Array.from({ length: 8 }, (_, i) => [(i & 1 ? max : min)[0], (i & 2 ? max : min)[1], (i & 4 ? max : min)[2]]);
}
