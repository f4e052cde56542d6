import type { Material } from '@gltf-transform/core';
import { fromColumns, apply as transformed } from '../../core/matrix.ts';
import { remembered } from '../../core/memo.ts';
import type { Pause } from '../../core/pause.ts';
import { add, cross, dot, normalize, scale, type Vec3 } from '../../core/vector.ts';
import { damagedModel, ModelFault } from '../../scene/model-files.ts';
import type { Mesh, MeshShading } from '../mesh.ts';
import { readGltfDocument } from './gltf-document.ts';
import { type GltfMaterial, gltfMaterialOf, isClear } from './gltf-material.ts';
import { cornersOfPart, type GltfPart, partsOf } from './gltf-parts.ts';

const CLEAR_WARNING = 'has clear parts, which are left out, since a model is drawn opaque.';
const VERTICES_PER_PAUSE = 10_000;

type Vertices = Required<Pick<MeshShading, 'normals' | 'uvs' | 'colors'>> & Pick<Mesh, 'positions'>;

/** A matrix's parts. Normals are transformed by the cofactors. */
function decompose(matrix: number[]): {
  linear: readonly number[];
  cofactors: readonly number[];
  move: Vec3;
  sign: number;
} {
  const [x, y, z, move] = [0, 4, 8, 12].map((at): Vec3 => [matrix[at], matrix[at + 1], matrix[at + 2]]);
  const cofactors = fromColumns(cross(y, z), cross(z, x), cross(x, y));
  return { linear: fromColumns(x, y, z), cofactors, move, sign: Math.sign(dot(cross(x, y), z)) };
}

/** Gives a function that copies one of a part's vertices, in the world, to a place in `into`. */
function vertexWriter(part: GltfPart, material: GltfMaterial, into: Vertices): (vertex: number, to: number) => void {
  const [positions, normals, uvs, colors] = ['POSITION', 'NORMAL', material.uvAttribute, 'COLOR_0'].map((name) =>
    part.primitive.getAttribute(name),
  );
  let matrix = part.matrixOf(0);
  let place = decompose(matrix);
  return (vertex, to) => {
    const own = part.matrixOf(vertex);
    if (own !== matrix) [matrix, place] = [own, decompose(own)];
    const read = (accessor: typeof positions, fallback: [number, number, number]): [number, number, number] =>
      accessor?.getElement(vertex, fallback) ?? fallback;
    into.positions.set(add(transformed(place.linear, read(positions, [0, 0, 0])), place.move), 3 * to);
    if (normals)
      into.normals.set(scale(normalize(transformed(place.cofactors, read(normals, [0, 0, 0]))), place.sign), 3 * to);
    if (uvs) into.uvs.set(material.transformUv(read(uvs, [0, 0, 0])), 2 * to);
    const color = read(colors, [1, 1, 1]);
    for (let channel = 0; channel < 3; channel++)
      into.colors[3 * to + channel] = color[channel] * material.color[channel];
  };
}

/** Joins the parts into one mesh, with only the vertices that their triangles use. */
async function join(parts: GltfPart[], pause: Pause): Promise<Mesh> {
  const triangles = parts.reduce((sum, part) => sum + part.triangles, 0);
  const most = parts.reduce((sum, part) => sum + Math.min(part.vertices, 3 * part.triangles), 0);
  const [positions, normals, colors, uvs] = [3, 3, 3, 2].map((size) => new Float32Array(size * most));
  const indices = new Uint32Array(3 * triangles);
  const materialIds = new Uint32Array(triangles);
  const materials: GltfMaterial[] = [];
  const ids = new Map<Material | null, number>();
  let written = 0;
  let first = 0;
  for (const part of parts) {
    const source = part.primitive.getMaterial();
    const id = remembered(ids, source, () => materials.push(gltfMaterialOf(source)) - 1);
    const write = vertexWriter(part, materials[id], { positions, normals, uvs, colors });
    const vertexAt = cornersOfPart(part);
    const isMirrored = decompose(part.matrixOf(0)).sign < 0;
    const places = new Int32Array(part.vertices).fill(-1);
    for (let corner = 0; corner < 3 * part.triangles; corner++) {
      const vertex = vertexAt(isMirrored ? corner + 2 - 2 * (corner % 3) : corner);
      if (places[vertex] < 0) {
        places[vertex] = written;
        write(vertex, written++);
        if (written % VERTICES_PER_PAUSE === 0) await pause();
      }
      indices[3 * first + corner] = places[vertex];
    }
    materialIds.fill(id, first, first + part.triangles);
    first += part.triangles;
  }
  const isColored = parts.some(({ primitive }) => primitive.getMaterial() || primitive.getAttribute('COLOR_0'));
  const shading = isColored ? { normals, uvs, colors, materialIds, materials } : { normals };
  return { positions: positions.subarray(0, 3 * written), indices, shading };
}

/** `files` are the paths of those that it refers to, by their URIs. */
export async function readGltf(bytes: Buffer, files: Map<string, string>, pause: Pause): Promise<Mesh> {
  try {
    const parts = partsOf(await readGltfDocument(bytes, files));
    const opaque = parts.filter(({ primitive }) => !isClear(primitive.getMaterial()));
    if (opaque.length === 0 || opaque.length === parts.length) return await join(parts, pause);
    return { ...(await join(opaque, pause)), warnings: [CLEAR_WARNING] };
  } catch (error) {
    // Nothing validates the JSON, so a wrong index or type in it surfaces as any error at all. An abort is thrown again.
    await pause();
    throw error instanceof ModelFault || (error as NodeJS.ErrnoException).syscall
      ? error
      : damagedModel('its parts do not fit together');
  }
}
