import type { Camera, FrameSize } from '../../core/camera.ts';
import type { Vec2 } from '../../core/vector.ts';

/** What the set is dressed for. It depends on the frame's aspect, and never on its size in pixels. */
export interface Shot {
  /** The view of the resting dice. Unless the scene places it, it stands toward +z, and they rest about the origin. */
  camera: Camera;
  /** The film's aspect, with 1080 on the short side. */
  frame: FrameSize;
  /** The convex part of the desk, as x and z, that the dice pass over, their way in included. */
  arena: Vec2[];
  /** The convex part of the arena that holds the resting dice. */
  rest: Vec2[];
}
