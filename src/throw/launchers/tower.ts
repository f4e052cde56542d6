import { blendRotations, carried, type Pose, toLocal, toWorld, unturnedAt } from '../../core/pose.ts';
import { between } from '../../core/random.ts';
import { addScaled, clamp, lerp, mix, scale, smoothstep, UP, type Vec3 } from '../../core/vector.ts';
import type { Kinematic } from '../../physics/kinematic.ts';
import { type Flight, flightOf, POSE_RATE, restPose } from '../../physics/motion.ts';
import { simulate } from '../../physics/simulate.ts';
import type { Launch } from '../../physics/simulated-die.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { Load, Vessel } from '../vessels/site.ts';
import { TOWER, type Tower, towerColliders, towerFor, towerModel } from '../vessels/tower-shape.ts';
import type { Fetch, Trip } from './holder.ts';
import { earlier, launchOf } from './launch.ts';
import type { Launcher, ThrowRequest } from './launcher.ts';

const { HALF_WIDTH, DEPTH, HEIGHT, BOARD, DOOR, RIM } = TOWER;
/** Seconds of film: for the fall to the ramp, and for dice to leap back to the top. */
const FALL_TIME = 1.25;
const LEAP_TIME = 0.8;
/** Centimetres a second and radians a second with which dice enter the top, and the samples between them. */
const DROP_SPEED = 55;
const SPIN = 22;
const INTERVAL = 18;
/** Samples for which a die is seen to come down before it is simulated. */
const APPROACH = 60;
const WALLS = { friction: 0.06, bounce: 0.3 };
const SLOPES = { friction: 0.5, bounce: 0.38 };

export function tower({ onTable }: Load): Vessel {
  const shape = towerFor(onTable);
  const { scale: size, tray } = shape;
  const model = towerModel(shape);
  /** From the tower's own frame, before scaling, to that of its site. */
  const sited = ([x, y, z]: Vec3): Vec3 => scale([x, y, z - tray[1]], size);
  const ball = (centre: Vec3, radius: number) => ({ centre: sited(centre), radius: radius * size });
  const middle = -DEPTH / 2 - BOARD;
  return {
    // A crowd must roll farther, or it would block the door.
    floor: { friction: onTable.length > 10 ? 0.3 : 0.42, restitution: 0.38, sound: 'felt' },
    room: { min: addScaled(sited(model.bounds.min), UP, 0.02), max: sited(model.bounds.max) },
    landmarks: [-1, 1].map((side) => ball([side * HALF_WIDTH, DOOR + 2.5, 0], 0.2)),
    launcherAt(site): Launcher {
      const pose = carried(site, unturnedAt(sited([0, 0, 0])));
      const subject = [ball([0, HEIGHT + 0.4, middle], HALF_WIDTH + 0.6), ball([0, 2.6, middle], HALF_WIDTH + 1)];
      const { walls, slopes } = towerColliders(shape);
      const clearOfWall = (place: Vec3, radius: number): Vec3 => {
        const [x, y, z] = toLocal(pose, place);
        return toWorld(pose, [x, y, Math.max(z, 1.2 * radius)]);
      };
      const fixed = { poseAt: () => pose, until: 0 };
      const solids = [
        { ...fixed, ...WALLS, colliders: walls },
        { ...fixed, ...SLOPES, colliders: slopes },
      ];
      return {
        budget: Math.max(35, 3 * onTable.length),
        start: (constraints, request) => ({
          simulate: (count) => dropped(constraints, request, { shape, pose, solids, goal: site.position }, count),
        }),
        holder: {
          leadIn: FALL_TIME,
          fetch: LEAP_TIME,
          showsFetch: true,
          model: { ...model, pose },
          occluders: [...walls, ...slopes].map((solid) => ({ ...solid, pose: carried(pose, solid.pose) })),
          shot: {
            subject: subject.map(({ centre, radius }) => ({ centre: toWorld(site, centre), radius })),
            pitch: 17,
            fov: 44,
            focus: toWorld(site, sited([0, 0.65 * HEIGHT, middle / 2])),
          },
          holds: (point) => toLocal(pose, point)[2] < 0,
          handle: () => ({ poseAt: () => pose, fetch: (_, trips) => leap(pose, trips, ARC, clearOfWall) }),
        },
      };
    },
  };
}

interface Standing {
  shape: Tower;
  pose: Pose;
  solids: Kinematic[];
  /** The middle of the tray. */
  goal: Vec3;
}

/** Drops the dice onto the upper baffle, one after another. */
async function dropped(constraints: ThrowConstraints, { dice, resting }: ThrowRequest, at: Standing, count: number) {
  const { engine, arena, pause, random } = constraints;
  const { shape, pose, solids, goal } = at;
  const size = shape.scale;
  const launchAt = (die: number, i: number): [number, Launch] => {
    const place: Vec3 = [-between(random, 1.3, 2), HEIGHT + 1.8, -DEPTH / 2 - BOARD + between(random, -0.6, 0.6)];
    const velocity: Vec3 = [0, -DROP_SPEED * Math.sqrt(size), 0];
    const launch = launchOf(constraints, die, toWorld(pose, scale(place, size)), velocity, SPIN);
    return [die, { ...launch, delay: Math.round(i * INTERVAL * Math.sqrt(size)) }];
  };
  const huddles = [{ dice: [...dice, ...resting.keys()], goal }];
  const tosses = Array.from({ length: count }, () => {
    return { launches: new Map(dice.map(launchAt)), resting, huddles, solids, release: 0.4 * POSE_RATE };
  });
  const isAstray = (flight: Flight): boolean => {
    const { radius } = constraints.bodies[flight.die];
    const [x, y, z] = scale(toLocal(pose, restPose(flight).position), 1 / size);
    return Math.abs(x) > shape.tray[0] || y > RIM || z < (0.6 * radius) / size || z > 2 * shape.tray[1];
  };
  return (await simulate(engine, arena, tosses, pause)).map((take, i): Take => {
    // The throw itself starts as the first die comes down on the ramp.
    const reached = take.flights[0].poses.findIndex(({ position }) => position[1] < (DOOR + 0.6) * size);
    const leadIn = Math.max(1, reached);
    const withApproach = ({ die, start, poses }: Flight): Flight => {
      const launch = tosses[i].launches.get(die) as Launch;
      const approach = Array.from({ length: APPROACH }, (_, k) => earlier(launch, APPROACH - k, 0));
      return flightOf(die, start - APPROACH - leadIn, [...approach, ...poses]);
    };
    return {
      ...take,
      leadIn,
      flights: take.flights.map(withApproach),
      knocks: take.knocks.map((knock) => ({ ...knock, sample: knock.sample - leadIn })),
      unsettled: take.unsettled + take.flights.filter(isAstray).length,
    };
  });
}

/** The fraction of a fetch that one die's leap takes. */
const LEAP = 0.7;
const ARC = 14;

/** The dice leap from the tray, those that go highest first, and come over the top once they are above it. `arc` is in radii, and `clear` moves a die out from under anything. */
export function leap(pose: Pose, trips: Trip[], arc = ARC, clear = (place: Vec3, _radius: number) => place): Fetch {
  const order = trips.toSorted((a, b) => b.to.position[1] - a.to.position[1]);
  const dieAt = (trip: Trip, progress: number): Pose | null => {
    const { to, radius, from = { ...to, position: addScaled(to.position, UP, 12 * radius) } } = trip;
    const t = clamp((progress - ((1 - LEAP) * (order.indexOf(trip) + 1)) / order.length) / LEAP, 0, 1);
    if (t === 0) return trip.from ?? null;
    const below = trip.from ? lerp(from.position, clear(from.position, radius), smoothstep(0, 0.06, t)) : from.position;
    const [x, , z] = lerp(below, to.position, smoothstep(0.5, 1, t));
    const y = mix(from.position[1], to.position[1], t * (2 - t)) + arc * radius * t * (1 - t);
    return { position: [x, y, z], rotation: blendRotations(from.rotation, to.rotation, smoothstep(0.05, 1, t)) };
  };
  return { at: (progress) => ({ pose, dice: trips.map((trip) => dieAt(trip, progress)) }), knocks: [] };
}
