import type { Collider } from '../core/collider.ts';
import { type Placed, restHeight } from './body.ts';
import { distanceTo } from './clearance.ts';
import { colliderDescOf, type Engine, toRotation, toVector } from './engine.ts';
import { dieColliderDesc } from './simulated-die.ts';

/** Whether a die is more than `depth` centimetres into a collider. */
export function sinksInto(engine: Engine, { body, pose }: Placed, collider: Collider, depth: number): boolean {
  const gap = distanceTo(collider, pose.position);
  if (gap > body.radius - depth) return false;
  if (gap < restHeight(body) - depth) return true;
  const contact = dieColliderDesc(engine, body).shape.contactShape(
    toVector(pose.position),
    toRotation(pose.rotation),
    colliderDescOf(engine, collider).shape,
    toVector(collider.pose.position),
    toRotation(collider.pose.rotation),
    0,
  );
  return contact !== null && contact.distance < -depth;
}
