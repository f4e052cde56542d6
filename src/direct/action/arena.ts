import type { Vec2, Vec3 } from '../../core/vector.ts';
import { onCircle } from '../../dice/circle.ts';

/** Eight points whose hull holds a circle of radius 1, with a little air. */
const RING = Array.from({ length: 8 }, (_, i) => onCircle(i / 8).map((part) => part * 1.2));

/** Andrew's monotone chain. */
export function convexHull(points: Vec2[]): Vec2[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const half = (run: Vec2[]): Vec2[] => {
    const chain: Vec2[] = [];
    const turnsLeft = ([ax, ay]: Vec2, [bx, by]: Vec2, [cx, cy]: Vec2): boolean =>
      (bx - ax) * (cy - ay) - (by - ay) * (cx - ax) > 1e-9;
    for (const point of run) {
      while (chain.length > 1 && !turnsLeft(chain[chain.length - 2], chain[chain.length - 1], point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** The convex part of the desk under some spheres, each given as its radius and the path of its centre. */
export function arenaUnder(paths: { radius: number; centres: Vec3[] }[]): Vec2[] {
  return convexHull(
    paths.flatMap(({ radius, centres }) => {
      const corners = centres.length < 3 ? centres.map(flat) : convexHull(centres.map(flat));
      return corners.flatMap(([x, z]) => RING.map(([dx, dz]): Vec2 => [x + dx * radius, z + dz * radius]));
    }),
  );
}

const flat = ([x, , z]: Vec3): Vec2 => [x, z];
