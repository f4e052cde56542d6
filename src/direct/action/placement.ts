import { type Pose, rotate, toWorld } from '../../core/pose.ts';
import { between } from '../../core/random.ts';
import { cross, dot, subtract, type Vec3 } from '../../core/vector.ts';
import { onCircle } from '../../dice/circle.ts';
import { carried, type Motion, normalized, restPose } from '../../physics/motion.ts';
import type { Brief } from './brief.ts';
import { levelled, meanOf } from './camera.ts';
import type { Clip } from './reel.ts';

/** A clip set down on the desk. The desk is the same everywhere, so the moved clip is as true a throw as the first. */
export interface Placement {
  clip: Clip;
  dice: number[];
  /** A turn about the vertical, and a shift along the desk. */
  by: Pose;
  /** Where each of its dice then rests. */
  rests: Vec3[];
  /** How far its way in is from the brief's heading, in turns. */
  swerve: number;
}

/** Sets a clip down so that its dice come in along the heading, give or take `freedom` turns, and rest about `spot`. */
export function place(
  { heading, random }: Pick<Brief, 'heading' | 'random'>,
  clip: Clip,
  dice: number[],
  spot: Vec3,
  freedom: number,
): Placement {
  const { flights } = clip.take;
  const end = meanOf(flights.map((flight) => restPose(flight).position));
  const course = levelled(subtract(end, meanOf(flights.map(({ poses }) => poses[0].position))));
  const swerve = between(random, -freedom, freedom);
  const [cos, sin] = onCircle(swerve / 2);
  const wanted = rotate([0, sin, 0, cos], heading);
  const rotation = normalized([0, cross(course, wanted)[1], 0, 1 + 1e-9 + dot(course, wanted)]);
  const [x, , z] = subtract(spot, rotate(rotation, end));
  const by: Pose = { position: [x, 0, z], rotation };
  return { clip, dice, by, swerve, rests: flights.map((flight) => toWorld(by, restPose(flight).position)) };
}

/** The clip's motion in its new place, let go at the sample `start`. */
export function motionOf({ clip, dice, by }: Placement, start: number): Motion {
  const { flights, knocks } = clip.take;
  const recast = (die: number): number => dice[flights.findIndex((flight) => flight.die === die)];
  return {
    flights: flights.map(({ poses, turned }, i) => ({
      die: dice[i],
      start,
      poses: poses.map((pose) => carried(by, pose)),
      turned,
    })),
    knocks: knocks.map(({ sample, die, against, speed }) => ({
      sample: sample + start,
      die: recast(die),
      against: typeof against === 'number' ? recast(against) : against,
      speed,
    })),
  };
}
