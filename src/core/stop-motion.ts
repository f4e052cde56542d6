import { between, stream } from './random.ts';
import { addScaled, clamp, cross, distance, dot, length, normalize, subtract, type Vec3 } from './vector.ts';

/** Stop-motion's uneven exposure at one drawing, as a factor near 1. */
export function flicker(drawing: number, amount = 0.006, seed = ''): number {
  return 1 + between(stream(seed, `flicker ${drawing}`), -amount, amount);
}

/** How far an animator's hand misses at one drawing: up to `amount` centimetres, along the desk. */
export function nudge(drawing: number, seed = '', amount = 0.025): Vec3 {
  const random = stream(seed, `nudge ${drawing}`);
  const bearing = between(random, 0, 2 * Math.PI);
  const miss = amount * Math.sqrt(random());
  return [miss * Math.cos(bearing), 0, miss * Math.sin(bearing)];
}

export interface Limb {
  elbow: Vec3;
  /** Where the hand ends up, which is short of a target that is out of reach. */
  hand: Vec3;
  reached: boolean;
  /** The distance from `hand` to the target. */
  short: number;
}

/** Two-bone inverse kinematics. The elbow bends toward `pole`, a direction; a hand out of reach stops short. */
export function ik(shoulder: Vec3, hand: Vec3, upper: number, lower: number, pole: Vec3): Limb {
  const wanted = distance(shoulder, hand);
  const along: Vec3 = wanted > 1e-9 ? normalize(subtract(hand, shoulder)) : [0, -1, 0];
  const span = clamp(wanted, Math.max(Math.abs(upper - lower), 1e-9), upper + lower);
  const beside = addScaled(pole, along, -dot(pole, along));
  const bend = normalize(
    length(beside) > 1e-6 ? beside : cross(along, Math.abs(along[0]) < 0.9 ? [1, 0, 0] : [0, 0, 1]),
  );
  const toElbow = (span * span + upper * upper - lower * lower) / (2 * span);
  const sideways = Math.sqrt(Math.max(0, upper * upper - toElbow * toElbow));
  const elbow = addScaled(addScaled(shoulder, along, toElbow), bend, sideways);
  const short = Math.abs(wanted - span);
  return { elbow, hand: addScaled(shoulder, along, span), reached: short < 1e-6, short };
}
