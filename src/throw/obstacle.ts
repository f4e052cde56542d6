import type { Shot } from '../camera/shot.ts';
import type { Collider } from '../core/collider.ts';
import type { Pose } from '../core/pose.ts';
import type { Vec2 } from '../core/vector.ts';

/** A prop that the stage offers to put in the dice's way, in its own frame. */
export interface Obstacle {
  colliders: Collider[];
  /** The x and z at which it is best struck, on its side toward +z. The side is as good at -x. */
  struckAt: Vec2;
  /** Whether it can stand here in these shots of the resting dice, by the rules for any prop. */
  fits(pose: Pose, shot: Shot): boolean;
}
