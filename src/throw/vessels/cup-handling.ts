import { cameraAxes } from '../../core/camera.ts';
import type { Collider } from '../../core/collider.ts';
import { leastBy } from '../../core/least.ts';
import { centroid, levelDistance } from '../../core/places.ts';
import { blendRotations, carried, compose, invert, type Pose, toLocal, toWorld } from '../../core/pose.ts';
import { addScaled, clamp, dot, lerp, mix, radians, smoothstep, subtract, UP, type Vec3 } from '../../core/vector.ts';
import { blocks, distanceTo } from '../../physics/clearance.ts';
import { lastSample, POSE_RATE } from '../../physics/motion.ts';
import type { Fetch, HandledThrow, Handling, Trip } from '../launchers/holder.ts';
import { blendStances, type CupMoves, type CupStance, poseOf, setDown, standing, TOUCHDOWN } from './cup-moves.ts';
import type { Cup } from './cup-shape.ts';

/** Seconds that setting the cup down takes, if the dice roll for so long. The film slows them. */
const SET_DOWN = 0.24;
/** Degrees to either side of straight behind the dice, and gaps in girths, among which its place is chosen. */
const BEARINGS = [0, -12, 12, -24, 24, -36, 36, -48, 48, -60, 60];
const GAPS = [0.5, 0.9, 1.4, 2.2];
/** Where its foot looks best in the result, as fractions of half the frame's height from its middle: high, and aside from the caption. */
const IN_PICTURE = { aside: 0.28, up: 0.62 };

/** Where the cup is set down: behind the result, on the `side` from which its shadow misses the dice. */
function placeFor(cup: Cup, site: Pose, side: number, { dice, camera, motion }: HandledThrow, props: Collider[]): Vec3 {
  const middle = toLocal(site, centroid(dice.map(({ pose }) => pose.position)));
  const rolling = motion.flights.flatMap(({ start, poses }) => poses.slice(POSE_RATE / 2 - start));
  const points = [...dice.map(({ pose }) => pose), ...rolling].map(({ position }) => position);
  const clearance = cup.girth + Math.max(...dice.map(({ body }) => body.radius));
  const places = BEARINGS.flatMap((bearing) => {
    const way: Vec3 = [Math.sin(radians(bearing)), 0, -Math.cos(radians(bearing))];
    const at = (far: number): Vec3 => toWorld(site, addScaled([middle[0], 0, middle[2]], way, far));
    let far = clearance;
    while (points.some((point) => levelDistance(point, at(far)) < clearance)) far += 0.25;
    return GAPS.map((gap) => at(far + gap * cup.girth));
  });
  const { right, up, forward } = cameraAxes(camera);
  const cost = (place: Vec3): number => {
    const centre = addScaled(place, UP, cup.height / 2);
    const shape = { type: 'cylinder', radius: 1.2 * cup.girth, halfHeight: 0.6 * cup.height } as const;
    const solid: Collider = { shape, pose: { ...site, position: centre }, surface: 'cup' };
    const hides = dice.some(({ pose }) => blocks(solid, camera.position, pose.position));
    const hits = props.some((prop) => distanceTo(prop, addScaled(place, UP, cup.girth + 0.4)) < cup.girth);
    const offset = subtract(place, camera.position);
    const [across, high] = [right, up].map(
      (axis) => dot(offset, axis) / Math.max(0.1, dot(offset, forward)) / Math.tan(radians(camera.fov) / 2),
    );
    const amiss = Math.hypot(across + side * IN_PICTURE.aside, 0.6 * (high - IN_PICTURE.up));
    return amiss + 0.035 * levelDistance(place, toWorld(site, [0, 0, -3 * cup.girth])) + 100 * Number(hides || hits);
  };
  return toLocal(site, leastBy(places, cost));
}

/** Fractions of a scoop: when the cup is down, when it starts to rise, and how long one die's hop takes. */
const SCOOP = { down: 0.3, up: 0.7, hop: 0.3, tilt: 78 };
/** The fraction of a hop at which the die is at the cup's mouth. */
const AT_MOUTH = 0.62;
/** Centimetres from which a die that is new to the table drops in. */
const DROP = 24;

/** The cup lies down behind the dice and dips toward them, they hop in, the lowest first, and it stands up again. */
function scoop(cup: Cup, site: Pose, from: CupStance, home: CupStance, trips: Trip[], rearmost: number): Fetch {
  const start = carried(site, poseOf(cup, home));
  const lying = trips.flatMap((trip) => (trip.from ? toLocal(site, trip.from.position)[0] : []));
  const x = lying.reduce((sum, one) => sum + one / lying.length, 0);
  const low = { ...home, x, z: rearmost - 0.62 * cup.height - 2.6 * cup.scale, tilt: SCOOP.tilt };
  const poseAt = (progress: number): Pose => {
    const [going, leaving] = [smoothstep(0, SCOOP.down, progress), smoothstep(SCOOP.up, 1, progress)];
    const stance = blendStances(blendStances(from, lying.length > 0 ? low : home, going), home, leaving);
    const lift = 4 * cup.scale * (2.4 * going * (1 - going) + 1.6 * leaving * (1 - leaving));
    const reach = lying.length > 0 ? 1.4 * cup.scale * (1 - smoothstep(0.2, SCOOP.up, progress)) * going : 0;
    return carried(site, poseOf(cup, { ...stance, z: stance.z - reach, lift }));
  };
  const order = trips.toSorted((a, b) => a.to.position[1] - b.to.position[1]);
  const leaves = (trip: Trip): number =>
    trip.from
      ? mix(SCOOP.down - 0.04, SCOOP.up - 0.8 * SCOOP.hop, (order.indexOf(trip) + 0.5) / order.length)
      : 1 - SCOOP.hop;
  const dieAt = (trip: Trip, progress: number, pose: Pose): Pose | null => {
    const t = clamp((progress - leaves(trip)) / SCOOP.hop, 0, 1);
    const slot = toLocal(start, trip.to.position);
    const rotation = compose(pose.rotation, compose(invert(start.rotation), trip.to.rotation));
    if (t === 0) return trip.from ?? null;
    if (!trip.from) return { position: toWorld(pose, addScaled(slot, UP, DROP * (1 - t * t))), rotation };
    const mouth: Vec3 = [slot[0], cup.height + trip.radius, slot[2]];
    if (t > AT_MOUTH) return { position: toWorld(pose, lerp(mouth, slot, (t - AT_MOUTH) / (1 - AT_MOUTH))), rotation };
    const flown = t / AT_MOUTH;
    const straight = lerp(trip.from.position, toWorld(pose, mouth), flown * Math.sqrt(flown));
    const position = addScaled(straight, UP, 7 * trip.radius * flown * (1 - flown));
    return { position, rotation: blendRotations(trip.from.rotation, rotation, smoothstep(0.1, 1, flown)) };
  };
  return {
    at(progress) {
      const pose = poseAt(progress);
      return { pose, dice: trips.map((trip) => dieAt(trip, progress, pose)) };
    },
    knocks: trips.map((trip, i) => ({ trip: i, progress: leaves(trip) + SCOOP.hop })),
  };
}

export interface CupRoutine {
  cup: Cup;
  site: Pose;
  side: number;
  moves: CupMoves;
  /** The stance at a sample of a take, up to the end of the pour. */
  stanceAt(sample: number): CupStance;
}

/** Follows each pour by setting the cup down, and scoops dice up. Neither is simulated, as the cup is clear of the dice. */
export function cupHandling(routine: CupRoutine, throws: HandledThrow[], props: Collider[]): Handling {
  const { cup, site, side, moves, stanceAt } = routine;
  const poured = moves.pourTime * POSE_RATE;
  const endings = throws.map((thrown) => {
    const [x, , z] = placeFor(cup, site, side, thrown, props);
    const samples = clamp(lastSample(thrown.motion) - poured, 1, SET_DOWN * POSE_RATE);
    return { stance: standing(x, z), samples };
  });
  return {
    poseAt(throwIndex, sample) {
      const { stance, samples } = endings[throwIndex];
      const held = stanceAt(Math.min(sample, poured));
      return carried(site, poseOf(cup, sample > poured ? setDown(held, stance, (sample - poured) / samples) : held));
    },
    touchdown: (throwIndex) => poured + TOUCHDOWN * endings[throwIndex].samples,
    fetch(after, trips) {
      const rearmost = Math.min(...throws[after].dice.map(({ pose }) => toLocal(site, pose.position)[2]));
      return scoop(cup, site, endings[after].stance, moves.home, trips, rearmost);
    },
  };
}
