// Which side of the surface each point is on. Meshes are often open, overlap, or face the wrong way, so the outside is
// whatever air can reach. What it reaches on both sides is a sheet.
import { inBlocks, type Pause } from '../../core/pause.ts';
import { type BrickGrid, CELL, FACES, placeOf, SAMPLE_STRIDES, SAMPLES } from './grid.ts';
import type { Triangles } from './triangles.ts';

/** An enclosed space may be air if the mean of its cells' `facing` is above this. */
const CLEARLY_IN_FRONT = 0.5;
/** Air creeps this many voxels along a crack, so a small hole in a mesh does not hollow it. */
const MAX_CREEP = 64;
/** Samples whose distances add up to more than their spacing have no surface between them. */
const SPACING = 1.001;

const isUnderneath = ({ strides }: BrickGrid, cell: number): boolean => cell % strides[2] < strides[1];

/** The connected spaces of cells without a brick. The first is round the model. */
function spacesOf(grid: BrickGrid): number[][] {
  const { brickAt, strides } = grid;
  const isSeen = new Uint8Array(brickAt.length);
  const spaces: number[][] = [];
  // The layer of cells under the model joins no space, so one that is open underneath is closed by the desk.
  const isFree = (cell: number): boolean => brickAt[cell] < 0 && !isSeen[cell] && !isUnderneath(grid, cell);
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

/** The spaces that may be air: the first, and those that see the same side of the triangles as it does. */
function hollowsOf(grid: BrickGrid, triangles: Triangles): number[][] {
  const { offset, normal } = triangles;
  const facing = (node: number): number => {
    triangles.squaredDistance(grid.nodes.nearest[node], ...grid.positionOf(node));
    triangles.normalOf(grid.nodes.nearest[node]);
    return Math.sign(offset[0] * normal[0] + offset[1] * normal[1] + offset[2] * normal[2]);
  };
  const spaces = spacesOf(grid);
  const facings = spaces.map((cells) => cells.reduce((sum, cell) => sum + facing(cell), 0) / cells.length);
  return spaces.filter((_, at) => at === 0 || facings[at] * Math.sign(facings[0]) > CLEARLY_IN_FRONT);
}

/** What air reaches: 1 for each cell without a brick, and for each sample the steps that it took there, from 1. */
interface Flood {
  isAir: Uint8Array;
  steps: Uint8Array;
}

async function flood(grid: BrickGrid, hollows: number[][], distances: Float32Array, pause: Pause): Promise<Flood> {
  const { brickAt, strides } = grid;
  const isAir = new Uint8Array(brickAt.length);
  const hollowAt = new Uint32Array(brickAt.length);
  for (const [at, cells] of hollows.entries()) for (const cell of cells) hollowAt[cell] = at;
  const steps = new Uint8Array(distances.length);
  const queue = new Int32Array(distances.length);
  let end = 0;
  const reach = (sample: number, count: number): void => {
    if (steps[sample] > 0) return;
    steps[sample] = count;
    queue[end++] = sample;
  };
  const fill = (cell: number): void => {
    isAir[cell] = 1;
    for (let axis = 0; axis < 3; axis++) {
      const [before, after] = [brickAt[cell - strides[axis]], brickAt[cell + strides[axis]]];
      if (before >= 0) for (const at of FACES[axis]) reach(before * SAMPLES + at + CELL * SAMPLE_STRIDES[axis], 1);
      if (after >= 0) for (const at of FACES[axis]) reach(after * SAMPLES + at, 1);
    }
  };
  const leaveBrick = (sample: number, axis: number, step: number): void => {
    const twin = grid.twinOf(sample, axis, step);
    const cell = grid.cellOf[Math.floor(sample / SAMPLES)] + step * strides[axis];
    if (twin >= 0) reach(twin, steps[sample]);
    else if (!isAir[cell] && hollowAt[cell] > 0) hollows[hollowAt[cell]].forEach(fill);
  };
  hollows[0].forEach(fill);
  for (let cell = 0; cell < brickAt.length; cell++) if (isUnderneath(grid, cell)) fill(cell);
  await inBlocks(queue.length, pause, (from, to) => {
    for (let next = from; next < to && next < end; next++) {
      const sample = queue[next];
      const count = steps[sample];
      for (let axis = 0; axis < 3; axis++) {
        for (let step = -1; step <= 1; step += 2) {
          const other = sample + step * SAMPLE_STRIDES[axis];
          if (placeOf(sample, axis) === (step > 0 ? CELL : 0)) leaveBrick(sample, axis, step);
          else if (count < MAX_CREEP && distances[sample] + distances[other] > SPACING) reach(other, count + 1);
        }
      }
    }
  });
  return { isAir, steps };
}

/** The bricks' samples' distances, negative inside. They take the place of their squares. */
export async function signedDistances(
  grid: BrickGrid,
  triangles: Triangles,
  pause: Pause,
): Promise<{ distances: Float32Array; isAir: Uint8Array }> {
  const distances = grid.samples.squares.subarray(0, grid.cellOf.length * SAMPLES);
  for (let at = 0; at < distances.length; at++) distances[at] = Math.sqrt(distances[at]);
  const { steps, isAir } = await flood(grid, hollowsOf(grid, triangles), distances, pause);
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
  return { distances, isAir };
}
