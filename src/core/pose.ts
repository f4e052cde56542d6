import { add, lerp, scale, subtract, type Vec3 } from './vector.ts';

/** A unit quaternion: x, y, z, w. */
export type Quat = readonly [number, number, number, number];

/** Carries an object's own frame into the world. */
export interface Pose {
  position: Vec3;
  rotation: Quat;
}

export interface Box {
  min: Vec3;
  max: Vec3;
}

export const NO_ROTATION: Quat = [0, 0, 0, 1];

/** Written out, since choosing a throw calls it millions of times. */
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

/** Straight from one pose to a near one, the shorter way round. */
export function blendPoses(a: Pose, b: Pose, t: number): Pose {
  const sign = a.rotation.reduce((sum, value, i) => sum + value * b.rotation[i], 0) < 0 ? -1 : 1;
  const mixed = a.rotation.map((value, i) => value * (1 - t) + b.rotation[i] * sign * t);
  const [x, y, z, w] = mixed.map((value) => value / Math.hypot(...mixed));
  return { position: lerp(a.position, b.position, t), rotation: [x, y, z, w] };
}

/** Corner `i` takes `max` on the axes whose bit is set in `i` (x is bit 0). */
export function boxCorners({ min, max }: Box): Vec3[] {
  return Array.from({ length: 8 }, (_, i) => [(i & 1 ? max : min)[0], (i & 2 ? max : min)[1], (i & 4 ? max : min)[2]]);
}
