import type { Pose } from '../../core/pose.ts';
import type { Placed } from '../../physics/body.ts';
import type { Motion } from '../../physics/motion.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import type { Visibility } from '../choice/visibility.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { DieBody } from '../dice.ts';
import type { RestingDice } from '../resting.ts';
import type { Holder } from './holder.ts';

/** One throw to be made. */
export interface ThrowRequest {
  /** Indices into the constraints' bodies. */
  dice: number[];
  /** What earlier throws left on the table. */
  resting: RestingDice;
  /** The pictures outside which the dice must start, if any. */
  views: Visibility[];
}

/** Makes the takes of one throw, and may learn from each batch how to throw the next. */
export interface TakeSource {
  simulate(count: number): Promise<Take[]>;
  /** The places on the table at which a take can be filmed; by default, only where it fell. */
  placements?(take: Take): Take[];
}

/** A way of throwing dice. The search, the score, the schedule and the report are the same for all. */
export interface Launcher {
  /** About this many dice are simulated for each throw, in as many takes as that makes. */
  budget: number;
  start(constraints: ThrowConstraints, request: ThrowRequest): TakeSource;
  /** Added to a take's score, for where its dice came to rest. */
  cost?(constraints: ThrowConstraints, landed: Placed<DieBody>[]): number;
  holder?: Holder;
  /** For dice that wait in view and are picked up. Others come in from outside the picture. */
  pickup?: {
    /** As a fraction of the roll time. */
    duration: number;
    /** By die, where it lies until its first throw. */
    homes(constraints: ThrowConstraints, throws: Motion[]): Map<number, Pose>;
  };
}
