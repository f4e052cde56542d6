import { addScaled, dot, normalize, type Vec3 } from '../../core/vector.ts';

/** The axes, edges and corners of a cube: 26 directions, with each one's opposite at the mirrored index. */
const OUTWARD = Array.from(
  { length: 27 },
  (_, i): Vec3 => [(i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1],
)
  .filter((direction) => dot(direction, direction) > 0)
  .map(normalize);

/** A convex bound around some points (a 26-DOP), for telling quickly that two things cannot touch. */
export class BoundingVolume {
  private readonly supports: number[];

  constructor(readonly points: Vec3[]) {
    this.supports = OUTWARD.map((direction) =>
      points.reduce((most, point) => Math.max(most, dot(point, direction)), -1e9),
    );
  }

  /** False only if the two are certainly more than `margin` apart. */
  isNear(other: BoundingVolume, margin = 0): boolean {
    return this.supports.every((support, side) => support + other.supports[OUTWARD.length - 1 - side] > -margin);
  }
}

/** The corners of a level octagon that holds a circle. */
export function ring(center: Vec3, radius: number): Vec3[] {
  const level = OUTWARD.filter(([, y]) => y === 0);
  return level.map((direction) => addScaled(center, direction, radius / Math.cos(Math.PI / 8)));
}
