import earcut from 'earcut';
// @ts-expect-error Its types are a package of their own, which installs six more.
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { add, cross, subtract, type Vec3 } from '../../core/vector.ts';
import { damagedModel } from '../../scene/model-files.ts';
import { emptyModel, type Mesh, requireTriangleCount } from '../mesh.ts';
import { lineAt, textOf } from './text.ts';

/** Cuts a face, which may be concave, into triangles that are wound as it is. Gives indices into `corners`. */
function triangulate(corners: Vec3[]): number[] {
  const fan = corners.map((corner) => subtract(corner, corners[0]));
  const normal = fan.map((edge, at) => cross(fan.at(at - 1) as Vec3, edge)).reduce(add);
  const axis = normal.map(Math.abs).indexOf(Math.max(...normal.map(Math.abs)));
  return earcut(fan.flatMap((edge) => [edge[(axis + 1) % 3], Math.sign(normal[axis]) * edge[(axis + 2) % 3]]));
}

/** Reads only the faces and their normals, since the loader takes an object with one loose edge for lines. */
export function readObj(bytes: Buffer): Mesh {
  const text = textOf(bytes).replace(/^(?![ \t]*(vn?|f)(\s|$)).+/gm, '');
  const sizes: number[] = [];
  const offsets: number[] = [];
  let triangles = 0;
  for (const { 0: face, index } of text.matchAll(/^[ \t]*f.*/gm)) {
    const size = face.trim().split(/\s+/).length - 1;
    if (size < 3) throw damagedModel(`the face on line ${lineAt(text, index)} has too few corners`);
    triangles += size - 2;
    requireTriangleCount(triangles);
    sizes.push(size);
    offsets.push(index);
  }
  if (triangles === 0) throw emptyModel();
  const { position, normal } = new OBJLoader().parse(text).children[0].geometry.attributes;
  const positions: Float32Array = position.array;
  const indices: number[] = [];
  // The loader makes a fan of each face, which would fill in a concave one.
  let first = 0;
  for (const [face, size] of sizes.entries()) {
    const vertices = Array.from({ length: size }, (_, corner) => first + Math.max(corner, 3 * corner - 4));
    if (vertices.some((at) => Number.isNaN(positions[3 * at])))
      throw damagedModel(`the face on line ${lineAt(text, offsets[face])} names a vertex that is not there`);
    const pointAt = (at: number): Vec3 => [positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]];
    for (const corner of size === 3 ? [0, 1, 2] : triangulate(vertices.map(pointAt))) indices.push(vertices[corner]);
    first += 3 * (size - 2);
  }
  const shading = /^[ \t]*vn/m.test(text) ? { normals: normal.array.map((part: number) => part || 0) } : undefined;
  return { positions, indices: Uint32Array.from(indices), shading };
}
