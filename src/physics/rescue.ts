import { levelDistance } from '../core/places.ts';
import { addScaled, cross, length, scale, subtract, UP, type Vec3 } from '../core/vector.ts';
import { onCircle } from '../dice/circle.ts';
import { type Placed, restHeight } from './body.ts';
import { GRAVITY } from './engine.ts';
import { isLevel } from './settle.ts';
import type { SimulatedDie } from './simulated-die.ts';
import { isInside, type Tray } from './tray.ts';

/** A die that moves less than this in a tenth of a second, in centimetres, will not right itself. */
const STUCK_DISTANCE = 0.12;
/** The factor on a stuck die's friction. */
const STUCK_FRICTION = 0.02;
/** Checks of a stuck die, a thirtieth of a second apart, before it is kicked. */
const CHECKS_BEFORE_KICK = 3;
/** A kick's upward speed, in centimetres a second, for a die of radius 1 cm. */
const KICK_SPEED = 62;

/** In centimetres: more than a sheet of paper is thick. */
const RAISED = 0.08;

const footOf = ({ body, pose }: Placed): number => pose.position[1] - restHeight(body);

/** Whether a die lies on its neighbours, or is wedged between them, and so higher than they are. */
const isStacked = (die: Placed, others: Placed[]): boolean =>
  footOf(die) > RAISED &&
  others.some(
    (other) =>
      footOf(other) < footOf(die) - RAISED &&
      levelDistance(other.pose.position, die.pose.position) < die.body.radius + other.body.radius,
  );

export const liesFlat = (die: Placed, others: Placed[]): boolean =>
  isLevel(die.body, die.pose) && !isStacked(die, others);

function offsetToFreeFloor(die: Placed, others: Placed[], tray?: Tray): Vec3 {
  const { position } = die.pose;
  const { radius } = die.body;
  const spots = Array.from({ length: 24 }, (_, i) => {
    const [x, z] = onCircle(i / 12 + (i < 12 ? 0 : 1 / 24));
    return addScaled(position, [x, 0, z], radius * (i < 12 ? 1.8 : 3.2));
  });
  const clearanceAt = (spot: Vec3): number => {
    const toWall = tray ? Math.min(tray.half[0] - Math.abs(spot[0]), tray.half[1] - Math.abs(spot[2])) : Infinity;
    const gaps = others.map((other) =>
      other === die ? Infinity : levelDistance(other.pose.position, spot) - other.body.radius,
    );
    return Math.min(toWall, 1.2 * radius, ...gaps) - 0.05 * levelDistance(spot, position);
  };
  const best = spots
    .filter((spot) => !tray || isInside(tray, spot))
    .reduce((a, b) => (clearanceAt(b) > clearanceAt(a) ? b : a), spots[0]);
  return subtract(best, position);
}

function release(die: SimulatedDie): void {
  if (die.stuckChecks > 0) die.scaleFriction(1);
  die.stuckChecks = 0;
}

/**
 * Frees dice that stop cocked or stacked. Such a die is made slippery, so that it slides flat, and with `mayKick` it
 * is then kicked toward free floor.
 */
export function freeStuckDice(dice: SimulatedDie[], all: Placed[], mayKick: boolean, tray?: Tray): void {
  for (const die of dice) {
    const checks = die.stuckChecks;
    const isSlow = die.drift < STUCK_DISTANCE;
    if (checks === 0 && !isSlow) continue;
    if (liesFlat(die, all)) release(die);
    else if (mayKick && checks > CHECKS_BEFORE_KICK * (isSlow ? 1 : 3)) {
      const offset = offsetToFreeFloor(die, all, tray);
      const upward = KICK_SPEED * Math.sqrt(die.body.radius);
      const velocity = scale(offset, GRAVITY / (2.6 * upward));
      die.setMotion(addScaled(velocity, UP, upward), scale(cross(UP, offset), 14 / length(offset)));
      release(die);
    } else {
      if (checks === 0) die.scaleFriction(STUCK_FRICTION);
      die.stuckChecks++;
    }
  }
}
