// Distances beyond the band, by sweeping: each point tries its neighbour's nearest triangle (after Danielsson, 1980).
import type { Pause } from '../../core/pause.ts';
import {
  BAND,
  type BrickGrid,
  CELL,
  cornerSample,
  FACES,
  placeOf,
  SAMPLE_STRIDES,
  SAMPLES,
  type Samples,
} from './grid.ts';
import type { Triangles } from './triangles.ts';

const DIRECTIONS = [0, 1, 2].flatMap((axis) => [1, -1].map((step) => ({ axis, step })));

/** Has a point take a triangle if that is nearer than its own, and gives the one that it then has. */
function offer(triangles: Triangles, points: Samples, at: number, triangle: number, position: Int32Array): number {
  const own = points.nearest[at];
  if (triangle < 0 || triangle === own || (own >= 0 && points.squares[at] < BAND * BAND)) return own;
  const square = triangles.squaredDistance(triangle, position[0], position[1], position[2]);
  if (own >= 0 && square >= points.squares[at]) return own;
  points.squares[at] = square;
  points.nearest[at] = triangle;
  return triangle;
}

export async function sweepBricks(grid: BrickGrid, triangles: Triangles, pause: Pause): Promise<void> {
  const { samples } = grid;
  const ascending = grid.cellOf.toSorted((a, b) => a - b);
  const position = new Int32Array(3);
  for (const { axis, step } of DIRECTIONS) {
    const stride = step * SAMPLE_STRIDES[axis];
    for (const cell of step > 0 ? ascending : ascending.toReversed()) {
      await pause();
      const origin = grid.positionOf(cell);
      for (const onFace of FACES[axis]) {
        const start = grid.brickAt[cell] * SAMPLES + onFace - (step > 0 ? 0 : CELL * stride);
        const twin = grid.twinOf(start, axis, -step);
        let triangle = twin < 0 ? -1 : samples.nearest[twin];
        for (let along = 0; along < 3; along++) position[along] = origin[along] + placeOf(start, along);
        for (let nth = 0; nth <= CELL; nth++, position[axis] += step)
          triangle = offer(triangles, samples, start + nth * stride, triangle, position);
      }
    }
  }
}

/** The nodes start from the bricks' corners. */
export async function sweepNodes(grid: BrickGrid, triangles: Triangles, pause: Pause): Promise<void> {
  const { nodes, samples, size, strides } = grid;
  const position = new Int32Array(3);
  for (const [brick, cell] of grid.cellOf.entries()) {
    for (let corner = 0; corner < 8; corner++) {
      position.set(grid.positionOf(grid.nodeAt(cell, corner)));
      offer(triangles, nodes, grid.nodeAt(cell, corner), samples.nearest[cornerSample(brick, corner)], position);
    }
  }
  // A second round reaches what lay round a corner in the first.
  for (const { axis, step } of [...DIRECTIONS, ...DIRECTIONS]) {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    for (let line = 0; line < size[u] * size[v]; line++) {
      if (line % size[u] === 0) await pause();
      const lower = (line % size[u]) * strides[u] + Math.floor(line / size[u]) * strides[v];
      const start = lower + (step > 0 ? 0 : (size[axis] - 1) * strides[axis]);
      position.set(grid.positionOf(start));
      for (let nth = 0, triangle = -1; nth < size[axis]; nth++, position[axis] += step * CELL)
        triangle = offer(triangles, nodes, start + nth * step * strides[axis], triangle, position);
    }
  }
}
