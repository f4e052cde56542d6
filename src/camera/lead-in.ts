import type { Camera } from '../core/camera.ts';
import { inset } from '../core/rect.ts';
import { degrees, radians, type Vec3 } from '../core/vector.ts';
import { type Ball, closestCamera } from './fit.ts';
import type { Framing } from './framing.ts';
import { Viewfinder } from './viewfinder.ts';

/** A shot of whatever has the dice before they are thrown. Angles are degrees. */
export interface LeadInShot {
  /** What it must hold. */
  subject: Ball[];
  /** Below level. */
  pitch: number;
  /** Vertical, in a 9:16 frame. */
  fov: number;
  /** The point that is sharp. */
  focus: Vec3;
}

/** As a fraction of the focus distance. The subject is deep, so the lens is less open than for a tumble. */
const APERTURE = 0.024;

export function leadInCamera(framing: Framing, { subject, pitch, fov, focus }: LeadInShot): Camera {
  const { frame, safe } = framing;
  // The frame's diagonal keeps its angle at every aspect.
  const tangent = (Math.tan(radians(fov) / 2) * Math.hypot(1, 9 / 16)) / Math.hypot(1, frame.width / frame.height);
  const requested = { ...framing.requested, target: undefined };
  const view = {
    ...framing,
    requested,
    box: inset(safe, 20),
    pitch,
    fov: 2 * degrees(Math.atan(tangent)),
    widestDie: Infinity,
  };
  const camera = closestCamera(view, [subject], 3 * subject[0].radius);
  const depth = new Viewfinder(camera, frame).depthOf(focus);
  return { ...camera, focus: depth, aperture: APERTURE * depth };
}
