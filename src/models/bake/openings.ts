import type { Vec3 } from '../../core/vector.ts';
import type { BrickGrid } from './grid.ts';
import type { Triangles } from './triangles.ts';

/** An enclosed space may be air if the mean of its cells' `facing` is above this. */
const CLEARLY_IN_FRONT = 0.5;

export const isUnderneath = ({ strides }: BrickGrid, cell: number): boolean => cell % strides[2] < strides[1];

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

/** 1 if a point is in front of a triangle, and -1 if it is behind. */
function facing(triangles: Triangles, triangle: number, point: Vec3): number {
  const { offset, normal } = triangles;
  triangles.squaredDistance(triangle, ...point);
  triangles.normalOf(triangle);
  return Math.sign(offset[0] * normal[0] + offset[1] * normal[1] + offset[2] * normal[2]);
}

/** Where air may be: the space round the model, and whatever else sees the same side of the triangles as it does. */
export interface Openings {
  hollows: number[][];
  isInFront(sample: number): boolean;
}

export function openingsOf(grid: BrickGrid, triangles: Triangles): Openings {
  const spaces = spacesOf(grid);
  const ofNode = (node: number): number => facing(triangles, grid.nodes.nearest[node], grid.positionOf(node));
  const means = spaces.map((cells) => cells.reduce((sum, cell) => sum + ofNode(cell), 0) / cells.length);
  const front = Math.sign(means[0]);
  return {
    hollows: spaces.filter((_, at) => at === 0 || means[at] * front > CLEARLY_IN_FRONT),
    isInFront: (sample) => facing(triangles, grid.samples.nearest[sample], grid.positionOfSample(sample)) !== -front,
  };
}
