import { type Quat, rotate } from '../core/pose.ts';
import { addScaled, cross, distance, dot, normalize, type Vec3 } from '../core/vector.ts';
import { cornersToward, TOLERANCE } from './hull.ts';
import type { Solid } from './solid.ts';

type Basis = readonly [Vec3, Vec3, Vec3];

function basis(normal: Vec3, corner: Vec3): Basis {
  const along = normalize(addScaled(corner, normal, -dot(corner, normal)));
  return [normal, along, cross(normal, along)];
}

/** The rotation that carries one orthonormal basis onto another (Shepperd 1978). */
function rotationBetween(from: Basis, to: Basis): Quat {
  const m = (row: number, column: number): number => to.reduce((sum, axis, i) => sum + axis[row] * from[i][column], 0);
  const [xx, yy, zz] = [m(0, 0), m(1, 1), m(2, 2)];
  const [xy, xz, yz] = [m(0, 1) + m(1, 0), m(0, 2) + m(2, 0), m(1, 2) + m(2, 1)];
  const [xw, yw, zw] = [m(2, 1) - m(1, 2), m(0, 2) - m(2, 0), m(1, 0) - m(0, 1)];
  const multiples: Quat[] = [
    [1 + xx - yy - zz, xy, xz, xw],
    [xy, 1 - xx + yy - zz, yz, yw],
    [xz, yz, 1 - xx - yy + zz, zw],
    [xw, yw, zw, 1 + xx + yy + zz],
  ];
  const largest = [0, 1, 2, 3].reduce((a, b) => (multiples[b][b] > multiples[a][a] ? b : a));
  const [x, y, z, w] = multiples[largest];
  const norm = 2 * Math.sqrt(multiples[largest][largest]);
  return [x / norm, y / norm, z / norm, w / norm];
}

function findSymmetries({ vertices, faces }: Solid): Quat[] {
  const first = basis(faces[0].normal, cornersToward(vertices, faces[0].normal)[0]);
  const isVertex = (point: Vec3): boolean => vertices.some((vertex) => distance(vertex, point) < TOLERANCE);
  return faces
    .flatMap(({ normal }) => cornersToward(vertices, normal).map((at) => rotationBetween(first, basis(normal, at))))
    .filter((rotation) => vertices.every((vertex) => isVertex(rotate(rotation, vertex))));
}

const groups = new WeakMap<Solid, Quat[]>();

/** Every rotation that leaves the solid where it is. Between them they carry any face onto any other. */
export function symmetries(solid: Solid): Quat[] {
  const group = groups.get(solid) ?? findSymmetries(solid);
  groups.set(solid, group);
  return group;
}
