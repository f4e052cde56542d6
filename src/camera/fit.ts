import { type Camera, type FrameSize, focalLength, rayThrough } from '../core/camera.ts';
import { centroid, levelled } from '../core/places.ts';
import {
  add,
  addScaled,
  clamp,
  degrees,
  distance,
  length,
  mix,
  radians,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '../core/vector.ts';
import { type Body, coreInWorld, type Placed } from '../physics/body.ts';
import type { Framing } from './framing.ts';
import { boundsOf, overflow, Viewfinder } from './viewfinder.ts';

/** A camera, and the point at which dice should come to rest before it. */
export interface Composition {
  camera: Camera;
  centre: Vec3;
}

/** In centimetres; any lower and the lens would be in the desk. */
export const LOWEST_CAMERA = 0.6;
/** Straight down, a camera would lose its heading. */
export const STEEPEST_PITCH = 89;

/** A direction `pitch` degrees below a level one. */
const pitched = (level: Vec3, pitch: number): Vec3 =>
  addScaled(scale(level, Math.cos(radians(pitch))), [0, -1, 0], Math.sin(radians(pitch)));

/** Where the middle of a group of this size belongs: by default a little below the frame's, as far as the box allows. */
function anchor({ box, frame, restAt, align }: Framing, size: FrameSize = { width: 0, height: 0 }): Vec2 {
  if (restAt) return restAt;
  const across = Math.min(size.width, box.width) / 2;
  const down = Math.min(size.height, box.height) / 2;
  const x = mix(box.x + across, box.x + box.width - across, align?.[0] ?? 0.5);
  const [top, bottom] = [box.y + down, box.y + box.height - down];
  return [x, align ? mix(top, bottom, align[1]) : clamp(0.525 * frame.height, top, bottom)];
}

function cameraLookingAt({ fov }: Framing, position: Vec3, target: Vec3): Camera {
  return { position, target, fov, aperture: 0, focus: distance(position, target) };
}

function backedOff(framing: Framing, target: Vec3, depth: number): Camera {
  const [x, y, z] = addScaled(target, pitched([0, 0, -1], framing.pitch), -depth);
  const lift = Math.max(0, LOWEST_CAMERA - y);
  return cameraLookingAt(framing, [x, y + lift, z], framing.requested.target ?? add(target, [0, lift, 0]));
}

/** The camera, at the framing's pitch, that shows a point at a pixel and a depth. */
function cameraShowing(framing: Framing, point: Vec3, [x, y]: Vec2, depth: number): Camera {
  const { frame, isPitchAtDice } = framing;
  const focal = focalLength(cameraLookingAt(framing, point, point), frame);
  const offAxis = degrees(Math.atan((y - frame.height / 2) / focal));
  const pitch = isPitchAtDice ? Math.min(STEEPEST_PITCH, framing.pitch - offAxis) : framing.pitch;
  const unit = depth / focal;
  const across = addScaled(point, [1, 0, 0], (frame.width / 2 - x) * unit);
  const target = addScaled(across, pitched([0, 0, -1], pitch - 90), (y - frame.height / 2) * unit);
  return backedOff({ ...framing, pitch }, target, depth);
}

/** The depth at which these dice, lying close together, would fill the box. */
export function crowdDepth(framing: Framing, bodies: Body[]): number {
  const { box, frame, widestDie } = framing;
  const diameters = bodies.map((body) => 2 * body.radius);
  const area = diameters.reduce((sum, across) => sum + across * across, 0) * (1.2 + Math.sqrt(bodies.length) / 8);
  const perPixel = Math.max(Math.sqrt(area / (box.width * box.height)), (0.9 * Math.max(...diameters)) / widestDie);
  return perPixel * focalLength(cameraLookingAt(framing, [0, 0, 0], [0, 0, 0]), frame);
}

/** The scene's own camera. Without a target, it is aimed so that `centre` appears where dice belong in the picture. */
function placedCamera(framing: Framing, position: Vec3, centre: Vec3): Camera {
  const { target, angle } = framing.requested;
  if (target) return cameraLookingAt(framing, position, target);
  const toward = subtract(centre, position);
  const reach = Math.max(1, length(toward));
  const rise = Math.atan(
    (framing.frame.height / 2 - anchor(framing)[1]) /
      focalLength(cameraLookingAt(framing, position, centre), framing.frame),
  );
  const pitch = angle ?? Math.min(90, ((Math.asin(-toward[1] / reach) + rise) * 180) / Math.PI);
  return cameraLookingAt(framing, position, addScaled(position, pitched(levelled(toward), pitch), reach));
}

/** Before any throw: the camera expected for these dice, and the point at which they should rest. */
export function expectedComposition(framing: Framing, bodies: Body[]): Composition {
  const { position, target, angle } = framing.requested;
  const height = 0.75 * Math.max(...bodies.map(({ radius }) => radius));
  const origin: Vec3 = [0, height, 0];
  const depth = crowdDepth(framing, bodies);
  if (!position && !target) return { camera: cameraShowing(framing, origin, anchor(framing), depth), centre: origin };
  const camera = position ? placedCamera(framing, position, origin) : backedOff(framing, target as Vec3, depth);
  const { frame, reserved, restAt } = framing;
  const isAside = reserved.length > 0 || restAt !== undefined;
  if (!target && angle === undefined && !isAside) return { camera, centre: origin };
  const isCentred = target && !isAside;
  const ray = rayThrough(camera, frame, isCentred ? [frame.width / 2, frame.height / 2] : anchor(framing));
  const aimsAtDice = isCentred && Math.abs(target[1] - height) <= 1.5 * height;
  const meetsDesk = ray[1] < -0.05 && camera.position[1] > height;
  const [x, , z] =
    aimsAtDice || !meetsDesk ? camera.target : addScaled(camera.position, ray, (height - camera.position[1]) / ray[1]);
  return { camera, centre: [x, height, z] };
}

export interface Ball {
  centre: Vec3;
  radius: number;
}

/** Balls whose convex hull is the die. */
export const ballsOf = ({ body, pose }: Placed): Ball[] =>
  coreInWorld(body, pose).map((centre) => ({ centre, radius: body.edgeRadius }));

/** The closest camera that keeps all of `things` within the framing's box, and each within `widestDie`. */
export function closestCamera(framing: Framing, things: Ball[][], firstDepth: number): Camera {
  const { box, frame, widestDie } = framing;
  const centres = things.flat().map((ball) => ball.centre);
  const centre = centroid(centres);
  const spread = Math.max(...centres.map((point) => distance(point, centre)));
  let pixel = anchor(framing);
  let depth = firstDepth + spread;
  for (let iteration = 0; iteration < 10; iteration++) {
    const finder = new Viewfinder(cameraShowing(framing, centre, pixel, depth), frame);
    const outlines = things.map((balls) => balls.map((ball) => finder.discOf(ball.centre, ball.radius)));
    const all = boundsOf(outlines.flat());
    const widest = Math.max(...outlines.map((discs) => boundsOf(discs).width));
    const excess = Math.max(all.width / box.width, all.height / box.height, widest / widestDie);
    // Take only part of the step: near things grow faster than the depth shrinks, and a full step can overshoot.
    const retreat = Math.min(2, excess ** 0.8);
    const [x, y] = anchor(framing, { width: all.width / retreat, height: all.height / retreat });
    const seen = finder.discOf(centre);
    pixel = [x + (seen.x - all.x - all.width / 2) / retreat, y + (seen.y - all.y - all.height / 2) / retreat];
    depth *= retreat;
  }
  return cameraShowing(framing, centre, pixel, depth);
}

/** The camera for dice at rest. Whatever the scene fixes is left alone; the aperture and focus come later. */
export function fittedCamera(framing: Framing, expected: Camera, dice: Placed[]): Camera {
  const { position, target } = framing.requested;
  if (position) return expected;
  const nearest = crowdDepth(
    framing,
    dice.map(({ body }) => body),
  );
  if (!target) return closestCamera(framing, dice.map(ballsOf), nearest);
  for (let depth = nearest; ; depth *= 1.05) {
    const finder = new Viewfinder(backedOff(framing, target, depth), framing.frame);
    const all = boundsOf(dice.flatMap(({ body, pose }) => finder.outlineOf(body, pose)));
    if (overflow(all, framing.safe) < -10 || depth > 4 * nearest) return finder.camera;
  }
}
