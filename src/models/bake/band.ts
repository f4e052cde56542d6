import type { Pause } from '../../core/pause.ts';
import { BAND, type BrickGrid, CELL, SAMPLES, SIDE } from './grid.ts';
import type { Triangles } from './triangles.ts';

/** Twice the area, in square voxels, of a triangle too thin to have a direction. Its neighbours cover it. */
const DEGENERATE = 1e-6;
const CELLS_PER_PAUSE = 2000;

/** Finds the exact distances within BAND of the triangles, making bricks as it needs them. It stops if the grid is full. */
export async function fillBand(grid: BrickGrid, triangles: Triangles, pause: Pause): Promise<void> {
  const { corners, normal } = triangles;
  const { nearest, squares } = grid.samples;
  // The triangle at hand, its box, and its plane's distance from the origin.
  let triangle = 0;
  const min = new Float64Array(3);
  const max = new Float64Array(3);
  let plane = 0;
  let visited = 0;

  const beyondBox = (at: number, axis: number): number => Math.max(0, min[axis] - at, at - max[axis]) ** 2;
  const firstIn = (cell: number, axis: number): number => Math.max(cell * CELL, Math.ceil(min[axis] - BAND));
  const lastIn = (cell: number, axis: number): number => Math.min((cell + 1) * CELL, Math.floor(max[axis] + BAND));

  function fillCell(i: number, j: number, k: number): void {
    const cell = i + j * grid.strides[1] + k * grid.strides[2];
    let brick = grid.brickAt[cell];
    const firstX = firstIn(i, 0);
    const lastX = lastIn(i, 0);
    const lastY = lastIn(j, 1);
    const lastZ = lastIn(k, 2);
    for (let z = firstIn(k, 2); z <= lastZ; z++) {
      for (let y = firstIn(j, 1); y <= lastY; y++) {
        const rowBound = beyondBox(z, 2) + beyondBox(y, 1);
        const rowHeight = normal[1] * y + normal[2] * z - plane;
        const row = ((z - k * CELL) * SIDE + y - j * CELL) * SIDE - i * CELL;
        for (let x = firstX; x <= lastX; x++) {
          const best = brick < 0 ? BAND * BAND : squares[brick * SAMPLES + row + x];
          const height = rowHeight + normal[0] * x;
          if (height * height >= best || rowBound + beyondBox(x, 0) >= best) continue;
          const square = triangles.squaredDistance(triangle, x, y, z);
          if (!(square < best) || (brick < 0 && grid.isFull)) continue;
          if (brick < 0) brick = grid.addBrick(cell);
          squares[brick * SAMPLES + row + x] = square;
          nearest[brick * SAMPLES + row + x] = triangle;
        }
      }
    }
    visited++;
  }

  /** Halves a block of cells down to single ones. Of a large triangle's box, most blocks are too far from it. */
  function fillBlock(
    i: number,
    j: number,
    k: number,
    wide: number,
    high: number,
    deep: number,
    isLarge: boolean,
  ): void {
    if (isLarge) {
      const reach = BAND + (CELL / 2) * Math.sqrt(wide * wide + high * high + deep * deep);
      const square = triangles.squaredDistance(
        triangle,
        (i + wide / 2) * CELL,
        (j + high / 2) * CELL,
        (k + deep / 2) * CELL,
      );
      if (square > reach * reach) return;
    }
    const longest = Math.max(wide, high, deep);
    const half = longest >> 1;
    if (half === 0) fillCell(i, j, k);
    else if (wide === longest) {
      fillBlock(i, j, k, half, high, deep, isLarge);
      fillBlock(i + half, j, k, wide - half, high, deep, isLarge);
    } else if (high === longest) {
      fillBlock(i, j, k, wide, half, deep, isLarge);
      fillBlock(i, j + half, k, wide, high - half, deep, isLarge);
    } else {
      fillBlock(i, j, k, wide, high, half, isLarge);
      fillBlock(i, j, k + half, wide, high, deep - half, isLarge);
    }
  }

  const first = new Int32Array(3);
  const count = new Int32Array(3);
  for (; triangle < triangles.count && !grid.isFull; triangle++) {
    const length = triangles.normalOf(triangle);
    if (length < DEGENERATE) continue;
    plane = 0;
    for (let axis = 0, at = 9 * triangle; axis < 3; axis++, at++) {
      normal[axis] /= length;
      plane += normal[axis] * corners[at];
      min[axis] = Math.min(corners[at], corners[at + 3], corners[at + 6]);
      max[axis] = Math.max(corners[at], corners[at + 3], corners[at + 6]);
      first[axis] = Math.ceil((min[axis] - BAND) / CELL) - 1;
      count[axis] = Math.floor((max[axis] + BAND) / CELL) - first[axis] + 1;
    }
    fillBlock(first[0], first[1], first[2], count[0], count[1], count[2], count[0] * count[1] * count[2] > 8);
    if (visited < CELLS_PER_PAUSE) continue;
    visited = 0;
    await pause();
  }
}
