import { degrees, dot, radians, subtract, type Vec3 } from '../../core/vector.ts';
import { SAMPLE_RATE } from '../../physics/motion.ts';
import type { Brief, Zone } from './brief.ts';
import type { Player } from './cast.ts';
import { CLOSE_UP } from './framing.ts';
import type { Sight } from './sight.ts';

/** Costs are in rough units of "a little worse". A fault, which breaks a promise, outweighs any number of those. */
export const FAULT = 100;

/** Samples between looks at a tumble. */
const STRIDE = 3;
const WANTED_TURNS = 3;
/** Radians a sample; slower than this, a die seems only to creep. */
const CREEP = 3 / SAMPLE_RATE;
/** Degrees in the picture. The promise is 30. */
const STEEPEST_SLANT = 27;

/** How poor a film one die's tumble makes, from its entry on. `turned` is that of its flight. */
export function tumbleCost(player: Player, centres: Vec3[], turned: number[], entry: number, sight: Sight): number {
  const radius = player.radius;
  let [seenTurning, wasted] = [0, 0];
  for (let i = entry + STRIDE; i < centres.length; i += STRIDE) {
    const turn = turned[i] - turned[i - STRIDE];
    if (!sight.shows(centres[i], radius)) wasted += 1.5;
    else if (turn < CREEP * STRIDE) wasted += 1;
    else seenTurning += turn;
  }
  const lacking = Math.max(0, WANTED_TURNS - seenTurning / (2 * Math.PI));
  return 0.3 * lacking * (1 + lacking) + (3 * wasted * STRIDE) / (centres.length - entry);
}

/** How far a path strays behind the zone, and into the far corners where the props stand. */
export function strayCost({ centre, away, right, halfWidth }: Zone, centres: Vec3[]): number {
  const costs = centres.map((point) => {
    const offset = subtract(point, centre);
    const [behind, aside] = [dot(offset, away) / halfWidth, Math.abs(dot(offset, right)) / halfWidth];
    return Math.max(0, behind - 1.2) * (0.2 + 0.5 * aside);
  });
  return Math.max(...costs);
}

/** How badly a resting die is turned, given the bearing of its most upright numeral in degrees. */
export function headingCost({ players }: Brief, player: Player, turn: number, sight: Sight): number {
  const { rest } = sight;
  // Seen from low down, a small turn on the desk is a large one in the picture.
  const foreshortening = Math.max(0.5, -rest.axes.forward[1] - 0.07);
  const slant = Math.abs(degrees(Math.atan2(Math.sin(radians(turn)), Math.cos(radians(turn)) * foreshortening)));
  const isCube = player.solid.name === 'cube';
  if (players.length === 1 && !player.hasPips) {
    if (slant > STEEPEST_SLANT) return FAULT;
    return isCube ? (STEEPEST_SLANT - slant) / 20 : (slant / 30) ** 2;
  }
  // A cube seen square on shows one side and looks flat.
  const cost = player.hasPips
    ? Math.max(0, 1 - Math.abs(turn) / 26)
    : Math.min(2.5, 0.6 * ((slant - (isCube ? 28 : 0)) / 40) ** 2);
  return cost * Math.min(1, CLOSE_UP / players.length);
}
