import { onDesk } from '../../core/places.ts';
import { distance, type Vec3 } from '../../core/vector.ts';
import type { DieBody } from '../dice.ts';
import type { Furniture } from './furniture.ts';

/** The indices of a seat's dice. One that is thrown again counts once. */
export const diceOfSeat = (bodies: DieBody[], seat: number): number[] =>
  [...bodies.keys()].filter((die) => bodies[die].seat === seat && bodies[die].replaces === undefined);

/** Where a die should rest. One that is thrown again goes back to the same place. */
export function spotOf(furniture: Furniture, bodies: DieBody[], die: number): Vec3 {
  const { seat = 0, replaces } = bodies[die];
  if (replaces !== undefined) return spotOf(furniture, bodies, replaces);
  return furniture.seats[seat].spots[diceOfSeat(bodies, seat).indexOf(die)];
}

/** In radii of a die: how far it lies from its seat's nearest spot, and by how much it is nearer another seat's. */
export function offSpot({ seats }: Furniture, { seat = 0, radius }: DieBody, position: Vec3) {
  const toSeats = seats.map(({ spots }) => Math.min(...spots.map((spot) => distance(onDesk(position), spot))) / radius);
  return { far: toSeats[seat], astray: toSeats[seat] - Math.min(...toSeats) };
}
