import type { Collider } from '../core/collider.ts';
import type { Pose } from '../core/pose.ts';

/** A solid that one toss brings with it. It follows its path whatever hits it, and pushes the dice in its way. */
export interface Kinematic {
  /** In its own frame. Each must be much thicker than it or a die moves in a step, which is 1 mm at 1 m/s. */
  colliders: Collider[];
  /**
   * Its pose at a sample from 0 to `until`, fractions included. One bit changes a throw, so it must
   * not depend on the last bits of `Math.sin` and the like, which differ between engines.
   */
  poseAt(sample: number): Pose;
  /** The sample from which it stands still; 0 for a fixed solid. No die is at rest before it. */
  until: number;
  /** Against a die. By default, those of the arena's walls. */
  friction?: number;
  bounce?: number;
  /** Where a point within `reach` of its origin would move faster than this, it jumps instead, and knocks nothing. */
  jumpsAbove?: { speed: number; reach: number };
}
