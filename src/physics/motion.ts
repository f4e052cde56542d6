import type { Surface } from '../core/film.ts';
import { centroid, onDesk } from '../core/places.ts';
import { angleBetween, blendPoses, type Pose } from '../core/pose.ts';
import { clamp, distance, subtract, type Vec3 } from '../core/vector.ts';

/** Samples in a second of real time. It never depends on the film's rate. */
export const POSE_RATE = 240;

/** One die's motion from release to rest. */
export interface Flight {
  die: number;
  /** The sample of the throw at which it is released. */
  start: number;
  /** One for each sample from `start`; the last is at rest. */
  poses: Pose[];
  /** For each pose, the radians through which the die has turned so far. */
  turned: number[];
}

/** A die's impact. */
export interface Knock {
  sample: number;
  die: number;
  /** A surface, or another die. */
  against: Surface | number;
  /** The name of the collider that was hit, if it has one. */
  name?: string;
  /** Centimetres a second. */
  speed: number;
}

/** Some dice thrown together. */
export interface Motion {
  flights: Flight[];
  knocks: Knock[];
  /** In order: samples that must be shown at these seconds of the clip, since a keyed prop touches the dice. */
  pins?: { sample: number; time: number }[];
  /** For dice that are seen to be held before the throw: the samples before 0 that show this. */
  leadIn?: number;
}

export const restPose = ({ poses }: Flight): Pose => poses[poses.length - 1];
const restSample = ({ start, poses }: Flight): number => start + poses.length - 1;
export const lastSample = ({ flights }: Motion): number => Math.max(...flights.map(restSample));

/** The most that any point of a die can have moved between two nearby poses. */
export const maxDisplacement = (a: Pose, b: Pose, radius: number): number =>
  distance(a.position, b.position) + radius * angleBetween(a.rotation, b.rotation);

export function flightOf(die: number, start: number, poses: Pose[]): Flight {
  const turned = [0];
  for (let i = 1; i < poses.length; i++) {
    turned.push(turned[i - 1] + angleBetween(poses[i - 1].rotation, poses[i].rotation));
  }
  return { die, start, poses, turned };
}

/** The pose at a sample, which may be fractional. Before the flight it is the first, and after it exactly the last. */
export function poseAt({ start, poses }: Flight, sample: number): Pose {
  const at = clamp(sample - start, 0, poses.length - 1);
  const index = Math.floor(at);
  const fraction = at % 1;
  return fraction === 0 ? poses[index] : blendPoses(poses[index], poses[index + 1], fraction);
}

export const centreAt = (flight: Flight, sample: number): Vec3 => poseAt(flight, sample).position;

/** The centroid of the dice at rest. */
export const restCentre = ({ flights }: Motion): Vec3 => centroid(flights.map((flight) => restPose(flight).position));

/** The horizontal displacement of the dice's centroid, from release to rest. */
export const travelOf = (motion: Motion): Vec3 =>
  onDesk(subtract(restCentre(motion), centroid(motion.flights.map(({ poses }) => poses[0].position))));
