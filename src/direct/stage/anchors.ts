import { type Camera, rayThrough } from '../../core/camera.ts';
import { type Quat, rotate } from '../../core/pose.ts';
import { addScaled, clamp, degrees, length, mix, radians, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Shot } from '../action/shot.ts';
import { turned } from './piece.ts';

/** From lower down the top of the frame would miss the desk, so the set is laid out as if from here. */
const LOWEST_PITCH = 35;
/** The farthest that a prop is anchored, in distances from the camera to the dice. */
const FARTHEST = 3.2;

/** Turns places in the picture into places on the desk. */
export interface Anchors {
  /** About y, from a camera on +z to this one. */
  heading: Quat;
  /** How wide the frame is at the dice, in centimetres. */
  width: number;
  /** The point `height` above the desk that is seen at `frame`, in shares of the frame from its top left. */
  point(frame: Vec2, height: number): Vec3;
  /** Between a place for a 9:16 frame and one for a 16:9 frame. */
  forAspect(tall: Vec2, wide: Vec2): Vec2;
}

export function anchorsFor({ camera, frame }: Shot): Anchors {
  const back = subtract(camera.position, camera.target);
  const reach = length(back);
  const heading = turned(Math.hypot(back[0], back[2]) < 1e-6 ? 0 : degrees(Math.atan2(back[0], back[2])));
  const pitch = clamp(Math.asin(back[1] / reach), radians(LOWEST_PITCH), radians(89.9));
  const position = addScaled(camera.target, rotate(heading, [0, Math.sin(pitch), Math.cos(pitch)]), reach);
  const raised: Camera = { ...camera, position };
  const aspect = frame.width / frame.height;
  const wideness = clamp(Math.log(aspect / (9 / 16)) / Math.log((16 / 9) ** 2), 0, 1);
  return {
    heading,
    width: 2 * reach * Math.tan(radians(camera.fov) / 2) * aspect,
    point([u, v], height) {
      const ray = rayThrough(raised, frame, [u * frame.width, v * frame.height]);
      const travel = clamp((position[1] - height) / Math.max(-ray[1], 1e-3), 0, FARTHEST * reach);
      const [x, , z] = addScaled(position, ray, travel);
      return [x, height, z];
    },
    forAspect: (tall, wide) => [mix(tall[0], wide[0], wideness), mix(tall[1], wide[1], wideness)],
  };
}
