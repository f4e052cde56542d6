// Which side of the surface each point is on. Meshes are often open, overlap, or face the wrong way, so the outside is
// whatever air can reach. What it reaches on both sides is a sheet.
import { inBlocks, type Pause } from '../../core/pause.ts';
import { type BrickGrid, CELL, FACES, placeOf, SAMPLE_STRIDES, SAMPLES } from './grid.ts';
import type { Triangles } from './triangles.ts';

/** An enclosed space is air if the mean of its cells' `facing` is above this. */
const CLEARLY_IN_FRONT = 0.5;
/** Air creeps this many voxels along a crack, so a small hole in a mesh does not hollow it. */
const MAX_CREEP = 64;
/** Samples whose distances add up to more than their spacing have no surface between them. */
const SPACING = 1.001;

/** The connected spaces of cells without a brick. The first is round the model. */
function spacesOf({ brickAt, strides }: BrickGrid): number[][] {
  const isSeen = new Uint8Array(brickAt.length);
  const spaces: number[][] = [];
  // The layer of cells under the model joins no space, so one that is open underneath is closed by the desk.
  const isFree = (cell: number): boolean => brickAt[cell] < 0 && !isSeen[cell] && cell % strides[2] >= strides[1];
  const steps = strides.flatMap((stride) => [stride, -stride]);
  for (let start = brickAt.length - 1; start >= 0; start--) {
    if (!isFree(start)) continue;
    const space = [start];
    isSeen[start] = 1;
    for (const cell of space) {
      for (const step of steps) {
        if (!isFree(cell + step)) continue;
        isSeen[cell + step] = 1;
        space.push(cell + step);
      }
    }
    spaces.push(space);
  }
  return spaces;
}

/** 1 for each cell without a brick that is air. An enclosed space is, if it sees the side of the triangles that the outside sees. */
export function airCells(grid: BrickGrid, triangles: Triangles): Uint8Array {
  const { offset, normal } = triangles;
  const facing = (node: number): number => {
    triangles.squaredDistance(grid.nodes.nearest[node], ...grid.positionOf(node));
    triangles.normalOf(grid.nodes.nearest[node]);
    return Math.sign(offset[0] * normal[0] + offset[1] * normal[1] + offset[2] * normal[2]);
  };
  const spaces = spacesOf(grid);
  const facings = spaces.map((cells) => cells.reduce((sum, cell) => sum + facing(cell), 0) / cells.length);
  const isAir = new Uint8Array(grid.brickAt.length).fill(1);
  for (const cell of grid.cellOf) isAir[cell] = 0;
  for (const [at, cells] of spaces.entries()) {
    if (at > 0 && facings[at] * Math.sign(facings[0]) < CLEARLY_IN_FRONT) for (const cell of cells) isAir[cell] = 0;
  }
  return isAir;
}

/** A flood fill from the air cells. Gives the steps that it took to each sample, from 1, or 0 if it never came. */
async function flood(grid: BrickGrid, isAir: Uint8Array, distances: Float32Array, pause: Pause): Promise<Uint8Array> {
  const steps = new Uint8Array(distances.length);
  const queue = new Int32Array(distances.length);
  let end = 0;
  const reach = (sample: number, count: number): void => {
    if (sample < 0 || steps[sample] > 0) return;
    steps[sample] = count;
    queue[end++] = sample;
  };
  for (const [brick, cell] of grid.cellOf.entries()) {
    for (const [axis, face] of FACES.entries()) {
      const lower = brick * SAMPLES;
      const upper = lower + CELL * SAMPLE_STRIDES[axis];
      if (isAir[cell - grid.strides[axis]]) for (const sample of face) reach(lower + sample, 1);
      if (isAir[cell + grid.strides[axis]]) for (const sample of face) reach(upper + sample, 1);
    }
  }
  await inBlocks(queue.length, pause, (from, to) => {
    for (let next = from; next < to && next < end; next++) {
      const sample = queue[next];
      const count = steps[sample];
      for (let axis = 0; axis < 3; axis++) {
        for (let step = -1; step <= 1; step += 2) {
          const other = sample + step * SAMPLE_STRIDES[axis];
          if (placeOf(sample, axis) === (step > 0 ? CELL : 0)) reach(grid.twinOf(sample, axis, step), count);
          else if (count < MAX_CREEP && distances[sample] + distances[other] > SPACING) reach(other, count + 1);
        }
      }
    }
  });
  return steps;
}

/** The bricks' samples' distances, negative inside. They take the place of their squares. */
export async function signedDistances(
  grid: BrickGrid,
  triangles: Triangles,
  isAir: Uint8Array,
  pause: Pause,
): Promise<Float32Array> {
  const distances = grid.samples.squares.subarray(0, grid.cellOf.length * SAMPLES);
  for (let at = 0; at < distances.length; at++) distances[at] = Math.sqrt(distances[at]);
  const steps = await flood(grid, isAir, distances, pause);
  // The flood stops just short of the surface. There a sample is on the side of its neighbour away from its triangle.
  const leadsOut = (sample: number): boolean => {
    triangles.squaredDistance(grid.samples.nearest[sample], ...grid.positionOfSample(sample));
    const [x, y, z] = [Math.abs(triangles.offset[0]), Math.abs(triangles.offset[1]), Math.abs(triangles.offset[2])];
    const axis = x > y && x > z ? 0 : y > z ? 1 : 2;
    const step = triangles.offset[axis] > 0 ? 1 : -1;
    const from = placeOf(sample, axis) === (step > 0 ? CELL : 0) ? grid.twinOf(sample, axis, step) : sample;
    return from >= 0 && steps[from + step * SAMPLE_STRIDES[axis]] > 0;
  };
  await inBlocks(distances.length, pause, (from, to) => {
    for (let at = from; at < to; at++)
      if (steps[at] === 0 && !(distances[at] < 0.25 && leadsOut(at))) distances[at] *= -1;
  });
  return distances;
}
