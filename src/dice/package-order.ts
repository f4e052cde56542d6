import { addScaled, cross, dot, normalize, radians, scale, type Vec3 } from '../core/vector.ts';
import { inFaceFrame } from './hull.ts';
import type { Solid } from './solid.ts';

/** Where one of a package's faces lies on our solid. */
export interface PackageFace {
  /** An index into `solid.faces`. */
  face: number;
  /** From the face's up to the up of the package's picture, anticlockwise, in radians. */
  turn: number;
}

/**
 * The package format stands a solid on +z with its first face on top. These are the bearings of the second and third
 * faces, in degrees from +x, which fix the rest.
 */
const BEARINGS: Record<string, [number, number]> = {
  tetrahedron: [105, 225],
  cube: [0, 90],
  octahedron: [45, 165],
  'pentagonal-trapezohedron': [151.91, 280.09],
  dodecahedron: [54, 126],
  'enneagonal-trapezohedron': [124.22, 275.78],
  icosahedron: [60, 180],
};

const EPSILON = 0.002;

/** The faces in a package's order: from the top down, then anticlockwise from +x. A tetrahedron counts its corners. */
export function packageOrder(solid: Solid, count: number): PackageFace[] {
  const bearings = BEARINGS[solid.name];
  if (!bearings) return Array.from({ length: count }, (_, face) => ({ face, turn: 0 }));
  const directions = solid.faces.map(({ normal }) => scale(normal, solid.name === 'tetrahedron' ? -1 : 1));
  const [z, ...others] = directions;
  const highest = Math.max(...others.map((direction) => dot(direction, z)));
  const flattened = (direction: Vec3): Vec3 => normalize(addScaled(direction, z, -dot(direction, z)));

  for (const second of others.filter((direction) => dot(direction, z) > highest - EPSILON)) {
    const [cos, sin] = [Math.cos(radians(bearings[0])), Math.sin(radians(bearings[0]))];
    const x = addScaled(scale(flattened(second), cos), cross(z, flattened(second)), -sin);
    const y = cross(z, x);
    const bearing = (i: number): number => {
      const angle = Math.atan2(dot(directions[i], y), dot(directions[i], x));
      return angle < -EPSILON ? angle + 2 * Math.PI : angle;
    };
    const order = [...directions.keys()].sort((a, b) => {
      const drop = dot(directions[b], z) - dot(directions[a], z);
      return Math.abs(drop) > EPSILON ? drop : bearing(a) - bearing(b);
    });
    if (bearings.some((wanted, i) => Math.abs(bearing(order[i + 1]) - radians(wanted)) > EPSILON)) continue;
    return order.map((face) => {
      const isHorizontal = Math.abs(dot(directions[face], z)) > 1 - EPSILON;
      const [across, along] = inFaceFrame(solid.faces[face], isHorizontal ? y : z);
      return { face, turn: Math.atan2(-across, along) };
    });
  }
  throw new Error(`The ${solid.name} does not match the package format's.`);
}
