import { levelled } from '../../core/places.ts';
import { between } from '../../core/random.ts';
import { add, addScaled, distance, dot, length, scale, UP, type Vec3 } from '../../core/vector.ts';
import { type Placed, restHeight } from '../../physics/body.ts';
import { simulate } from '../../physics/simulate.ts';
import type { Launch } from '../../physics/simulated-die.ts';
import { type Huddle, huddleRadius } from '../../physics/steering.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { DieBody } from '../dice.ts';
import { landedDice } from '../resting.ts';
import type { Furniture } from '../seats/furniture.ts';
import { homesOf } from '../seats/homes.ts';
import { handful, launchOf } from './launch.ts';
import type { Launcher } from './launcher.ts';

/** In radii of the die. */
const RELEASE_HEIGHT = 3.2;
/** In radii of the die a second. */
const SPEED = 7;
/** The cost of each radius between a die and its seat's card, and of each by which it is nearer another's. */
const DISTANCE_COST = 3;
const STRAY_COST = 24;

const furnitureOf = ({ furniture }: ThrowConstraints): Furniture => furniture as Furniture;

/** Tosses each seat's dice from the rail in front of its card toward the middle. */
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
      const huddles = huddlesOf(constraints, [...dice, ...resting.keys()]);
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

function isOnFelt({ radii, rail }: Furniture, { body, pose }: Placed): boolean {
  const [x, y, z] = pose.position;
  return Math.hypot(x / radii[0], z / radii[1]) < 1 && y < restHeight(body) + rail.height / 2;
}

/** Each seat's dice gather on the felt in front of its card. */
function huddlesOf(constraints: ThrowConstraints, dice: number[]): Huddle[] {
  const { bodies } = constraints;
  return furnitureOf(constraints).seats.flatMap(({ edge }, seat) => {
    const own = dice.filter((die) => bodies[die].seat === seat);
    if (own.length === 0) return [];
    const inward = Math.min(length(edge), huddleRadius(own.map((die) => bodies[die])) + bodies[own[0]].radius / 2);
    return { dice: own, goal: addScaled(edge, levelled(edge), -inward) };
  });
}

function launchesOf(constraints: ThrowConstraints, dice: number[]): Map<number, Launch> {
  const { random, bodies } = constraints;
  const { seats, cardHeight } = furnitureOf(constraints);
  const launches = new Map<number, Launch>();
  for (const [seat, { card, edge }] of seats.entries()) {
    const own = dice.filter((die) => bodies[die].seat === seat);
    if (own.length === 0) continue;
    const radii = own.map((die) => bodies[die].radius);
    const radius = Math.max(...radii);
    const offsets = handful(radii, random);
    const heading = levelled(scale(card.position, -1));
    const spread = Math.max(...offsets.map((offset) => -dot(offset, heading)));
    const middle = addScaled(addScaled(edge, heading, spread + radius), UP, RELEASE_HEIGHT * radius);
    for (const [i, die] of own.entries()) {
      const [x, y, z] = add(middle, offsets[i]);
      let position: Vec3 = [x, Math.max(y, cardHeight + 1.1 * radius), z];
      // Neighbours' handfuls may reach into each other.
      const touches = ({ body, pose }: Launch): boolean =>
        distance(pose.position, position) < 1.1 * (body.radius + radius);
      while ([...launches.values()].some(touches)) position = addScaled(position, UP, radius / 2);
      const velocity = scale(heading, SPEED * radius * between(random, 0.6, 1.2));
      launches.set(die, launchOf({ ...constraints, heading }, die, position, velocity));
    }
  }
  return launches;
}

/** A die must plainly belong to its own seat. */
function ownershipCost(constraints: ThrowConstraints, landed: Placed<DieBody>[]): number {
  const { seats } = furnitureOf(constraints);
  return landed.reduce((sum, { body, pose }) => {
    const toCards = seats.map(({ card }) => distance(pose.position, card.position) / body.radius);
    const toOwn = toCards[body.seat as number];
    return sum + DISTANCE_COST * toOwn + STRAY_COST * (toOwn - Math.min(...toCards));
  }, 0);
}
