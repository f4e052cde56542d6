// The triangles, vertices and materials that glsl/objects/props/model/mesh.glsl reads, in one volume of floats.
import type { Texture } from '../../core/film.ts';
import { MODEL_ATLAS } from '../../core/shader-constants.ts';
import { textureOf } from '../../graphics/texture.ts';
import type { Mesh, MeshShading } from '../mesh.ts';
import type { MapAtlases } from './maps.ts';

const VERTEX_TEXELS = 3;
const MATERIAL_TEXELS = 2;

/** The first texel says where the materials and the vertices start. Each triangle then names its own. Positions are in voxels. */
export function tableOf({ indices }: Mesh, shading: MeshShading, corners: Float32Array, atlases?: MapAtlases): Texture {
  const { normals, uvs, colors, materialIds, materials = [] } = shading;
  const firstMaterial = 1 + indices.length / 3;
  const firstVertex = firstMaterial + MATERIAL_TEXELS * materials.length;
  const depth = Math.ceil((firstVertex + (VERTEX_TEXELS * normals.length) / 3) / MODEL_ATLAS ** 2);
  const table = new Float32Array(4 * MODEL_ATLAS ** 2 * depth);
  table.set([firstMaterial, firstVertex]);
  for (const [id, { roughness, metalness, normalScale, wrap }] of materials.entries()) {
    const { across = 1, tiles = [] } = atlases ?? {};
    const place = [tiles[id] % across, Math.floor(tiles[id] / across), ...wrap];
    table.set([roughness, metalness, normalScale, across, ...place], 4 * (firstMaterial + MATERIAL_TEXELS * id));
  }
  for (let corner = 0; corner < indices.length; corner++) {
    const vertex = indices[corner];
    const triangle = Math.floor(corner / 3);
    table[4 * (1 + triangle) + (corner % 3)] = vertex;
    table[4 * (1 + triangle) + 3] = materialIds?.[triangle] ?? 0;
    const at = 4 * (firstVertex + VERTEX_TEXELS * vertex);
    for (let axis = 0; axis < 3; axis++) {
      table[at + axis] = corners[3 * corner + axis];
      table[at + 4 + axis] = normals[3 * vertex + axis] || 0;
      table[at + 8 + axis] = colors?.[3 * vertex + axis] || 0;
    }
    table[at + 3] = uvs?.[2 * vertex] || 0;
    table[at + 7] = uvs?.[2 * vertex + 1] || 0;
  }
  return textureOf({ format: 'RGBA32F', width: MODEL_ATLAS, height: MODEL_ATLAS, depth }, table);
}
