import type { Shot } from '../../camera/shot.ts';
import { type Camera, project, rayThrough } from '../../core/camera.ts';
import { centroid, onDesk } from '../../core/places.ts';
import { type Quat, rotate } from '../../core/pose.ts';
import { addScaled, clamp, degrees, length, mix, radians, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import { yaw } from './piece.ts';

/** From a lower pitch the top of the frame would miss the desk, so the set is laid out as if seen from this one. */
const MIN_PITCH = 24;
/** The farthest that a prop is anchored, as a multiple of the camera's distance from the dice. */
const MAX_DISTANCE = 5;

/** Maps points of the picture to points on the desk. */
export interface Anchors {
  /** The rotation about y from a camera on +z to the shot's camera. */
  heading: Quat;
  /** How far the camera looks down, in degrees. */
  pitch: number;
  /** Where the dice rest, on the desk. */
  centre: Vec3;
  /** The frame's short side at the dice, in centimetres. */
  width: number;
  /** The point `height` above the desk that is seen at `frame`, in fractions of the frame from its top left. */
  point(frame: Vec2, height: number): Vec3;
  /** How far inside the frame a point is seen, as a fraction of the frame; below 0 it is outside. */
  inset(point: Vec3): number;
  /** Blends a place for a 9:16 frame and one for a 16:9 frame, by this frame's aspect. */
  forAspect(tall: Vec2, wide: Vec2): Vec2;
}

export function anchorsFor({ frame, paths }: Shot, camera: Camera): Anchors {
  const back = subtract(camera.position, camera.target);
  const toTarget = length(back);
  const heading = yaw(Math.hypot(back[0], back[2]) < 1e-6 ? 0 : degrees(Math.atan2(back[0], back[2])));
  const truePitch = Math.asin(back[1] / toTarget);
  const pitch = clamp(truePitch, radians(MIN_PITCH), radians(89.9));
  const position = addScaled(camera.target, rotate(heading, [0, Math.sin(pitch), Math.cos(pitch)]), toTarget);
  const raised: Camera = { ...camera, position };
  const aspect = frame.width / frame.height;
  const wideness = clamp(Math.log(aspect / (9 / 16)) / Math.log((16 / 9) ** 2), 0, 1);
  const rests = paths.map(({ centres }) => centres[centres.length - 1]);
  return {
    heading,
    pitch: degrees(truePitch),
    centre: onDesk(rests.length > 0 ? centroid(rests) : camera.target),
    width: 2 * toTarget * Math.tan(radians(camera.fov) / 2) * Math.min(1, aspect),
    point([u, v], height) {
      const ray = rayThrough(raised, frame, [u * frame.width, v * frame.height]);
      const travel = clamp((position[1] - height) / Math.max(-ray[1], 1e-3), 0, MAX_DISTANCE * toTarget);
      return [position[0] + ray[0] * travel, height, position[2] + ray[2] * travel];
    },
    inset(point) {
      const [x, y, depth] = project(raised, frame, point);
      return depth > 0 ? 0.5 - Math.max(Math.abs(x / frame.width - 0.5), Math.abs(y / frame.height - 0.5)) : -1;
    },
    forAspect: (tall, wide) => [mix(tall[0], wide[0], wideness), mix(tall[1], wide[1], wideness)],
  };
}
