import { MODEL_CELL } from '../../core/shader-constants.ts';
import type { Vec3 } from '../../core/vector.ts';

/** The voxels along a cell. */
export const CELL = MODEL_CELL;
/** A brick samples the corners of its cell's voxels, so neighbouring bricks each hold the samples between them. */
export const SIDE = CELL + 1;
export const SAMPLES = SIDE ** 3;
export const SAMPLE_STRIDES = [1, SIDE, SIDE * SIDE];
/** Within this many voxels of a triangle, distances are exact and cells have bricks. */
export const BAND = 1.75;

/** A sample's place in its brick along one axis. SIDE is 8, so that is three bits of its index. */
export const placeOf = (sample: number, axis: number): number => (sample >> (3 * axis)) & CELL;

/** Points that each know the nearest triangle found so far, or -1, and the square of its distance in voxels. */
export interface Samples {
  nearest: Int32Array;
  squares: Float32Array;
}

const samplesFor = (count: number): Samples => ({ nearest: new Int32Array(count), squares: new Float32Array(count) });

/**
 * A sparse grid: cells with a node at each corner, and a brick of finer samples in each cell near the surface. A cell has
 * the index of its least node, so the last node along each axis has no cell.
 */
export class BrickGrid {
  readonly strides: Vec3;
  readonly nodes: Samples;
  readonly samples: Samples;
  /** Each cell's brick, or -1; and each brick's cell. */
  readonly brickAt: Int32Array;
  readonly cellOf: number[] = [];

  /** `size` counts nodes. */
  constructor(
    readonly size: Vec3,
    readonly maxBricks: number,
  ) {
    this.strides = [1, size[0], size[0] * size[1]];
    this.brickAt = new Int32Array(size[0] * size[1] * size[2]).fill(-1);
    this.nodes = samplesFor(this.brickAt.length);
    this.nodes.nearest.fill(-1);
    this.samples = samplesFor(maxBricks * SAMPLES);
  }

  get isFull(): boolean {
    return this.cellOf.length >= this.maxBricks;
  }

  addBrick(cell: number): number {
    const brick = this.cellOf.push(cell) - 1;
    this.brickAt[cell] = brick;
    this.samples.nearest.fill(-1, brick * SAMPLES, (brick + 1) * SAMPLES);
    this.samples.squares.fill(BAND * BAND, brick * SAMPLES, (brick + 1) * SAMPLES);
    return brick;
  }

  /** In voxels. */
  positionOf(node: number): Vec3 {
    const { size, strides } = this;
    return [
      CELL * (node % size[0]),
      CELL * (Math.floor(node / size[0]) % size[1]),
      CELL * Math.floor(node / strides[2]),
    ];
  }

  positionOfSample(sample: number): Vec3 {
    const [x, y, z] = this.positionOf(this.cellOf[Math.floor(sample / SAMPLES)]);
    return [x + placeOf(sample, 0), y + placeOf(sample, 1), z + placeOf(sample, 2)];
  }

  /** The node at one of a cell's corners, 0 to 7, whose bits are its axes. */
  nodeAt(cell: number, corner: number): number {
    return cell + (corner & 1) + ((corner >> 1) & 1) * this.strides[1] + (corner >> 2) * this.strides[2];
  }

  /** For a sample on a brick's face: the same point in the brick beyond, or -1. `step` is 1 or -1. */
  twinOf(sample: number, axis: number, step: number): number {
    const brick = this.brickAt[this.cellOf[Math.floor(sample / SAMPLES)] + step * this.strides[axis]];
    return brick < 0 ? -1 : brick * SAMPLES + (sample % SAMPLES) - step * CELL * SAMPLE_STRIDES[axis];
  }
}

/** The sample at one of a brick's corners. */
export const cornerSample = (brick: number, corner: number): number =>
  brick * SAMPLES + CELL * ((corner & 1) + ((corner >> 1) & 1) * SIDE + (corner >> 2) * SIDE * SIDE);

/** For each axis, the samples of a brick's lower face across it. */
export const FACES = [0, 1, 2].map((axis) =>
  [...Array(SAMPLES).keys()].filter((sample) => placeOf(sample, axis) === 0),
);
