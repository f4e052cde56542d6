import { type Pose, rotate, toWorld } from '../core/pose.ts';
import { dot, length, scale, subtract, type Vec3 } from '../core/vector.ts';
import type { Die } from '../dice/die.ts';
import { readFaceIndex } from '../dice/faces.ts';

interface Legibility {
  /** Degrees above the top face below which it never reads, however close the camera is. */
  angle: number;
  /** How many times as large as any other face the result must look. */
  dominance: number;
}

/** The blunter a solid's edges, the more its neighbours compete with the top face, and the less they can be beaten by. */
const BY_SOLID: Record<string, Legibility> = {
  cube: { angle: 53, dominance: 1.65 },
  coin: { angle: 48, dominance: 1 },
  'elongated-square-bipyramid': { angle: 58, dominance: 1.7 },
  octahedron: { angle: 62, dominance: 1.5 },
  dodecahedron: { angle: 63, dominance: 1.42 },
  'pentagonal-trapezohedron': { angle: 64, dominance: 1.3 },
  icosahedron: { angle: 68, dominance: 1.19 },
  // A d4 is read from the side, and all its faces show the result.
  tetrahedron: { angle: 36, dominance: 0 },
};
const MANY_FACES: Legibility = { angle: 76, dominance: 1.1 };

const legibilityOf = ({ type }: Die): Legibility => BY_SOLID[type.solid.name] ?? MANY_FACES;

/** The lowest angle, in degrees above their top faces, from which all these dice can read. `readsFrom` has the last word. */
export const leastViewAngle = (dice: Die[]): number => Math.max(...dice.map((die) => legibilityOf(die).angle));

/** A camera that also shows the tumble is farther off than the shot after a cut, and so must be this much higher. */
const FROM_AFAR = 1.28;
const STEEPEST_VIEW = 88;

/** Degrees above their top faces from which these dice leave no doubt, in a film of one shot. */
export const plainViewAngle = (dice: Die[]): number => Math.min(STEEPEST_VIEW, FROM_AFAR * leastViewAngle(dice));

/** Whether the result is plainly the die's largest face. A close camera sees less of the others, and so can be lower. */
export function readsFrom(die: Die, pose: Pose, eye: Vec3, strictness = 1): boolean {
  const { faces, inradius } = die.type.solid;
  const solidAngles = faces.map(({ normal }) => {
    const toEye = subtract(eye, toWorld(pose, scale(normal, inradius * die.size)));
    return dot(rotate(pose.rotation, normal), toEye) / length(toEye) ** 3;
  });
  const [result] = solidAngles.splice(readFaceIndex(die.type, pose, eye), 1);
  return result >= legibilityOf(die).dominance ** strictness * Math.max(...solidAngles);
}
