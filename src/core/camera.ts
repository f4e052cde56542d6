import { add, cross, dot, length, normalize, radians, scale, subtract, UP, type Vec2, type Vec3 } from './vector.ts';

/** A thin lens. Lengths are centimetres. */
export interface Camera {
  position: Vec3;
  target: Vec3;
  /** Vertical, in degrees. */
  fov: number;
  /** The diameter of the lens's opening. */
  aperture: number;
  /** From the lens to the focal plane, along the view's axis. */
  focus: number;
}

export interface FrameSize {
  width: number;
  height: number;
}

/** A rectangle of the frame, in pixels from its top left. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface CameraAxes {
  right: Vec3;
  up: Vec3;
  forward: Vec3;
}

/** A camera that looks straight down has -z at the top of its frame. */
export function cameraAxes(camera: Camera): CameraAxes {
  const forward = normalize(subtract(camera.target, camera.position));
  const horizontal = cross(forward, UP);
  const right: Vec3 = length(horizontal) < 1e-6 ? [1, 0, 0] : normalize(horizontal);
  return { right, up: cross(right, forward), forward };
}

/** The focal length in pixels. */
export const focalLength = (camera: Camera, frame: FrameSize): number =>
  frame.height / 2 / Math.tan(radians(camera.fov) / 2);

/** Where a point appears: x and y in pixels from the top left, and its depth along the view's axis. */
export function project(camera: Camera, frame: FrameSize, point: Vec3): Vec3 {
  const { right, up, forward } = cameraAxes(camera);
  const offset = subtract(point, camera.position);
  const depth = dot(offset, forward);
  const zoom = focalLength(camera, frame) / depth;
  return [frame.width / 2 + dot(offset, right) * zoom, frame.height / 2 - dot(offset, up) * zoom, depth];
}

/** The unit direction from the lens through a pixel. */
export function rayThrough(camera: Camera, frame: FrameSize, [x, y]: Vec2): Vec3 {
  const { right, up, forward } = cameraAxes(camera);
  const focal = focalLength(camera, frame);
  const across = scale(right, (x - frame.width / 2) / focal);
  const upward = scale(up, (frame.height / 2 - y) / focal);
  return normalize(add(forward, add(across, upward)));
}

/** The radius in pixels of the circle of confusion of a point at this depth. */
export function blurRadius(camera: Camera, frame: FrameSize, depth: number): number {
  return (camera.aperture / 2) * focalLength(camera, frame) * Math.abs(1 / camera.focus - 1 / depth);
}
