import { type Pose, rotate, toWorld } from '../core/pose.ts';
import { scale, type Vec3 } from '../core/vector.ts';
import type { Solid } from '../dice/solid.ts';

/** A die as the simulation knows it. Lengths are centimetres. */
export interface Body {
  solid: Solid;
  size: number;
  edgeRadius: number;
}

/** The corners of the solid with its faces moved in by the edge radius. A sphere swept over it gives the die. */
export function coreOf({ solid, size, edgeRadius }: Body): Vec3[] {
  return solid.vertices.map((vertex) => scale(vertex, size - edgeRadius / solid.inradius));
}

export const coreInWorld = (body: Body, pose: Pose): Vec3[] => coreOf(body).map((corner) => toWorld(pose, corner));

/** The radius of the smallest sphere that holds the rounded die. */
export function radiusOf({ solid, size, edgeRadius }: Body): number {
  return solid.circumradius * (size - edgeRadius / solid.inradius) + edgeRadius;
}

/** The height of the centre above whatever the die lies flat on. */
export const restHeight = ({ solid, size }: Body): number => solid.inradius * size;

/** The outward normal, in the world, of the face that points most nearly down. */
export function underside({ solid }: Body, { rotation }: Pose): Vec3 {
  return solid.faces.map(({ normal }) => rotate(rotation, normal)).reduce((a, b) => (b[1] < a[1] ? b : a));
}
