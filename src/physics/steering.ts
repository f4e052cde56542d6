import { centroid, onDesk } from '../core/places.ts';
import { addScaled, cross, dot, length, mix, scale, smoothstep, subtract, UP, type Vec3 } from '../core/vector.ts';
import type { Body, Placed } from './body.ts';
import type { SimulatedDie } from './simulated-die.ts';

/** Dice that should come to rest together. */
export interface Huddle {
  /** Their indices. Any that an earlier throw left at rest draw the others to them. */
  dice: number[];
  /** Where on the table. By default, wherever they are going. */
  goal?: Vec3;
}

/** The most that a bounce is deflected, as a fraction of its impulse: what a slope of 22 degrees would do. */
const DEFLECTION = 0.4;
/** Seconds for which a die is expected to keep rolling at its present speed. */
const LOOKAHEAD = 0.15;
/** A die whose surface moves slower than the first, in centimetres a second, is left alone; from the second, it is fully steered. */
const FADE = [4, 20] as const;
/** A huddle's radius over that of one circle with the area of its dice's. A crowd that lay any closer would pile up. */
const looseness = (dice: number): number => mix(1.1, 1.45, smoothstep(15, 70, dice));

/** How far from the middle of a huddle of these dice their centres may lie. */
export function huddleRadius(bodies: Body[]): number {
  const area = bodies.reduce((sum, { radius }) => sum + radius * radius, 0);
  return looseness(bodies.length) * Math.sqrt(area) - Math.sqrt(area / bodies.length) / 5;
}

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** The fraction of the huddle's radius to which its nth die may stray. With one for all, they would end in a ring. */
const leashOf = (nth: number): number => 1.1 - 0.6 * ((nth * GOLDEN_RATIO) % 1);

/** Where a die is going. On the floor a ball's spin and speed become one, in the ratio of 2 to 5. */
function destinationOf({ pose, velocity, spin, body }: SimulatedDie): Vec3 {
  const rolling = addScaled(scale(velocity, 5 / 7), cross(spin, UP), (2 / 7) * body.radius);
  return onDesk(addScaled(pose.position, rolling, LOOKAHEAD));
}

function deflect(die: SimulatedDie, toward: Vec3, excess: number): void {
  const { velocity, spin, body, velocityChange, energyLost, mass } = die;
  const liveliness = smoothstep(...FADE, length(velocity) + body.radius * length(spin));
  // The change of speed that would give back all the energy that the contact took.
  const along = dot(velocity, toward);
  const affordable = Math.sqrt(along * along + (2 * Math.max(0, energyLost)) / mass.mass) - along;
  const change = Math.min(excess / LOOKAHEAD, DEFLECTION * liveliness * velocityChange, affordable);
  if (change > 0.01) die.setMotion(addScaled(velocity, toward, change), spin);
}

/**
 * Not physical: the bounces of a die that would stray from its huddle are deflected toward it. A die's bounce goes any
 * way, so this is not seen. Nothing acts on a die in the air or on one that is settling, and no energy is added.
 */
export function steer(dice: SimulatedDie[], resting: Placed[], goal?: Vec3): void {
  const destinations = dice.map(destinationOf);
  const middle = onDesk(goal ?? centroid([...destinations, ...resting.map(({ pose }) => pose.position)]));
  const radius = huddleRadius([...dice, ...resting].map(({ body }) => body));
  for (const [i, die] of dice.entries()) {
    const offset = subtract(middle, destinations[i]);
    const far = length(offset);
    const excess = far - radius * leashOf(i);
    if (excess > 0) deflect(die, scale(offset, 1 / far), excess);
  }
}
