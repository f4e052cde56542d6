import { aboutAxis, compose, invert, type Pose } from '../../core/pose.ts';
import { distance, length, scale, UP, type Vec3 } from '../../core/vector.ts';
import type { Body } from '../../physics/body.ts';
import { centreAt, type Flight, type Motion, poseAt } from '../../physics/motion.ts';

/** Radians a second: a turn in four seconds, so that each face can be read. */
const TURNING = Math.PI / 2;

/** A die's pose, given the one in which it is let go and the seconds until then. */
export type Hover = (die: number, released: Pose, wait: number) => Pose;

function axisOf(flight: Flight, sample: number): Vec3 {
  const [x, y, z, w] = compose(poseAt(flight, sample + 1).rotation, invert(poseAt(flight, sample).rotation));
  const sine = length([x, y, z]);
  return sine > 1e-6 ? scale([x, y, z], Math.sign(w) / sine) : UP;
}

/** Holds dice where they are at a sample, each turning slowly as it is about to tumble, if it has the room to. */
export function hoverOf(bodies: Body[], { flights }: Motion, sample: number): Hover {
  const balls = flights.map((flight) => ({ flight, centre: centreAt(flight, sample), ...bodies[flight.die] }));
  const free = balls.filter(
    (one) =>
      one.centre[1] > one.radius &&
      balls.every((other) => other === one || distance(one.centre, other.centre) > one.radius + other.radius),
  );
  const axes = new Map(free.map(({ flight }) => [flight.die, axisOf(flight, sample)]));
  return (die, released, wait) => {
    const axis = axes.get(die);
    return axis ? { ...released, rotation: compose(aboutAxis(axis, -TURNING * wait), released.rotation) } : released;
  };
}
