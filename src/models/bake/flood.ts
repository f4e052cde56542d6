// Which side of the surface each point is on. Meshes are often open, overlap, or face the wrong way, so the outside is
// whatever air can reach. What it reaches on both sides is a sheet.
import { inBlocks, type Pause } from '../../core/pause.ts';
import { type BrickGrid, CELL, FACES, placeOf, SAMPLE_STRIDES, SAMPLES } from './grid.ts';
import { isUnderneath, type Openings, openingsOf } from './openings.ts';
import type { Triangles } from './triangles.ts';

/** The voxels that air creeps along a crack. Behind the triangles it soon stops, so a hole does not hollow a mesh. */
const CREEP = 120;
const CREEP_BEHIND = 16;
/** Samples whose distances add up to more than their spacing have no surface between them. */
const SPACING = 1.001;

/** What air reaches: 1 for each cell without a brick, and for each sample the steps that it took there, from 1. */
interface Flood {
  isAir: Uint8Array;
  steps: Uint8Array;
}

async function flood(
  grid: BrickGrid,
  { hollows, isInFront }: Openings,
  distances: Float32Array,
  pause: Pause,
): Promise<Flood> {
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
  const mayCreep = (to: number, count: number): boolean => count < CREEP_BEHIND || (count < CREEP && isInFront(to));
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
          else if (steps[other] === 0 && distances[sample] + distances[other] > SPACING && mayCreep(other, count))
            reach(other, count + 1);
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
  const { steps, isAir } = await flood(grid, openingsOf(grid, triangles), distances, pause);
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
