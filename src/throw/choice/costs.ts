import { CLOSE_UP, type ResultFraming } from '../../camera/framing.ts';
import { WIDEST_APERTURE } from '../../camera/lens.ts';
import { resultDistance } from '../../camera/result.ts';
import { spacing, type Viewfinder } from '../../camera/viewfinder.ts';
import { centroid, levelDistance } from '../../core/places.ts';
import { degrees, distance, normalize, radians, subtract, type Vec3 } from '../../core/vector.ts';
import { type Placed, restHeight } from '../../physics/body.ts';
import { centreAt, type Motion } from '../../physics/motion.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { DieBody } from '../dice.ts';
import { STEEPEST_SLANT } from './faults.ts';
import type { Visibility } from './visibility.ts';

/** A cost of 1 means roughly "a little worse". A fault, which warns, outweighs many of those. */
export const FAULT_COST = 100;

/** Degrees clockwise. This turns the face below the numeral to the left, where it mirrors the softbox. */
const BEST_SLANT = 16;
const UPSIDE_DOWN_COST = 20;
const KEYED_KNOCK_WORTH = 35;
/** A change of speed, in centimetres a second. */
const FIRM_KNOCK = 45;

/**
 * How badly a resting die is turned, given the bearing of its most upright numeral in degrees. A numeral that leans too
 * far is a fault: `isSlanted` is set and `cost` is 0, so that the caller prices it.
 */
export function headingCost(
  { zone, framing }: ThrowConstraints,
  body: DieBody,
  count: number,
  turn: number,
  visibility: Visibility,
): { cost: number; isSlanted: boolean } {
  // A cut turns the camera to the numeral; the less it must turn, the more alike the two shots are lit.
  if (framing.result?.keepsHeading)
    return { cost: body.hasPips && count > 1 ? 0 : Math.min(12, (turn / 18) ** 2) / count, isSlanted: false };
  if (framing.result)
    return { cost: body.hasPips ? 0 : Math.min(2, (turn / 45) ** 2) / Math.sqrt(count), isSlanted: false };
  const eye = visibility.rest.camera.position;
  // Seen from low down, a small turn on the desk is a large one in the picture.
  const foreshortening = Math.max(
    0.4,
    normalize(subtract(eye, [zone.centre[0], 2 * restHeight(body), zone.centre[2]]))[1],
  );
  const slant = degrees(Math.atan2(Math.sin(radians(turn)), Math.cos(radians(turn)) * foreshortening));
  const isCube = body.solid.name === 'cube';
  if (count === 1 && !body.hasPips) {
    if (Math.abs(slant) > STEEPEST_SLANT) return { cost: 0, isSlanted: true };
    return { cost: ((slant - (isCube ? STEEPEST_SLANT : BEST_SLANT)) / 16) ** 2, isSlanted: false };
  }
  // A cube seen square on shows one side and looks flat.
  const cost = body.hasPips
    ? Math.max(0, 1 - Math.abs(turn) / 26)
    : Math.min(UPSIDE_DOWN_COST, 3 * ((Math.abs(slant) - (isCube ? 28 : 10)) / 40) ** 2);
  return { cost: cost * Math.min(1, CLOSE_UP / count), isSlanted: false };
}

/** A close-up costs least with an open lens, the dice near but apart in the picture, and the die with the most faces in front. */
export function closeUpCost(
  { framing }: ThrowConstraints,
  dice: Placed<DieBody>[],
  finder: Viewfinder,
  middle: Vec3,
): number {
  const { aperture, focus } = finder.camera;
  const stoppedDown =
    framing.requested.aperture === undefined && !framing.result ? Math.log((WIDEST_APERTURE * focus) / aperture) : 0;
  const spread = Math.max(...dice.map(({ body, pose }) => distance(pose.position, middle) / body.radius));
  const nearestOf = (some: Placed[]): number => Math.min(...some.map(({ pose }) => finder.depthOf(pose.position)));
  const mostFaces = Math.max(...dice.map(({ body }) => body.solid.faces.length));
  const mainDice = dice.filter(({ body }) => body.solid.faces.length === mostFaces);
  const setBack = (nearestOf(mainDice) - nearestOf(dice)) / mainDice[0].body.radius;
  const discs = dice.map(({ body, pose }) => finder.discOf(pose.position, body.radius));
  const overlaps = discs.flatMap((disc, i) =>
    discs.slice(0, i).map((other) => Math.max(0, 0.9 - spacing(disc, other))),
  );
  const crowding = framing.result ? 0 : overlaps.reduce((sum, overlap) => sum + 6 * overlap, 0.4 * setBack);
  // Dice that lie face to face look set by hand.
  const touching = dice
    .flatMap((die, i) =>
      dice
        .slice(0, i)
        .map(({ body, pose }) => distance(pose.position, die.pose.position) / (body.radius + die.body.radius)),
    )
    .reduce((sum, apart) => sum + 20 * Math.max(0, 0.88 - apart), 0);
  return (dice.length <= 4 ? 3 : 1.5) * Math.max(0, stoppedDown - 0.1) + 0.4 * spread + crowding + touching;
}

/** Grows with the logarithm of how far off the shot of the result must be. Dice that lie in a huddle cost nothing. */
export function scatterCost(dice: Placed[]): number {
  const middle = centroid(dice.map(({ pose }) => pose.position));
  const reach = Math.max(...dice.map(({ body, pose }) => levelDistance(pose.position, middle) + body.radius));
  const bodies = dice.map(({ body }) => body);
  return 26 * Math.max(0, Math.log(reach / (huddleRadius(bodies) + Math.max(...bodies.map(({ radius }) => radius)))));
}

/** For a result whose camera cannot turn to suit it: dice that lie across its view must be seen from farther off. */
export const distanceCost = (framing: ResultFraming, dice: Placed<DieBody>[], view: Vec3): number =>
  dice.length > 1 && dice.length <= CLOSE_UP ? 20 * Math.log(resultDistance(framing, dice, view)) : 0;

/** Whoever keys a prop into the dice's way wants to see it hit them: hard, and well inside the picture. */
export function keyedKnockCost({ pins, knocks, flights }: Motion, bodies: DieBody[], finder: Viewfinder): number {
  const merits = knocks.map(({ name, speed, die, sample }) => {
    const flight = pins && name && flights.find((one) => one.die === die);
    if (!flight) return 0;
    const isCentral = finder.sees(centreAt(flight, sample), -2.2 * bodies[die].radius);
    return Math.min(1, speed / FIRM_KNOCK) * (isCentral ? 1 : 0.55);
  });
  return -KEYED_KNOCK_WORTH * Math.max(0, ...merits);
}
