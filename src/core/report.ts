import type { Pose } from './pose.ts';

export interface DieReport {
  type: string;
  value: number;
  /** What is printed on the face that is read. */
  label: string;
  kept: boolean;
  /** Which throw brought the die in, from 0. */
  throw: number;
  /** x, y, width and height in pixels from the top left, around the face that is read, at rest. */
  faceBox: [number, number, number, number];
}

/** What `dicereel roll --json` prints. Keys may be added; none is ever removed. */
export interface RollReport {
  roll: string;
  reading: string;
  seed: string;
  forced: boolean;
  total: number;
  dice: DieReport[];
  diceScale: number;
  restTime: number;
  posesHash: string;
  /** `poses[drawing][die]`, when asked for. */
  poses?: Pose[][];
}

/** What `dicereel render --json` prints. */
export interface RenderReport extends RollReport {
  outputs: string[];
  frames: number;
  drawings: number;
  renderer: string;
  hardware: boolean;
}
