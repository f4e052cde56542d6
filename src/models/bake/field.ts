import type { Pause } from '../../core/pause.ts';
import { mix, smoothstep, type Vec3 } from '../../core/vector.ts';
import { signedDistances } from './flood.ts';
import { type BrickGrid, CELL, cornerSample, placeOf, SAMPLE_STRIDES, SAMPLES } from './grid.ts';
import { sweepBricks, sweepNodes } from './sweep.ts';
import type { Triangles } from './triangles.ts';

/** In voxels: how far the drawn surface stands off the mesh. A sheet needs over a voxel a side for a smooth normal. */
const SOLID_OFFSET = 0.25;
const SHEET_OFFSET = 1.4;
/** A sample outside a solid that is nearer to it than this, in voxels, has a neighbour inside. Every sheet has some as near. */
const TOUCHING = 0.51;
/** The samples of a brick whose neighbours are all in it. */
const INNER = [...Array(SAMPLES).keys()].filter((sample) =>
  [0, 1, 2].every((axis) => placeOf(sample, axis) % CELL > 0),
);

/** Signed distances in voxels, at the nodes of a grid and at its bricks' samples. */
export interface DistanceField {
  grid: BrickGrid;
  atNodes: Float32Array;
  atSamples: Float32Array;
}

/** Trilinear interpolation of a value at the nodes, at fractions of a cell. */
function withinCell(
  { strides: [, up, deep] }: BrickGrid,
  values: Float32Array,
  cell: number,
  x: number,
  y: number,
  z: number,
): number {
  const far = cell + deep;
  return mix(
    mix(mix(values[cell], values[cell + 1], x), mix(values[cell + up], values[cell + up + 1], x), y),
    mix(mix(values[far], values[far + 1], x), mix(values[far + up], values[far + up + 1], x), y),
    z,
  );
}

/** The distance at a point in voxels, by the nodes alone. */
export function coarseDistance({ grid, atNodes }: DistanceField, point: Vec3): number {
  const [x, y, z] = point.map((along, axis) => Math.min(Math.max(along / CELL, 0), grid.size[axis] - 1.001));
  const cell = Math.floor(x) + Math.floor(y) * grid.strides[1] + Math.floor(z) * grid.strides[2];
  return withinCell(grid, atNodes, cell, x % 1, y % 1, z % 1);
}

/** The offset at each node: larger where the surface round it is too thin to have an inside, so that it does not vanish. */
function offsetsOf(grid: BrickGrid, distances: Float32Array): Float32Array {
  const touching = new Float32Array(grid.brickAt.length);
  const thin = new Float32Array(grid.brickAt.length);
  for (const [brick, cell] of grid.cellOf.entries()) {
    for (const inner of INNER) {
      const at = brick * SAMPLES + inner;
      if (distances[at] < 0 || distances[at] > TOUCHING) continue;
      const isSolid = SAMPLE_STRIDES.some((stride) => Math.min(distances[at - stride], distances[at + stride]) < -0.05);
      for (let corner = 0; corner < 8; corner++) {
        touching[grid.nodeAt(cell, corner)]++;
        if (!isSolid) thin[grid.nodeAt(cell, corner)]++;
      }
    }
  }
  return thin.map((count, node) =>
    mix(SOLID_OFFSET, SHEET_OFFSET, smoothstep(0.15, 0.5, count / (touching[node] || 1))),
  );
}

/** Completes a grid whose band is filled. */
export async function distanceFieldOf(grid: BrickGrid, triangles: Triangles, pause: Pause): Promise<DistanceField> {
  await sweepBricks(grid, triangles, pause);
  await sweepNodes(grid, triangles, pause);
  const { distances: atSamples, isAir } = await signedDistances(grid, triangles, pause);
  const offsets = offsetsOf(grid, atSamples);
  // Each node is the least corner of its own cell, and so is on that cell's side.
  const atNodes = grid.nodes.squares.map((square, node) => {
    const brick = grid.brickAt[node];
    const isOutside = brick < 0 ? isAir[node] : atSamples[cornerSample(brick, 0)] >= 0;
    return (isOutside ? 1 : -1) * Math.sqrt(square) - offsets[node];
  });
  for (const [brick, cell] of grid.cellOf.entries()) {
    await pause();
    const isEven = [0, 1, 2, 3, 4, 5, 6, 7].every((corner) => offsets[grid.nodeAt(cell, corner)] === SOLID_OFFSET);
    for (let at = brick * SAMPLES; at < (brick + 1) * SAMPLES; at++) {
      atSamples[at] -= isEven
        ? SOLID_OFFSET
        : withinCell(grid, offsets, cell, placeOf(at, 0) / CELL, placeOf(at, 1) / CELL, placeOf(at, 2) / CELL);
    }
  }
  return { grid, atNodes, atSamples };
}
