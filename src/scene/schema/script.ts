import type { SKRSContext2D } from '@napi-rs/canvas';
import * as z from 'zod';
import type { Pose } from '../../core/pose.ts';
import type { RollReport } from '../../core/report.ts';
import { integer } from './fields.ts';
import type { Cue } from './motion.ts';

/** What a scene module is told about one drawing. */
export interface Moment {
  /** Seconds into the clip. */
  time: number;
  /** From 0. */
  drawing: number;
  /** Where each die is; null until it is thrown. */
  dice: (Pose | null)[];
  /** The roll's results, and `restTime`. */
  report: RollReport;
}

/** Lets a script return the helpers' read-only vectors. */
type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T;

type Animate = (moment: Moment) => DeepReadonly<Cue> | undefined | Promise<DeepReadonly<Cue> | undefined>;
type Paint = (context: SKRSContext2D, moment: Moment) => unknown;

const script = <Fn>() =>
  z
    .custom<Fn>((value) => typeof value === 'function', 'must be a function, so it needs a .js or .ts scene')
    .meta({ script: true });

export const animateSchema = script<Animate>()
  .optional()
  .describe('In a scene module: gives the props, the camera and the lights for each drawing.');

export const painterSchema = z.strictObject({
  paint: script<Paint>().describe('In a scene module: paints the picture on a 2D canvas.'),
  width: integer(1, 2048).default(1024).describe('In pixels.'),
  height: integer(1, 2048).default(1024).describe('In pixels.'),
  animated: z.boolean().default(false).describe('Paints it again for every drawing.'),
});

export type Painter = z.output<typeof painterSchema>;
