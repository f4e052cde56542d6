import type { Pose } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vector.ts';
import { restHeight } from '../../physics/body.ts';
import { type Motion, restPose } from '../../physics/motion.ts';
import type { DieBody } from '../dice.ts';
import type { Furniture } from './furniture.ts';
import { spotOf } from './spots.ts';

/** Where a die waits for its first throw: behind the rail, and in the order in which it lands, so that no paths cross. */
export function homeOf(furniture: Furniture, bodies: DieBody[], die: number): Vec3 {
  const { half, rail, seats } = furniture;
  const margin = 1.15 * Math.max(...bodies.map(({ radius }) => radius));
  const { facing, spots } = seats[bodies[die].seat as number];
  const [x, , z] = spotOf(furniture, bodies, die);
  const foremost = -facing * (half[1] + rail.halfWidth + margin);
  return [x, restHeight(bodies[die]), foremost + z - spots[spots.length - 1][2]];
}

export function homesOf(furniture: Furniture, bodies: DieBody[], throws: Motion[]): Map<number, Pose> {
  const firstFlights = throws.flatMap(({ flights }) => flights).filter(({ die }) => bodies[die].replaces === undefined);
  return new Map(
    firstFlights.map((flight) => [
      flight.die,
      { ...restPose(flight), position: homeOf(furniture, bodies, flight.die) },
    ]),
  );
}
