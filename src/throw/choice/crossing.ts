import { type Motion, poseAt } from '../../physics/motion.ts';
import { sinksInto } from '../../physics/overlap.ts';
import type { ThrowConstraints } from '../constraints.ts';
import { clockOf } from '../time/clock.ts';

/** In centimetres. A hard knock sinks a die nearly this far. */
const DEEPEST = 0.1;

/** Counts the dice through which a moving prop would pass in the film, in flight or at rest. */
export function countCrossed({ engine, bodies, traffic }: ThrowConstraints, throws: Motion[], inPoints: number[]) {
  if (!traffic) return 0;
  const { timing, moments, beat } = traffic;
  const crossed = throws.flatMap((motion, index) => {
    const span = timing.throws[index];
    const clock = clockOf(motion, inPoints[index], span, beat);
    return motion.flights.filter((flight) => {
      const body = bodies[flight.die];
      const again = bodies.find(({ replaces }) => replaces === flight.die)?.throwIndex;
      const takenUp = again === undefined ? Infinity : (timing.pickups[again] ?? timing.throws[again]).from;
      return moments.some(({ time, colliders }) => {
        if (time < span.from || time >= takenUp) return false;
        const die = { body, pose: poseAt(flight, clock.sampleAt(time)) };
        return colliders.some((collider) => sinksInto(engine, die, collider, DEEPEST));
      });
    });
  });
  return crossed.length;
}
