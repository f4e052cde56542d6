import type { Camera } from '../../core/camera.ts';
import type { Impact } from '../../core/film.ts';
import type { Pose } from '../../core/pose.ts';
import type { RollReport } from '../../core/report.ts';
import type { DieType } from '../../dice/solid.ts';
import type { Shot } from './shot.ts';

/** The rounded die is its solid with the faces moved in by `edgeRadius`, then grown by a sphere of that radius. */
export interface ActionDie {
  type: DieType;
  /** The nominal size, in centimetres. */
  size: number;
  /** In centimetres. */
  edgeRadius: number;
  /** Which d100 pair it belongs to, from 0. */
  pair?: number;
}

export interface ActionDrawing {
  /** Seconds into the clip. */
  time: number;
  camera: Camera;
  /** One for each die, from its solid's frame (times its size) to the world; null until it is thrown. */
  poses: (Pose | null)[];
}

/** Everything that moves in a film. Once nothing moves, drawings hold exactly equal cameras and poses. */
export interface Action {
  /** The roll as an audience may see it: without forced values, chat forms or its comment. */
  roll: string;
  shot: Shot;
  /** In the order of `report.dice`. */
  dice: ActionDie[];
  frames: number;
  drawings: ActionDrawing[];
  /** Seconds into the clip at which the last die stops; from then on nothing moves. */
  restTime: number;
  impacts: Impact[];
  report: RollReport;
  warnings: string[];
}
