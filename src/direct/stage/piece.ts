import type { Collider } from '../../core/collider.ts';
import type { Prop } from '../../core/film.ts';
import { aboutAxis, type Pose, type Quat } from '../../core/pose.ts';
import type { Print } from '../../core/print.ts';
import { add, cross, length, normalize, radians, UP, type Vec3 } from '../../core/vector.ts';
import type { Painter } from '../../scene/schema/script.ts';

/** One object of a prop, in the world. A stack of books is three. */
export interface Piece {
  prop: Omit<Prop, 'textures'>;
  print?: Print;
  /** For a prop in an author's own GLSL. `key` is its scene key. */
  authored?: { path: string; scale: number; textures: (string | Painter)[]; key: string };
  colliders: Collider[];
}

export const turned = (angle: number): Quat => aboutAxis(UP, radians(angle));

/** The shortest rotation from one unit vector to another. */
export function rotationBetween(from: Vec3, to: Vec3): Quat {
  const halfway = add(from, to);
  if (length(halfway) < 1e-6) return [0, 0, 1, 0];
  const half = normalize(halfway);
  return [...cross(from, half), from[0] * half[0] + from[1] * half[1] + from[2] * half[2]];
}

export function shifted({ prop, print, colliders }: Piece, by: Vec3): Piece {
  const move = (pose: Pose): Pose => ({ ...pose, position: add(pose.position, by) });
  const bulbs = prop.bulbs.map((bulb) => ({ ...bulb, position: add(bulb.position, by) }));
  return {
    prop: { ...prop, pose: move(prop.pose), bulbs },
    print,
    colliders: colliders.map((collider) => ({ ...collider, pose: move(collider.pose) })),
  };
}
