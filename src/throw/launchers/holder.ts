import type { LeadInShot } from '../../camera/lead-in.ts';
import type { Camera } from '../../core/camera.ts';
import type { Collider } from '../../core/collider.ts';
import type { Box, Pose } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Placed } from '../../physics/body.ts';
import type { Motion } from '../../physics/motion.ts';

/**
 * Something that has the dice before each throw, in view. A take's samples before 0 are its lead-in, which has its own
 * span of the clip and its own shot.
 */
export interface Holder {
  /** Seconds of film: for each lead-in, and for fetching dice from the table. */
  leadIn: number;
  fetch: number;
  shot: LeadInShot;
  /** Whether that shot shows the fetching too, in place of the tumble's. */
  showsFetch?: boolean;
  /** Absent if something else draws it. */
  model?: HolderModel;
  /** The parts of it that could hide a result, or stop a die that is pushed aside. */
  occluders?: Collider[];
  /** Whether a die here has yet to come out, and so need not be in view. */
  holds(point: Vec3): boolean;
  /** Works out its moves, once a roll's throws are chosen. */
  handle(throws: HandledThrow[], obstacles: Collider[]): Handling;
}

/** An object of glsl/objects/vessels/. */
export interface HolderModel {
  type: 'cup' | 'tower';
  scale: number;
  /** Before scaling. */
  bounds: Box;
  hull?: Vec3[];
  sizes: number[];
  defines: Record<string, number>;
  /** Given if it never moves. */
  pose?: Pose;
}

export interface HandledThrow {
  motion: Motion;
  /** Wherever dice lie between this throw and the next. */
  dice: Placed[];
  /** The camera that shows them. */
  camera: Camera;
}

/** A die that is fetched for a lead-in. One with no `from` is new to the table. */
export interface Trip {
  from?: Pose;
  to: Pose;
  radius: number;
}

export interface Fetch {
  /** The holder's pose and each trip's die, at a fraction of the fetch. */
  at(progress: number): { pose: Pose; dice: (Pose | null)[] };
  /** The fractions at which a die is heard to knock against the holder. */
  knocks: { trip: number; progress: number }[];
}

export interface Handling {
  poseAt(throwIndex: number, sample: number): Pose;
  /** The sample of a throw at which it is set down, if it is. */
  touchdown?(throwIndex: number): number;
  /** Takes it from where a throw has left it to where every lead-in starts. */
  fetch(after: number, trips: Trip[]): Fetch;
}
