import type { Box } from '../core/pose.ts';
import { damagedModel, ModelFault } from '../scene/model-files.ts';

const MAX_TRIANGLES = 5e6;

/** Triangles in the file's own units. They may be open, overlap, and face either way. */
export interface Mesh {
  positions: Float32Array;
  /** Three vertices for each triangle. */
  indices: Uint32Array;
  /** Without it the mesh is only a shape. */
  shading?: MeshShading;
  /** In words that follow the model's name. */
  warnings?: string[];
}

export interface MeshShading {
  /** For each vertex: its normal, or zeros if its triangles are flat; its place in its maps; its linear colour. */
  normals: Float32Array;
  uvs?: Float32Array;
  colors?: Float32Array;
  /** For each triangle, an index into `materials`. */
  materialIds?: Uint32Array;
  materials?: MeshMaterial[];
}

/** A picture file that a material reads. */
export interface MeshPicture {
  name: string;
  bytes: Uint8Array;
}

/** As in glTF. Its base colour is in the vertices' colours. */
export interface MeshMaterial {
  roughness: number;
  metalness: number;
  normalScale: number;
  maps: Partial<Record<'color' | 'normal' | 'metalRoughness', MeshPicture>>;
  /** WebGL's wrap modes, across and down. */
  wrap: [number, number];
}

export function requireTriangleCount(count: number): void {
  if (count <= MAX_TRIANGLES) return;
  throw new ModelFault('has over 5 million triangles, the limit. Decimate it in a mesh editor; 500,000 are plenty.');
}

export const emptyModel = (): ModelFault => new ModelFault('has no triangles. Export it again, as a mesh with faces.');

export function checkMesh({ positions, indices }: Mesh): void {
  if (indices.length === 0) throw emptyModel();
  for (const vertex of indices) {
    if (3 * vertex >= positions.length) throw damagedModel('a face names a vertex that is not there');
    const sum = positions[3 * vertex] + positions[3 * vertex + 1] + positions[3 * vertex + 2];
    if (!Number.isFinite(sum)) throw damagedModel("a vertex's position is not a number");
  }
}

/** For each axis of a file that may be up: the file's axes that become x, y and z, from 1, and negative if reversed. */
const TURNS = { x: [-2, 1, 3], y: [1, 2, 3], z: [1, 3, -2], '-x': [2, -1, 3], '-y': [-1, -2, 3], '-z': [-1, -3, -2] };

/** Turns a mesh in place, so that this axis of its file becomes y. */
export function standUp({ positions, shading }: Mesh, up: keyof typeof TURNS): void {
  const [x, y, z] = TURNS[up].map((axis) => Math.abs(axis) - 1);
  const [signX, signY, signZ] = TURNS[up].map(Math.sign);
  for (const vectors of shading ? [positions, shading.normals] : [positions]) {
    for (let at = 0; at < vectors.length; at += 3) {
      const across = signX * vectors[at + x];
      const upward = signY * vectors[at + y];
      vectors[at + 2] = signZ * vectors[at + z];
      vectors[at] = across;
      vectors[at + 1] = upward;
    }
  }
}

/** The box around the vertices that the triangles use, or those of them no higher than `top`. */
export function boundsOfMesh({ positions, indices }: Mesh, top = Infinity): Box {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const vertex of indices) {
    if (positions[3 * vertex + 1] > top) continue;
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], positions[3 * vertex + axis]);
      max[axis] = Math.max(max[axis], positions[3 * vertex + axis]);
    }
  }
  return { min, max };
}
