import { remembered } from '../core/memo.ts';
import { cross, scale, UP, type Vec3 } from '../core/vector.ts';
import { onCircle } from './circle.ts';
import { facePointingAtCorner, hullNormals, solidOf } from './hull.ts';
import type { Face, Solid } from './solid.ts';

/** The golden ratio. */
const PHI = (1 + Math.sqrt(5)) / 2;

/** A point's mirror images, with every combination of signs. */
function mirrored([x, y, z]: Vec3): Vec3[] {
  const both = (a: number): number[] => (a === 0 ? [0] : [a, -a]);
  return both(x).flatMap((a) => both(y).flatMap((b) => both(z).map((c): Vec3 => [a, b, c])));
}

const cycled = ([x, y, z]: Vec3): Vec3[] => [...mirrored([x, y, z]), ...mirrored([y, z, x]), ...mirrored([z, x, y])];
const halved = (points: Vec3[]): Vec3[] => points.map((point) => scale(point, 0.5));
const polygon = (sides: number, offset = 0): Vec3[] =>
  Array.from({ length: sides }, (_, i) => onCircle((i + offset) / sides)).map(([x, z]) => [x, 0, z]);

/** A solid whose numerals each point at one of the corners in `tips`. */
function pointed(name: string, vertices: Vec3[], tips = vertices): Solid {
  const faces = hullNormals(vertices).map((normal) => facePointingAtCorner(tips, normal));
  return solidOf(name, vertices, faces);
}

function cube(name: string): Solid {
  const vertices = halved(mirrored([1, 1, 1]));
  const faces = hullNormals(vertices).map(
    (normal): Face => ({ normal, up: Math.abs(normal[1]) > 0.5 ? [0, 0, -1] : UP }),
  );
  return solidOf(name, vertices, faces);
}

function tetrahedron(name: string): Solid {
  const half = Math.sqrt(2) / 4;
  const alternate = mirrored([half, half, half]).filter(([x, y, z]) => x * y * z > 0);
  return pointed(name, alternate);
}

/** The proportions follow from keeping the kites flat and the corners on one sphere. An apex's edges have length 1. */
function trapezohedron(name: string, kitesAtApex: number): Solid {
  const apex = 2 / (1 - onCircle(0.5 / kitesAtApex)[0]) - 1;
  const radius = Math.sqrt(apex * apex - 1);
  const edge = Math.sqrt(radius * radius + (apex - 1) * (apex - 1));
  const ring = Array.from({ length: 2 * kitesAtApex }, (_, i): Vec3 => {
    const [cos, sin] = onCircle(i / (2 * kitesAtApex));
    return [radius * cos, i % 2 ? -1 : 1, radius * sin];
  });
  const vertices = [...mirrored([0, apex, 0]), ...ring].map((vertex) => scale(vertex, 1 / edge));
  return pointed(name, vertices);
}

/** Two pyramids base to base, with the corners on one sphere. An apex's edges have length 1. */
function octagonalBipyramid(name: string): Solid {
  const vertices = [...mirrored(UP), ...polygon(8)].map((vertex) => scale(vertex, Math.SQRT1_2));
  return pointed(name, vertices);
}

/** Twenty-four kites, whose long edges have length 1. Numerals point at the corners where four long edges meet. */
function deltoidalIcositetrahedron(name: string): Solid {
  const radius = 1 / Math.sqrt(2 - Math.SQRT2);
  const onEdge = radius * Math.SQRT1_2;
  const onCorner = (radius * (2 * Math.SQRT2 + 1)) / 7;
  const tips = cycled([radius, 0, 0]);
  return pointed(name, [...tips, ...cycled([0, onEdge, onEdge]), ...mirrored([onCorner, onCorner, onCorner])], tips);
}

/** Thirty rhombuses of edge 1. Numerals point at a blunt corner, so that two figures lie along the long diagonal. */
function rhombicTriacontahedron(name: string): Solid {
  const sized = (points: Vec3[]): Vec3[] => points.map((point) => scale(point, 1 / Math.sqrt(3 - PHI)));
  const blunt = sized([...mirrored([1, 1, 1]), ...cycled([1 / PHI, 0, PHI])]);
  return pointed(name, [...sized(cycled([0, 1, PHI])), ...blunt], blunt);
}

/** The number of corners in the polygon that stands for a coin's round rim wherever a hull is needed. */
const COIN_CORNERS = 32;

/** A coin of diameter 1 and thickness 1/4. */
function coin(name: string): Solid {
  const vertices = polygon(COIN_CORNERS).flatMap(([x, , z]) => [1, -1].map((side): Vec3 => [x / 2, side / 8, z / 2]));
  const faces = mirrored(UP).map((normal): Face => ({ normal, up: [0, 0, -1] }));
  return solidOf(name, vertices, faces, polygon(COIN_CORNERS, 0.5));
}

/** A square bar along x with a pyramid on each end, 1 from tip to tip. */
function longFour(name: string): Solid {
  const vertices = halved([...mirrored([0.7, 0.4, 0.4]), ...mirrored([1, 0, 0])]);
  const normals = hullNormals(vertices);
  const isSide = ([x]: Vec3): boolean => Math.abs(x) < 0.1;
  const faces = normals.filter(isSide).map((normal) => ({ normal, up: cross(normal, [1, 0, 0]) }));
  const tips = normals.filter((normal) => !isSide(normal));
  return solidOf(name, vertices, faces, tips);
}

const BUILDERS = {
  coin,
  'elongated-square-bipyramid': longFour,
  tetrahedron,
  cube,
  octahedron: (name) => pointed(name, cycled([Math.SQRT1_2, 0, 0])),
  'pentagonal-trapezohedron': (name) => trapezohedron(name, 5),
  dodecahedron: (name) => pointed(name, halved([...mirrored([PHI, PHI, PHI]), ...cycled([0, 1, PHI * PHI])])),
  'heptagonal-trapezohedron': (name) => trapezohedron(name, 7),
  'octagonal-bipyramid': octagonalBipyramid,
  'enneagonal-trapezohedron': (name) => trapezohedron(name, 9),
  icosahedron: (name) => pointed(name, halved(cycled([0, 1, PHI]))),
  'deltoidal-icositetrahedron': deltoidalIcositetrahedron,
  'rhombic-triacontahedron': rhombicTriacontahedron,
} satisfies Record<string, (name: string) => Solid>;

export type ShapeName = keyof typeof BUILDERS;

const built = new Map<ShapeName, Solid>();

export const solidNamed = (name: ShapeName): Solid => remembered(built, name, () => BUILDERS[name](name));
