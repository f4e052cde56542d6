import { levelDistance } from '../../core/places.ts';
import { clamp, type Vec3 } from '../../core/vector.ts';
import { topSide } from '../../dice/faces.ts';
import { centreAt, type Flight, lastSample, type Motion, POSE_RATE } from '../../physics/motion.ts';
import type { DieBody } from '../dice.ts';
import { timeWarp } from '../time/timing.ts';
import type { Visibility } from './visibility.ts';

/** Samples between measurements of a tumble. */
const STRIDE = 3;
const WANTED_TURNS = 2.8;
/** In radii of the die, along the desk and in the picture. */
const WANTED_TRAVEL = 5;
/** Radians a sample; slower than this, a die seems only to creep. */
const CREEP = 3 / POSE_RATE;
/** Radians a sample; a die that tips onto its last face more slowly than this is seen to teeter. */
const TEETER = 14 / POSE_RATE;
/** Samples before the first die's entry, when the dice come in from outside. */
const LEAD_IN = 1;
/** A die is plainly in the air when its centre is this many radii up. */
const AIRBORNE = 1.55;
/** The fraction of a crowd that the first frame must show in the air. */
const CROWD_IN_THE_AIR = 0.5;
/** Moments of a throw at which its dice's presence in the picture is measured. */
const MOMENTS = 30;

/** How well one throw films. */
export interface Tumble {
  /** The sample at which its film begins. */
  inPoint: number;
  /** Each die's sample of entry into the picture. */
  entries: { die: number; sample: number }[];
  /** How many dice appear inside the picture, though they should come in from outside. */
  pops: number;
  /** Whether it should open on dice in the air, and cannot. */
  opensBadly: boolean;
  fewestTurns: number;
  /** At how many of the moments measured a die is behind text. */
  covered: number;
  /** For each die, the fraction of the film for which it is in the picture. */
  presence: number[];
  cost: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** The first sample that makes a thumbnail: a few dice wholly in the picture and in the air, or many of a crowd. */
function thumbnailOf(bodies: DieBody[], motion: Motion, visibility: Visibility): number | undefined {
  const { flights } = motion;
  const first = Math.min(...flights.map(({ start }) => start));
  for (let sample = first; sample < (first + lastSample(motion)) / 2; sample += STRIDE) {
    const dice = flights.map((flight) => ({ centre: centreAt(flight, sample), radius: bodies[flight.die].radius }));
    const seen = dice.filter(({ centre, radius }) => visibility.opensOn(centre, radius));
    const flying = seen.filter(({ centre, radius }) => centre[1] > AIRBORNE * radius).length;
    if (flying >= CROWD_IN_THE_AIR * dice.length && (dice.length > 2 || seen.length === dice.length)) return sample;
  }
  return undefined;
}

/** The cost of one die's tumble from the pose `from` on: too few turns, too little travel, or time wasted. */
function flightCost(body: DieBody, { poses, turned }: Flight, from: number, visibility: Visibility): number {
  let turning = 0;
  let wasted = 0;
  for (let i = from + STRIDE; i < poses.length; i += STRIDE) {
    const turn = turned[i] - turned[i - STRIDE];
    if (!visibility.shows(poses[i].position, body.radius)) wasted += 1.5;
    else if (turn < CREEP * STRIDE) wasted += 1;
    else turning += turn;
  }
  const lacking = Math.max(0, WANTED_TURNS - turning / (2 * Math.PI));
  const travel = levelDistance(poses[from].position, poses[poses.length - 1].position) / body.radius;
  return (
    lacking * (1 + lacking * lacking) +
    0.5 * Math.max(0, WANTED_TRAVEL - travel) +
    (3 * wasted * STRIDE) / (poses.length - from)
  );
}

/** Lowest when the face on top changes for the last time late in the film, and slowly. */
function suspenseCost({ type }: DieBody, { poses, turned, start }: Flight, inPoint: number, span: number): number {
  const last = topSide(type, poses[poses.length - 1].rotation);
  let tipping = poses.length - 1;
  while (tipping > STRIDE && topSide(type, poses[tipping].rotation) === last) tipping -= STRIDE;
  const rate = (turned[Math.min(tipping + STRIDE, poses.length - 1)] - turned[tipping]) / STRIDE;
  return 4 * (1 - (start + tipping - inPoint) / span) + Math.min(1, rate / (2 * TEETER));
}

/** Where a throw's dice are when its film begins. */
type Start = 'off screen' | 'in the air' | 'at release';

/** A die that `isHeld` need not be seen, and may be behind text. */
export function measureTumble(
  bodies: DieBody[],
  motion: Motion,
  visibility: Visibility,
  start: Start,
  isHeld = (_: Vec3) => false,
): Tumble {
  const flights = motion.flights.map((flight) => {
    const body = bodies[flight.die];
    return { flight, body, entry: start === 'at release' ? 0 : visibility.entryOf(flight, body.radius) };
  });
  const firstEntry = Math.min(...flights.map(({ flight, entry }) => flight.start + entry));
  const thumbnail = start === 'in the air' ? thumbnailOf(bodies, motion, visibility) : undefined;
  const inPoint = { 'off screen': firstEntry - LEAD_IN, 'in the air': thumbnail ?? firstEntry, 'at release': 0 }[start];
  const span = Math.max(1, lastSample(motion) - inPoint);
  const seen = flights.map((one) => ({
    ...one,
    from: clamp(inPoint - one.flight.start, one.entry, one.flight.poses.length - 1),
  }));
  const moments = Array.from({ length: MOMENTS }, (_, i) => inPoint + span * timeWarp(i / MOMENTS));
  const presence = seen.map(({ flight, body }) =>
    mean(
      moments
        .map((sample) => centreAt(flight, sample))
        .map((at) => Number(visibility.rest.sees(at, body.radius * 0.6) || isHeld(at))),
    ),
  );
  const covered = moments.filter((sample, i) =>
    seen.some(({ flight, body }) => {
      const at = centreAt(flight, sample);
      return visibility.isBehindText(at, body.radius, i / MOMENTS) && !isHeld(at);
    }),
  ).length;
  const knocks = motion.knocks.some(
    ({ sample, against }) => typeof against === 'number' && sample > inPoint + span / 12,
  );
  const costs = [
    mean(seen.map(({ body, flight, from }) => flightCost(body, flight, from, visibility))),
    Math.min(...seen.map(({ body, flight }) => suspenseCost(body, flight, inPoint, span))),
    3 * (1 - mean(presence)),
    2 * Math.max(0, span / POSE_RATE - 0.7),
    knocks || flights.length === 1 ? 0 : 3,
  ];
  return {
    inPoint,
    entries: flights.map(({ flight, entry }) => ({ die: flight.die, sample: flight.start + entry })),
    pops: start === 'off screen' ? flights.filter(({ entry }) => entry === 0).length : 0,
    opensBadly: start === 'in the air' && thumbnail === undefined,
    fewestTurns: Math.min(
      ...seen.map(({ flight: { turned }, from }) => (turned[turned.length - 1] - turned[from]) / (2 * Math.PI)),
    ),
    presence,
    covered,
    cost: costs.reduce((sum, cost) => sum + cost),
  };
}
