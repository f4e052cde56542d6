import type { Pose } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vector.ts';
import { restHeight } from '../../physics/body.ts';
import { type Motion, restPose } from '../../physics/motion.ts';
import type { DieBody } from '../dice.ts';
import type { Furniture } from './furniture.ts';
import { spotOf } from './spots.ts';

/** By die, where it waits for its first throw: behind the rail, and in the order in which it lands, so that no paths cross. */
export function homesOf(furniture: Furniture, bodies: DieBody[], throws: Motion[]): Map<number, Pose> {
  const { half, rail, seats } = furniture;
  const margin = 1.15 * Math.max(...bodies.map(({ radius }) => radius));
  const firstFlights = throws.flatMap(({ flights }) => flights).filter(({ die }) => bodies[die].replaces === undefined);
  return new Map(
    firstFlights.map((flight) => {
      const body = bodies[flight.die];
      const { facing, spots } = seats[body.seat as number];
      const [x, , z] = spotOf(furniture, bodies, flight.die);
      const foremost = -facing * (half[1] + rail.halfWidth + margin);
      const position: Vec3 = [x, restHeight(body), foremost + z - spots[spots.length - 1][2]];
      return [flight.die, { ...restPose(flight), position }];
    }),
  );
}
