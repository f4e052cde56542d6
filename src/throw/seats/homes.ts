import { levelled } from '../../core/places.ts';
import type { Pose } from '../../core/pose.ts';
import { addScaled, cross, dot, subtract, UP, type Vec3 } from '../../core/vector.ts';
import { restHeight } from '../../physics/body.ts';
import { type Motion, restPose } from '../../physics/motion.ts';
import type { DieBody } from '../dice.ts';
import type { Furniture } from './furniture.ts';

const IN_A_ROW = 3;

/**
 * Swaps starts until no swap lowers the sum of squared distances to the ends. Dice that then move in straight lines are
 * never at the same place at the same time.
 */
function untangle(starts: Vec3[], ends: Vec3[]): void {
  for (let swapped = true; swapped; ) {
    swapped = false;
    for (const i of starts.keys()) {
      for (let j = 0; j < i; j++) {
        if (dot(subtract(starts[i], starts[j]), subtract(ends[i], ends[j])) > -1e-9) continue;
        [starts[i], starts[j]] = [starts[j], starts[i]];
        swapped = true;
      }
    }
  }
}

/** By die, where it waits for its first throw: in rows behind its seat's card. */
export function homesOf({ card, seats }: Furniture, bodies: DieBody[], throws: Motion[]): Map<number, Pose> {
  const homes = new Map<number, Pose>();
  const firstFlights = throws.flatMap(({ flights }) => flights).filter(({ die }) => bodies[die].replaces === undefined);
  for (const [at, seat] of seats.entries()) {
    const own = firstFlights.filter(({ die }) => bodies[die].seat === at);
    const out = levelled(seat.card.position);
    const gap = 2.9 * Math.max(...own.map(({ die }) => bodies[die].radius));
    const edge = (Math.abs(out[0]) * card[0] + Math.abs(out[2]) * card[1]) / 2;
    const columns = Math.min(IN_A_ROW, own.length);
    const places = own.map((_, i) => {
      const behind = addScaled(seat.card.position, out, edge + (0.55 + Math.floor(i / columns)) * gap);
      return addScaled(behind, cross(out, UP), ((i % columns) - (columns - 1) / 2) * gap);
    });
    const releases = own.map(({ poses }) => poses[0].position);
    untangle(places, releases);
    for (const [i, flight] of own.entries()) {
      const [x, , z] = places[i];
      homes.set(flight.die, { ...restPose(flight), position: [x, restHeight(bodies[flight.die]), z] });
    }
  }
  return homes;
}
