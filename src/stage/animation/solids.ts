import type { Collider } from '../../core/collider.ts';
import { invert, ORIGIN, type Pose, rotate } from '../../core/pose.ts';
import { UP } from '../../core/vector.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import { bodyOf, figureOf, standingSolids } from '../alive/figure.ts';
import { toCollider, transformColliders } from '../props/colliders.ts';
import { collidersOf, type OwnProp } from '../props/piece.ts';
import { piecesOf } from '../props/pieces-of.ts';

/** The colliders that a prop's `collider` key asks for; undefined if it leaves them to the model. */
export function customColliders({ collider, bounds, scale, surface }: OwnProp, pose: Pose): Collider[] | undefined {
  const solids = collider === true ? bounds && [{ box: bounds }] : collider === false ? [] : collider;
  return solids?.map((solid) => toCollider(solid, pose, scale, surface ?? 'plastic'));
}

/**
 * What is known of a prop's shape, in its own frame: a built-in prop's solids, or the `collider` of an author's. Its
 * `bounds` alone are too loose to stand on: a tilted spinning top would be lifted off its tip.
 */
export function solidsOf(prop: OwnProp, style: Style): Collider[] {
  const isAuthored = prop.glsl || !(prop.type || prop.model);
  const solids = isAuthored
    ? (customColliders(prop, ORIGIN) ?? [])
    : collidersOf(piecesOf(bodyOf(prop, style), style, ORIGIN));
  return isAlive(prop) && !(isAuthored && !prop.bounds) ? standingSolids(figureOf(prop, style), solids) : solids;
}

/** How far a solid reaches below its centre. */
function depthOf({ shape, pose }: Collider): number {
  const [x, y, z] = rotate(invert(pose.rotation), UP).map(Math.abs);
  if (shape.type === 'box') return x * shape.half[0] + y * shape.half[1] + z * shape.half[2];
  return y * shape.halfHeight + shape.radius * (shape.type === 'capsule' ? 1 : Math.hypot(x, z));
}

/** The height of a prop's lowest point; with no solids, of its origin. */
export function lowestPointOf(solids: Collider[], pose: Pose): number {
  if (solids.length === 0) return pose.position[1];
  return Math.min(...transformColliders(solids, pose).map((solid) => solid.pose.position[1] - depthOf(solid)));
}

/** A lift of less than this many centimetres is only rounding error. */
const MIN_LIFT = 1e-9;

/** Lifts a prop by as much as its tilt would sink it into the desk. One that is set in the desk stays that deep. */
export function liftedOutOfDesk(solids: Collider[], pose: Pose): Pose {
  const [x, y, z] = pose.position;
  const lift = Math.min(0, y + lowestPointOf(solids, ORIGIN)) - lowestPointOf(solids, pose);
  return lift > MIN_LIFT ? { ...pose, position: [x, y + lift, z] } : pose;
}
