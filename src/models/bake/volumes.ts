// Packs a distance field into the volumes that glsl/objects/props/model/field.glsl reads.
import type { Texture } from '../../core/film.ts';
import type { Pause } from '../../core/pause.ts';
import { MODEL_ATLAS } from '../../core/shader-constants.ts';
import { textureOf } from '../../graphics/texture.ts';
import type { DistanceField } from './field.ts';
import { placeOf, SAMPLES, SIDE } from './grid.ts';

/** The bricks along the atlas's width and its height. */
const ACROSS = MODEL_ATLAS / SIDE;
/** In voxels. Farther from the surface, samples only pace a ray, and are coarsened so that they compress. */
const NEAR = 3.5;

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

function halfFloatOf(distance: number): number {
  const isNear = Math.abs(distance) < NEAR;
  float[0] = isNear ? Math.round(distance * 256) / 256 : distance;
  if (float[0] === 0) return 0;
  const half = ((floatBits[0] >> 16) & 0x8000) | (((floatBits[0] & 0x7fffffff) >> 13) - ((127 - 15) << 10));
  return isNear ? half : half & ~7;
}

const texelAt = (x: number, y: number, z: number): number => x + MODEL_ATLAS * (y + MODEL_ATLAS * z);

/** The atlas's blocks, but for the corner that the nodes take. */
function* freeBlocks(nodes: readonly number[]): Generator<number[], never> {
  for (let at = 0; ; at++) {
    const block = [at % ACROSS, Math.floor(at / ACROSS) % ACROSS, Math.floor(at / ACROSS ** 2)];
    if (block.some((along, axis) => along * SIDE >= nodes[axis])) yield block;
  }
}

/** Each cell's block in the atlas, the atlas of distances, and if it is wanted the same atlas of the nearest triangles. */
export async function volumesOf(field: DistanceField, withTriangles: boolean, pause: Pause): Promise<Texture[]> {
  const { grid, atNodes, atSamples } = field;
  const free = freeBlocks(grid.size);
  // Where parts overlap, a brick may lie wholly inside.
  const bricks = [...grid.cellOf.keys()]
    .filter((brick) => atSamples.subarray(brick * SAMPLES, (brick + 1) * SAMPLES).some((distance) => distance > 0))
    .map((brick) => ({ brick, block: free.next().value }));
  const depth = Math.max(grid.size[2], SIDE * (free.next().value[2] + 1));
  const blocks = new Uint8Array(4 * atNodes.length);
  const distances = new Uint16Array(texelAt(0, 0, depth));
  const nearest = new Uint32Array(withTriangles ? distances.length : 0);
  for (let z = 0, node = 0; z < grid.size[2]; z++) {
    for (let y = 0; y < grid.size[1]; y++) {
      for (let x = 0; x < grid.size[0]; x++, node++) {
        distances[texelAt(x, y, z)] = halfFloatOf(atNodes[node]);
        if (withTriangles) nearest[texelAt(x, y, z)] = grid.nodes.nearest[node];
      }
    }
  }
  for (const { brick, block } of bricks) {
    await pause();
    blocks.set([...block, 255], 4 * grid.cellOf[brick]);
    const origin = SIDE * texelAt(block[0], block[1], block[2]);
    const first = brick * SAMPLES;
    for (let at = first; at < first + SAMPLES; at++) {
      const texel = origin + texelAt(placeOf(at, 0), placeOf(at, 1), placeOf(at, 2));
      distances[texel] = halfFloatOf(atSamples[at]);
      if (withTriangles) nearest[texel] = grid.samples.nearest[Math.abs(atSamples[at]) < NEAR / 2 ? at : first];
    }
  }
  const atlas = { width: MODEL_ATLAS, height: MODEL_ATLAS, depth };
  return [
    textureOf({ format: 'RGBA8', width: grid.size[0], height: grid.size[1], depth: grid.size[2] }, blocks),
    textureOf({ format: 'R16F', ...atlas }, distances),
    ...(withTriangles ? [textureOf({ format: 'RGBA8', ...atlas }, nearest)] : []),
  ];
}
