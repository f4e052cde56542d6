import { type Camera, type FrameSize, focalLength, type Rect, rayThrough } from '../core/camera.ts';
import { leastBy } from '../core/least.ts';
import { centroid } from '../core/places.ts';
import { addScaled, clamp, degrees, dot, length, normalize, radians, subtract, type Vec3 } from '../core/vector.ts';
import { boundsOf, Viewfinder } from './viewfinder.ts';

/** What a shot of characters holds, as points. */
export interface Sitting {
  /** These are sharp. */
  eyes: Vec3[];
  /** These are clear of text, and the rest is in the frame. */
  faces: Vec3[];
  bodies: Vec3[];
}

/** Vertical, in a 9:16 frame. */
const FOV = 40;
/** As a fraction of the focus distance, unless the eyes need less to be within SHARP pixels of blur. */
const APERTURE = 0.03;
const SHARP = 1.8;
/** As fractions of the frame's height: how low feet may stand, and where the bodies' middle is if no text is above. */
const FLOOR = 0.93;
const MIDDLE = 0.52;

/** The focus distance for the eyes that are nearest the middle of a view. */
export function focusOnEyes({ position, target }: Camera, eyes: Vec3[]): number {
  const forward = normalize(subtract(target, position));
  const offsets = eyes.map((point) => subtract(point, position));
  return Math.max(
    1,
    dot(
      leastBy(offsets, (offset) => -dot(offset, forward) / length(offset)),
      forward,
    ),
  );
}

/** The closest camera from this direction, in degrees, that has the faces inside `room`. */
export function portraitCamera(sitting: Sitting, frame: FrameSize, room: Rect, heading: number, pitch: number): Camera {
  const [turn, rise] = [radians(heading), radians(pitch)];
  const back: Vec3 = [Math.sin(turn) * Math.cos(rise), Math.sin(rise), Math.cos(turn) * Math.cos(rise)];
  // The frame's diagonal keeps its angle at every aspect.
  const tangent = (Math.tan(radians(FOV) / 2) * Math.hypot(1, 9 / 16)) / Math.hypot(1, frame.width / frame.height);
  const middle = centroid(sitting.eyes);
  const band = FLOOR * frame.height - room.y;
  const level = Math.max(MIDDLE * frame.height, room.y + 0.38 * band);
  const boxesFrom = (camera: Camera): Rect[] => {
    const finder = new Viewfinder(camera, frame);
    return [sitting.faces, sitting.bodies].map((points) => boundsOf(points.map((point) => finder.discOf(point))));
  };
  function aimedFrom(far: number): Camera {
    let camera = {
      position: addScaled(middle, back, far),
      target: middle,
      fov: 2 * degrees(Math.atan(tangent)),
      aperture: 0,
      focus: far,
    };
    for (let pass = 0; pass < 3; pass++) {
      const [faces, bodies] = boxesFrom(camera);
      const wanted = [
        frame.width / 2 - bodies.x - bodies.width / 2,
        Math.max(level - bodies.height / 2, room.y) - bodies.y,
      ];
      const across = clamp(wanted[0], room.x - faces.x, room.x + room.width - faces.x - faces.width);
      const down = clamp(wanted[1], room.y - faces.y, room.y + room.height - faces.y - faces.height);
      const ray = rayThrough(camera, frame, [frame.width / 2 - across, frame.height / 2 - down]);
      camera = { ...camera, target: addScaled(camera.position, ray, far) };
    }
    return camera;
  }
  const fits = ([faces, bodies]: Rect[]): boolean =>
    faces.width <= room.width && faces.height <= room.height && bodies.width <= frame.width && bodies.height <= band;
  let far = 6;
  while (far < 2000 && !fits(boxesFrom(aimedFrom(far)))) far *= 1.04;

  const camera = aimedFrom(far);
  const nearness = sitting.eyes.map((point) => 1 / new Viewfinder(camera, frame).depthOf(point));
  const [least, most] = [Math.min(...nearness), Math.max(...nearness)];
  const focus = 2 / (least + most);
  return {
    ...camera,
    focus,
    aperture: Math.min(APERTURE * focus, (4 * SHARP) / focalLength(camera, frame) / (most - least + 1e-9)),
  };
}
