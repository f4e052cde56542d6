import type { Surface } from './film.ts';
import type { Pose } from './pose.ts';
import type { Vec3 } from './vector.ts';

/** A shape centred on its pose. Cylinders and capsules stand along y; a capsule's `halfHeight` omits its caps. */
export type ColliderShape =
  | { type: 'box'; half: Vec3 }
  | { type: 'cylinder'; radius: number; halfHeight: number }
  | { type: 'capsule'; radius: number; halfHeight: number };

/** A solid that dice knock against and can be hidden by. */
export interface Collider {
  shape: ColliderShape;
  pose: Pose;
  surface: Surface;
  /** What it is part of, such as "book". Knocks against it carry this. */
  name?: string;
}
