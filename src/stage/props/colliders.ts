import type { Collider } from '../../core/collider.ts';
import type { Surface } from '../../core/film.ts';
import { type Box, boxCorners, carried, compose, type Pose, type Quat, toWorld } from '../../core/pose.ts';
import { add, distance, length, lerp, normalize, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import type { PropSolid } from '../../scene/style.ts';

/** The shortest rotation from +y to a unit vector. */
export function rotationFromUp(to: Vec3): Quat {
  const halfway = add(UP, to);
  if (length(halfway) < 1e-6) return [0, 0, 1, 0];
  const [x, y, z] = normalize(halfway);
  return [z, 0, -x, y];
}

export function boxCollider({ min, max }: Box, pose: Pose, size = 1, surface: Surface = 'wood'): Collider {
  const centre = toWorld(pose, scale(lerp(min, max, 0.5), size));
  const half = scale(subtract(max, min), size / 2);
  return { shape: { type: 'box', half }, pose: { ...pose, position: centre }, surface };
}

/** Converts a solid, as a scene or a model writes it, for a prop with this pose and scale. */
export function toCollider(solid: PropSolid, pose: Pose, size: number, surface: Surface): Collider {
  if ('box' in solid) return boxCollider({ min: solid.box[0], max: solid.box[1] }, pose, size, surface);
  if ('cylinder' in solid) {
    const halfHeight = (solid.height * size) / 2;
    const shape = { type: 'cylinder', radius: solid.cylinder * size, halfHeight } as const;
    return { shape, pose: { ...pose, position: toWorld(pose, [0, halfHeight, 0]) }, surface };
  }
  const [from, to] = solid.capsule;
  const position = toWorld(pose, scale(lerp(from, to, 0.5), size));
  const rotation = compose(pose.rotation, rotationFromUp(normalize(subtract(to, from))));
  const shape = { type: 'capsule', radius: solid.radius * size, halfHeight: (distance(from, to) * size) / 2 } as const;
  return { shape, pose: { position, rotation }, surface };
}

/** Converts colliders from the frame of `by` to the world. */
export const transformColliders = (colliders: Collider[], by: Pose): Collider[] =>
  colliders.map((collider) => ({ ...collider, pose: carried(by, collider.pose) }));

export function halfExtents({ shape }: Collider): Vec3 {
  if (shape.type === 'box') return shape.half;
  return [shape.radius, shape.halfHeight + (shape.type === 'capsule' ? shape.radius : 0), shape.radius];
}

/** Points whose convex hull approximates the collider. */
export function hullPoints(collider: Collider): Vec3[] {
  const { shape, pose } = collider;
  const half = halfExtents(collider);
  if (shape.type === 'box') return boxCorners({ min: scale(half, -1), max: half }).map((at) => toWorld(pose, at));
  return Array.from({ length: 24 }, (_, i) => {
    const angle = (i * Math.PI) / 6;
    return toWorld(pose, [shape.radius * Math.cos(angle), i < 12 ? half[1] : -half[1], shape.radius * Math.sin(angle)]);
  });
}
