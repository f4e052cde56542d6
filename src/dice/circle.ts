import type { Quat } from '../core/pose.ts';
import type { Vec2, Vec3 } from '../core/vector.ts';

/**
 * The cosine and sine of a fraction of a full turn, from their Taylor series. Engines may round Math.sin differently, and one
 * bit in a collider or a launch changes the whole throw.
 */
export function onCircle(turns: number): Vec2 {
  const angle = 2 * Math.PI * (turns - Math.round(turns));
  let cos = 0;
  let sin = 0;
  let term = 1;
  for (let power = 0; power < 30; power += 2) {
    cos += term;
    term *= angle / (power + 1);
    sin += term;
    term *= -angle / (power + 2);
  }
  return [cos, sin];
}

/** A rotation about a unit axis by a fraction of a full turn, the same on every engine. */
export function turnedAbout([x, y, z]: Vec3, turns: number): Quat {
  const [cos, sin] = onCircle(turns / 2);
  return [x * sin, y * sin, z * sin, cos];
}

/** The same about the vertical. */
export function aboutVertical(turns: number): Quat {
  const half = onCircle(turns / 2);
  return [0, half[1], 0, half[0]];
}
