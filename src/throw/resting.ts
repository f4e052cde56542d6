import type { Placed } from '../physics/body.ts';
import { type Motion, restPose } from '../physics/motion.ts';
import type { DieBody } from './dice.ts';

/** Dice at rest, by their index and in that order. */
export type RestingDice = Map<number, Placed<DieBody>>;

/** Each die of these throws, where it came to rest. */
export function landedDice(bodies: DieBody[], throws: Motion[]): RestingDice {
  const flights = throws.flatMap((motion) => motion.flights).sort((a, b) => a.die - b.die);
  return new Map(flights.map((flight) => [flight.die, { body: bodies[flight.die], pose: restPose(flight) }]));
}

/** The landed dice that are not picked up again, for one of these throws or for a throw of the dice `next`. */
export function diceOnTable(bodies: DieBody[], throws: Motion[], next: number[] = []): RestingDice {
  const dice = landedDice(bodies, throws);
  for (const die of [...dice.keys(), ...next]) dice.delete(bodies[die].replaces ?? -1);
  return dice;
}
