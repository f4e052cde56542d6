import {
  addScaled,
  cross,
  distance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '../core/vector.ts';
import type { Face, Solid } from './solid.ts';

export const TOLERANCE = 1e-6;

/** The outward normals of the convex hull of points about the origin, from the top down, then around the y axis. */
export function hullNormals(points: Vec3[]): Vec3[] {
  const normals: Vec3[] = [];
  for (const [i, a] of points.entries()) {
    for (let j = 0; j < i; j++) {
      for (let k = 0; k < j; k++) {
        const across = cross(subtract(points[j], a), subtract(points[k], a));
        if (length(across) < TOLERANCE) continue;
        const normal = normalize(dot(across, a) < 0 ? scale(across, -1) : across);
        const height = dot(normal, a) + TOLERANCE;
        if (points.some((point) => dot(point, normal) > height)) continue;
        if (normals.every((known) => distance(known, normal) > TOLERANCE)) normals.push(normal);
      }
    }
  }
  const bearing = ([x, , z]: Vec3): number => Math.atan2(z + TOLERANCE, x);
  return normals.sort((a, b) => (Math.abs(a[1] - b[1]) > TOLERANCE ? b[1] - a[1] : bearing(a) - bearing(b)));
}

/** The points that lie farthest along a direction. */
export function cornersToward(points: Vec3[], direction: Vec3): Vec3[] {
  const height = Math.max(...points.map((point) => dot(point, direction)));
  return points.filter((point) => dot(point, direction) > height - TOLERANCE);
}

/** A face whose numeral points at its farthest corner; if several tie, at the one nearest to a pole. */
export function facePointingAtCorner(vertices: Vec3[], normal: Vec3): Face {
  const flattened = cornersToward(vertices, normal).map((corner) => addScaled(corner, normal, -dot(corner, normal)));
  const score = (corner: Vec3): number => length(corner) + 0.01 * corner[1] * Math.sign(normal[1]);
  const best = flattened.reduce((a, b) => (score(b) > score(a) + TOLERANCE ? b : a));
  return { normal, up: normalize(best) };
}

export function inFaceFrame({ normal, up }: Face, point: Vec3): Vec2 {
  return [dot(point, cross(up, normal)), dot(point, up)];
}

export function solidOf(name: string, vertices: Vec3[], faces: Face[], blankNormals: Vec3[] = []): Solid {
  const corners = cornersToward(vertices, faces[0].normal);
  const outline = corners
    .map((corner) => inFaceFrame(faces[0], corner))
    .sort((a, b) => Math.atan2(a[1] + TOLERANCE, a[0]) - Math.atan2(b[1] + TOLERANCE, b[0]));
  const inradius = dot(corners[0], faces[0].normal);
  const blanks = blankNormals.map((normal) => ({ normal, distance: dot(cornersToward(vertices, normal)[0], normal) }));
  return { name, vertices, faces, blanks, outline, inradius, circumradius: Math.max(...vertices.map(length)) };
}

/** Converts a point from a face's own frame to the solid's. */
export function onFace(solid: Solid, { normal, up }: Face, [x, y]: Vec2): Vec3 {
  return addScaled(addScaled(scale(normal, solid.inradius), cross(up, normal), x), up, y);
}
