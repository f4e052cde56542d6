import { onDesk } from '../../core/places.ts';
import { carried, normalized, type Pose, rotate, toWorld } from '../../core/pose.ts';
import { between } from '../../core/random.ts';
import { add, addScaled, cross, dot, normalize, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import { aboutVertical } from '../../dice/circle.ts';
import type { Kinematic } from '../../physics/kinematic.ts';
import { POSE_RATE } from '../../physics/motion.ts';
import { simulate } from '../../physics/simulate.ts';
import type { Launch } from '../../physics/simulated-die.ts';
import type { Take, Toss } from '../../physics/simulated-toss.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { Obstacle } from '../obstacle.ts';
import { handful, launchOf, snapped } from './launch.ts';

/** Turns by which its side faces the camera and not straight across the picture, so that it is seen. */
const OPENNESS = [0.03, 0.1] as const;
/** In radii of a die: how far its side is from the edge of the resting dice, and how far behind their middle it is struck. */
const CLEARANCE = [0.9, 1.5] as const;
const SETBACK = [1.6, 2.8] as const;
/** In radii: how far the nearest die flies to reach it, and from what height. A crowd that came faster would scatter. */
const RUN_UP = [1.8, 2.8] as const;
const CROWD_RUN_UP = [1, 1.8] as const;
const HEIGHT = 3.3;
/** Seconds in which a die of radius 1 cm gets there. It has then just bounced once. */
const FLIGHT_TIME = [0.065, 0.095] as const;
/** A factor on the usual spin, some of which the knock takes. */
const SPIN = 1.2;
/** Enough grip for the knock to change a die's spin. */
const FRICTION = 0.15;

/** Turns of a whole take with its obstacle. Each is as true a throw, and costs far less than another take. */
const SWERVES = [0, -0.025, 0.025, -0.05, 0.05];

/** A take that was aimed at an obstacle, with the obstacle's pose and the point that was aimed at. */
export interface BankShot {
  take: Take;
  pose: Pose;
  struck: Vec3;
}

/** A toss at an obstacle, which stands on the side to which the result's camera turns its back. */
function aimedToss(constraints: ThrowConstraints, { colliders, struckAt }: Obstacle) {
  const { random, bodies, zone } = constraints;
  const radii = bodies.map((body) => body.radius);
  const isCrowd = bodies.length > 3;
  const radius = Math.max(...radii);
  const inRadii = ([least, most]: readonly [number, number]): number => radius * between(random, least, most);
  const side = dot(zone.view, zone.right) > 0 ? -1 : 1;
  const across = normalize(snapped(scale(zone.right, -side)));
  const normal = rotate(aboutVertical(side * between(random, ...OPENNESS)), across);
  const along = scale(cross(normal, UP), -side);
  const rest = snapped(onDesk(zone.centre));
  const reach = bodies.length > 1 ? huddleRadius(bodies) : radius;
  const struck = addScaled(addScaled(rest, normal, -reach - inRadii(CLEARANCE)), along, -inRadii(SETBACK));
  const rotation = normalized([0, normal[0], 0, 1 + normal[2]]);
  const pose: Pose = { position: subtract(struck, rotate(rotation, [side * struckAt[0], 0, struckAt[1]])), rotation };

  const offsets = handful(radii, random, scale(along, isCrowd ? 0.5 : 0));
  const nearest = Math.min(...offsets.map((offset) => dot(offset, normal)));
  const runUp = inRadii(isCrowd ? CROWD_RUN_UP : RUN_UP);
  const course = addScaled(scale(normal, -runUp), along, runUp * between(random, 0.5, 1));
  const release = addScaled(subtract(addScaled(struck, normal, radius - nearest), course), UP, HEIGHT * radius);
  const flightTime = between(random, ...FLIGHT_TIME) * Math.sqrt(radius);
  const velocity = scale(course, 1 / flightTime);
  const aimed = { ...constraints, heading: normalize(course), spin: constraints.spin * (isCrowd ? 1 : SPIN) };
  const launchAt = (offset: Vec3, die: number): [number, Launch] => [
    die,
    launchOf(aimed, die, add(release, offset), addScaled(velocity, onDesk(offset), -2.5)),
  ];
  const obstacle: Kinematic = { colliders, poseAt: () => pose, until: 0, friction: FRICTION };
  const huddles = [{ dice: [...bodies.keys()], goal: rest }];
  // Steered any sooner, they would turn away before they reach it.
  const steeredFrom = (isCrowd ? 1 : 1.3) * flightTime * POSE_RATE;
  const toss: Toss = { launches: new Map(offsets.map(launchAt)), solids: [obstacle], huddles, release: steeredFrom };
  return { toss, pose, struck };
}

/** Simulates so many tosses at an obstacle on the open desk, and gives the ways to film those that hit it. */
export async function bankShots(constraints: ThrowConstraints, obstacle: Obstacle, count: number): Promise<BankShot[]> {
  const { engine, arena, pause } = constraints;
  const aimed = Array.from({ length: count }, () => aimedToss(constraints, obstacle));
  const tosses = aimed.map(({ toss }) => toss);
  return (await simulate(engine, arena, tosses, pause)).flatMap((take, i) =>
    (take.knocks.some(({ name }) => name) ? SWERVES : []).map((swerve) => {
      const by: Pose = { position: [0, 0, 0], rotation: aboutVertical(swerve) };
      const flights = take.flights.map((one) => ({ ...one, poses: one.poses.map((pose) => carried(by, pose)) }));
      return { take: { ...take, flights }, pose: carried(by, aimed[i].pose), struck: toWorld(by, aimed[i].struck) };
    }),
  );
}
