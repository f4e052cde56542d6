import type { Collider } from '../core/collider.ts';
import { toLocal } from '../core/pose.ts';
import { addScaled, clamp, distance, dot, length, normalize, subtract, type Vec3 } from '../core/vector.ts';
import type { Placed } from './body.ts';
import type { Flight } from './motion.ts';

const beyond = (value: number, half: number): number => Math.max(0, Math.abs(value) - half);

/** From a point to a collider's surface; zero or less inside it. */
export function distanceTo({ shape, pose }: Collider, point: Vec3): number {
  const [x, y, z] = toLocal(pose, point);
  if (shape.type === 'box')
    return length([beyond(x, shape.half[0]), beyond(y, shape.half[1]), beyond(z, shape.half[2])]);
  if (shape.type === 'capsule') return length([x, beyond(y, shape.halfHeight), z]) - shape.radius;
  return length([beyond(length([x, 0, z]), shape.radius), beyond(y, shape.halfHeight), 0]);
}

/** In centimetres. */
const HIT_DISTANCE = 0.02;

/** Whether a collider lies across the straight line between two points, by sphere tracing. */
export function blocks(collider: Collider, from: Vec3, to: Vec3): boolean {
  const direction = normalize(subtract(to, from));
  const reach = distance(from, to);
  for (let along = 0; along < reach; ) {
    const gap = distanceTo(collider, addScaled(from, direction, along));
    if (gap < HIT_DISTANCE) return true;
    along += gap;
  }
  return false;
}

/** Whether a die's bounding sphere stays out of a collider for all of its flight. */
export const avoids = ({ poses }: Flight, radius: number, collider: Collider): boolean =>
  poses.every(({ position }) => distanceTo(collider, position) > radius);

/** Whether a die hides a point from the eye. Its edges are taken as sharp. */
export function covers({ body, pose }: Placed, eye: Vec3, point: Vec3): boolean {
  const { solid, size, radius } = body;
  const toEye = subtract(eye, point);
  const nearest = addScaled(point, toEye, clamp(dot(subtract(pose.position, point), toEye) / dot(toEye, toEye), 0, 1));
  if (distance(nearest, pose.position) > radius) return false;
  const [from, to] = [point, eye].map((at) => toLocal(pose, at));
  const planes = [...solid.faces.map(({ normal }) => ({ normal, distance: solid.inradius })), ...solid.blanks];
  let tEnter = 0;
  let tExit = 1;
  for (const plane of planes) {
    const [start, end] = [from, to].map((at) => dot(plane.normal, at) - plane.distance * size);
    if (start > 0 && end > 0) return false;
    if (start > 0) tEnter = Math.max(tEnter, start / (start - end));
    else if (end > 0) tExit = Math.min(tExit, start / (start - end));
  }
  return tEnter < tExit;
}
