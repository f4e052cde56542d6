import type { Collider } from '../core/collider.ts';
import { toLocal } from '../core/pose.ts';
import { addScaled, distance, length, normalize, subtract, type Vec3 } from '../core/vector.ts';

/** From a point to a collider's surface; zero or less inside it. */
export function distanceTo({ shape, pose }: Collider, point: Vec3): number {
  const [x, y, z] = toLocal(pose, point).map(Math.abs);
  const beyond = (value: number, half: number): number => Math.max(0, value - half);
  if (shape.type === 'box')
    return length([beyond(x, shape.half[0]), beyond(y, shape.half[1]), beyond(z, shape.half[2])]);
  if (shape.type === 'capsule') return length([x, beyond(y, shape.halfHeight), z]) - shape.radius;
  return length([beyond(length([x, 0, z]), shape.radius), beyond(y, shape.halfHeight), 0]);
}

const TOUCHING = 0.02;

/** Whether a collider lies across the straight line between two points. */
export function blocks(collider: Collider, from: Vec3, to: Vec3): boolean {
  const [direction, reach] = [normalize(subtract(to, from)), distance(from, to)];
  for (let along = 0; along < reach; ) {
    const gap = distanceTo(collider, addScaled(from, direction, along));
    if (gap < TOUCHING) return true;
    along += gap;
  }
  return false;
}

/** The sphere about a moving die. */
export interface Sweep {
  radius: number;
  /** One for each sample from `start`. It stays at the last. */
  centres: Vec3[];
  start: number;
  /** The farthest it goes in one sample. */
  stride: number;
}

export function sweepOf(radius: number, centres: Vec3[], start: number): Sweep {
  const stride = centres.reduce((most, centre, i) => Math.max(most, distance(centre, centres[i - 1] ?? centre)), 1e-3);
  return { radius, centres, start, stride };
}

const centreOf = ({ centres, start }: Sweep, sample: number): Vec3 =>
  centres[Math.min(sample - start, centres.length - 1)];

/** True only if two dice never touch. It skips the samples in which they could not close the gap. */
export function keepApart(a: Sweep, b: Sweep): boolean {
  const end = Math.max(a.start + a.centres.length, b.start + b.centres.length);
  for (let sample = Math.max(a.start, b.start); sample < end; ) {
    const gap = distance(centreOf(a, sample), centreOf(b, sample)) - a.radius - b.radius;
    if (gap < TOUCHING) return false;
    sample += Math.max(1, Math.floor(gap / (a.stride + b.stride)));
  }
  return true;
}

export function avoids({ radius, centres, stride }: Sweep, collider: Collider): boolean {
  for (let i = 0; i < centres.length; ) {
    const gap = distanceTo(collider, centres[i]) - radius;
    if (gap < TOUCHING) return false;
    i += Math.max(1, Math.floor(gap / stride));
  }
  return true;
}
