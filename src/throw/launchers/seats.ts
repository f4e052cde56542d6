import { toLocal } from '../../core/pose.ts';
import { between } from '../../core/random.ts';
import { addScaled, scale, UP, type Vec3 } from '../../core/vector.ts';
import { type Placed, restHeight } from '../../physics/body.ts';
import { simulate } from '../../physics/simulate.ts';
import type { Launch } from '../../physics/simulated-die.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { DieBody } from '../dice.ts';
import { landedDice } from '../resting.ts';
import type { Furniture } from '../seats/furniture.ts';
import { homesOf } from '../seats/homes.ts';
import { offSpot, spotOf } from '../seats/spots.ts';
import { launchOf } from './launch.ts';
import type { Launcher } from './launcher.ts';

/** In radii of the die: how far above whatever lies on the felt it is let go. */
const CLEARANCE = [1.15, 1.7] as const;
/** In radii of the die a second. */
const SPEED = 6;
/** The cost of each radius between a die and its seat's nearest spot, and of each by which it is nearer another's. */
const DISTANCE_COST = 3;
const STRAY_COST = 24;
/** A die that is nearer a card than this, in its radii, may hide the writing. Each radius nearer costs the second. */
const CARD_CLEARANCE = 1.15;
const COVER_COST = 30;

const furnitureOf = ({ furniture }: ThrowConstraints): Furniture => furniture as Furniture;

/** Tosses each seat's dice onto the felt in front of it. */
export const seatLauncher: Launcher = {
  budget: 32,
  cost: ownershipCost,
  pickup: {
    duration: 0.3,
    homes: (constraints, throws) => homesOf(furnitureOf(constraints), constraints.bodies, throws),
  },
  start: (constraints, { dice, resting }) => ({
    async simulate(count) {
      const { engine, arena, bodies, pause } = constraints;
      const huddles = dice.map((die) => ({ dice: [die], goal: spotOf(furnitureOf(constraints), bodies, die) }));
      const tosses = Array.from({ length: count }, () => ({
        launches: launchesOf(constraints, dice),
        resting,
        huddles,
      }));
      return (await simulate(engine, arena, tosses, pause)).map((take) => {
        const astray = [...landedDice(bodies, [take]).values()].filter(
          (die) => !isOnFelt(furnitureOf(constraints), die),
        );
        return { ...take, unsettled: take.unsettled + astray.length };
      });
    },
  }),
};

function isOnFelt({ half, rail }: Furniture, { body, pose }: Placed): boolean {
  const [x, y, z] = pose.position;
  return Math.abs(x) < half[0] && Math.abs(z) < half[1] && y < restHeight(body) + rail.height / 2;
}

function launchesOf(constraints: ThrowConstraints, dice: number[]): Map<number, Launch> {
  const { random, bodies } = constraints;
  const furniture = furnitureOf(constraints);
  const floor = Math.max(furniture.cardHeight, 2 * Math.max(...bodies.map(({ radius }) => radius)));
  return new Map(
    dice.map((die) => {
      const { radius, seat } = bodies[die];
      const heading: Vec3 = [0, 0, furniture.seats[seat as number].facing];
      const position = addScaled(spotOf(furniture, bodies, die), UP, floor + radius * between(random, ...CLEARANCE));
      const velocity = scale(heading, SPEED * radius * between(random, 0.6, 1.2));
      // Backspin keeps it from running on to the seat opposite.
      return [die, launchOf({ ...constraints, heading: scale(heading, -1) }, die, position, velocity)];
    }),
  );
}

/** A die must plainly belong to its own seat, and leave the cards in view. */
function ownershipCost(constraints: ThrowConstraints, landed: Placed<DieBody>[]): number {
  const { card, seats } = furnitureOf(constraints);
  return landed.reduce((sum, { body, pose }) => {
    const { far, astray } = offSpot(furnitureOf(constraints), body, pose.position);
    const toCards = seats.map((seat) => {
      const [x, , z] = toLocal(seat.card, pose.position);
      return Math.hypot(Math.max(0, Math.abs(x) - card[0] / 2), Math.max(0, Math.abs(z) - card[1] / 2)) / body.radius;
    });
    const covers = Math.max(0, CARD_CLEARANCE - Math.min(...toCards));
    return sum + DISTANCE_COST * far + STRAY_COST * astray + COVER_COST * covers;
  }, 0);
}
