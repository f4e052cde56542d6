import { levelled, onDesk } from '../../core/places.ts';
import { carried, normalized, rotate } from '../../core/pose.ts';
import { cross, distance, dot, normalize, subtract, type Vec3 } from '../../core/vector.ts';
import { aboutVertical } from '../../dice/circle.ts';
import type { Placed } from '../../physics/body.ts';
import { avoids } from '../../physics/clearance.ts';
import { restCentre, travelOf } from '../../physics/motion.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { RestingDice } from '../resting.ts';
import { snapped } from './launch.ts';
import type { ThrowRequest } from './launcher.ts';

/** Turns by which a moved take's course may differ from the heading. A lone die gets more, to set its numeral upright. */
const SWERVES = { lone: [0, -0.03, 0.03, -0.06, 0.06], several: [0, -0.045, 0.045] };

function touchesNothing({ bodies, arena }: ThrowConstraints, { flights }: Take, resting: RestingDice): boolean {
  const solids = [...arena.obstacles, ...(arena.edges ?? [])];
  return flights.every((flight) => {
    const { radius } = bodies[flight.die];
    const passes = ({ body, pose }: Placed): boolean =>
      flight.poses.every(({ position }) => distance(position, pose.position) > radius + body.radius);
    return [...resting.values()].every(passes) && solids.every((solid) => avoids(flight, radius, solid));
  });
}

/** The whole take, turned so that its dice travel along `course`, and moved so that they rest about `spot`. */
function movedTake(take: Take, course: Vec3, spot: Vec3): Take {
  const own = levelled(travelOf(take));
  const rotation = normalized([0, cross(own, course)[1], 0, 1 + 1e-9 + dot(own, course)]);
  const by = { position: onDesk(subtract(snapped(spot), rotate(rotation, restCentre(take)))), rotation };
  const flights = take.flights.map((flight) => ({ ...flight, poses: flight.poses.map((pose) => carried(by, pose)) }));
  return { ...take, flights };
}

/**
 * The ways to film a take. The open desk is the same everywhere, so a take that touched nothing else is as true a throw
 * when it is turned and moved as a whole. Any other stays where it fell.
 */
export function placementsOf(
  constraints: ThrowConstraints,
  take: Take,
  { resting, views }: ThrowRequest,
  aim: () => Vec3,
): Take[] {
  if (!touchesNothing(constraints, take, resting)) return [take];
  const heading = normalize(snapped(constraints.heading));
  const moved = SWERVES[take.flights.length === 1 ? 'lone' : 'several']
    .map((swerve) => movedTake(take, rotate(aboutVertical(swerve), heading), aim()))
    .filter((one) => touchesNothing(constraints, one, resting));
  // Moving a take may bring its release into the picture.
  return moved.length > 0 && views.length === 0 ? moved : [take, ...moved];
}
