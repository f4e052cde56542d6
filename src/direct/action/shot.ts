import type { Camera, FrameSize } from '../../core/camera.ts';
import type { Vec2 } from '../../core/vector.ts';

/** What the set is dressed for. It depends on the frame's aspect, and never on its size in pixels. */
export interface Shot {
  /** The view of the resting dice, before its aim and focus are refined. It stands toward +z. */
  camera: Camera;
  /** The film's aspect, with 1080 on the short side. */
  frame: FrameSize;
  /** The convex part of the desk, as x and z, that the dice need, their way in included. They rest about the origin. */
  arena: Vec2[];
}
