import type { Camera } from '../core/camera.ts';
import { unturnedAt } from '../core/pose.ts';
import { add, mix, scale, type Vec3 } from '../core/vector.ts';
import type { Body, Placed } from '../physics/body.ts';
import { type Tray, WALL_THICKNESS } from '../physics/tray.ts';
import { type Ball, ballsOf, type Composition, closestCamera, crowdDepth } from './fit.ts';
import type { Framing } from './framing.ts';
import { boundsOf, overflow, Viewfinder } from './viewfinder.ts';

/** Degrees down, tried in turn until the near wall hides no die. */
const PITCHES = [64, 70, 76, 81, 86, 90];
/** Pixels between the dice and the edge of `Framing.diceArea`. */
const MARGIN = 12;
/** A factor on the size that a die has on the open desk, so that some of the tray is seen. */
const CLOSE_DIE = 0.72;

/** The corners of the tray's outside, at the foot of its walls and at their rim. */
function trayCorners({ half, rimHeight }: Tray): Vec3[] {
  const [x, z] = [half[0] + WALL_THICKNESS, half[1] + WALL_THICKNESS];
  return [0, rimHeight].flatMap((y) => [x, -x].flatMap((across) => [z, -z].map((along): Vec3 => [across, y, along])));
}

/** Whether the line from the camera to a point in the tray crosses a wall below its rim. */
export function isBehindRim({ half, rimHeight }: Tray, eye: Vec3, point: Vec3): boolean {
  const fraction = Math.min(1, (rimHeight - point[1]) / Math.max(1e-6, eye[1] - point[1]));
  return Math.abs(mix(point[0], eye[0], fraction)) > half[0] || Math.abs(mix(point[2], eye[2], fraction)) > half[1];
}

/**
 * A camera that fills the frame with the tray. If the dice then lie outside the safe zone, it slides along the tray,
 * and backs off only when they are spread too wide for that.
 */
function cameraAt(framing: Framing, tray: Tray, dice: Placed[], pitch: number): Camera {
  const { frame, diceArea } = framing;
  const box = { x: 0.02 * frame.width, y: 0.02 * frame.height, width: 0.96 * frame.width, height: 0.96 * frame.height };
  const corners = trayCorners(tray).map((centre): Ball[] => [{ centre, radius: 0 }]);
  let camera = closestCamera({ ...framing, box, pitch }, corners, 40);
  const balls = dice.flatMap(ballsOf);
  for (let iteration = 0; iteration < 60; iteration++) {
    const finder = new Viewfinder(camera, frame);
    const all = boundsOf(balls.map(({ centre, radius }) => finder.discOf(centre, radius)));
    if (overflow(all, diceArea) < 0) break;
    const isTooBig = all.width > diceArea.width - 2 * MARGIN || all.height > diceArea.height - 2 * MARGIN;
    const past = (start: number, size: number, from: number, extent: number): number =>
      Math.max(0, start + size + MARGIN - from - extent) - Math.max(0, from + MARGIN - start);
    const perPixel = camera.focus / finder.focal;
    const slide: Vec3 = [
      past(all.x, all.width, diceArea.x, diceArea.width),
      0,
      past(all.y, all.height, diceArea.y, diceArea.height),
    ];
    const shift = isTooBig ? scale(finder.axes.forward, -0.025 * camera.focus) : scale(slide, perPixel);
    camera = { ...camera, position: add(camera.position, shift), target: add(camera.target, shift) };
  }
  return camera;
}

/** With no cut to the result, the camera goes in on the dice, and leaves them room to roll. */
function closeCameraAt(framing: Framing, dice: Placed[], pitch: number): Camera {
  const close = { ...framing, pitch, widestDie: CLOSE_DIE * framing.widestDie };
  const bodies = dice.map(({ body }) => body);
  return closestCamera(close, dice.map(ballsOf), crowdDepth(close, bodies));
}

export function trayCamera(framing: Framing, tray: Tray, dice: Placed[]): Camera {
  const { angle } = framing.requested;
  const least = Math.max(PITCHES[0], framing.pitch);
  const pitches = angle === undefined ? [least, ...PITCHES.filter((pitch) => pitch > least)] : [angle];
  for (const [i, pitch] of pitches.entries()) {
    const camera = framing.result ? cameraAt(framing, tray, dice, pitch) : closeCameraAt(framing, dice, pitch);
    const isHidden = dice.some((die) => ballsOf(die).some(({ centre }) => isBehindRim(tray, camera.position, centre)));
    if (!isHidden || i === pitches.length - 1) return camera;
  }
  throw new Error('No pitch was tried.');
}

/** Before any throw: the dice are expected within `reach` of the middle of the tray, as far as its walls allow. */
export function expectedTrayComposition(framing: Framing, tray: Tray, bodies: Body[], reach: number): Composition {
  const [body] = bodies;
  const [x, z] = tray.half.map((half) => Math.min(reach, half - body.radius));
  const corners = [1, -1].map((side): Placed => ({ body, pose: unturnedAt([side * x, body.radius, side * z]) }));
  return { camera: trayCamera(framing, tray, corners), centre: [0, body.radius, 0] };
}
