import { type Pose, rotate, toWorld } from '../core/pose.ts';
import { add, addScaled, cross, dot, length, scale, type Vec3 } from '../core/vector.ts';
import type { PhysicalMaterial } from '../dice/dice-set.ts';
import { TOLERANCE } from '../dice/hull.ts';
import type { Solid } from '../dice/solid.ts';

/** A die's rigid body: its shape and material. Lengths are centimetres. */
export interface Body {
  solid: Solid;
  size: number;
  edgeRadius: number;
  /** The corners of the solid with its faces moved in by the edge radius. Sweeping a sphere over them gives the die. */
  core: Vec3[];
  /** The radius of the smallest sphere that holds the rounded die. */
  radius: number;
  material: PhysicalMaterial;
}

export interface Placed<B extends Body = Body> {
  body: B;
  pose: Pose;
}

/** How far a corner moves when three of the planes that meet there each move out by 1 (Cramer's rule). */
function vertexOffset({ faces, blanks, inradius }: Solid, vertex: Vec3): Vec3 {
  const [a, b, c] = [...faces.map(({ normal }) => ({ normal, distance: inradius })), ...blanks]
    .filter(({ normal, distance }) => dot(normal, vertex) > distance - TOLERANCE)
    .map(({ normal }) => normal);
  return scale(add(add(cross(b, c), cross(c, a)), cross(a, b)), 1 / dot(a, cross(b, c)));
}

export function makeBody(solid: Solid, size: number, edgeRadius: number, material: PhysicalMaterial = {}): Body {
  const core = solid.vertices.map((vertex) => addScaled(scale(vertex, size), vertexOffset(solid, vertex), -edgeRadius));
  return { solid, size, edgeRadius, core, radius: Math.max(...core.map(length)) + edgeRadius, material };
}

export const coreInWorld = ({ core }: Body, pose: Pose): Vec3[] => core.map((corner) => toWorld(pose, corner));

/** The height of the centre above whatever the die lies flat on. */
export const restHeight = ({ solid, size }: Body): number => solid.inradius * size;

/** The outward normal, in the world, of the face that points most nearly down. */
export function bottomNormal({ solid }: Body, { rotation }: Pose): Vec3 {
  return solid.faces.map(({ normal }) => rotate(rotation, normal)).reduce((a, b) => (b[1] < a[1] ? b : a));
}
