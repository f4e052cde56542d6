import type { Camera } from '../core/camera.ts';
import { levelled } from '../core/places.ts';
import { aboutAxis, rotate } from '../core/pose.ts';
import {
  add,
  addScaled,
  cross,
  degrees,
  dot,
  normalize,
  radians,
  smoothstep,
  subtract,
  UP,
  type Vec3,
} from '../core/vector.ts';
import { LOWEST_CAMERA } from './fit.ts';
import type { Framing } from './framing.ts';

/** A push starts farther off by this fraction of its final distance. */
const PUSH = 0.5;
/** An orbit starts this many degrees round. */
const ORBIT = -32;
/** A reveal starts at this fraction of its final pitch. */
const REVEAL = 0.33;
/** Degrees down from which the other moves rise. */
const OPENING_PITCH = 42;
/** A following camera moves by this fraction of the dice's distance from where they will rest. */
const FOLLOW = 0.55;

/** The fraction of the roll by which the dice are in the picture; a following camera waits for them. */
const ENTRANCE = 0.3;

function swung(camera: Camera, pivot: Vec3, axis: Vec3, angle: number): Camera {
  const turn = aboutAxis(axis, radians(angle));
  const about = (point: Vec3): Vec3 => add(pivot, rotate(turn, subtract(point, pivot)));
  const [x, y, z] = about(camera.position);
  const lift = Math.max(0, Math.min(LOWEST_CAMERA, camera.position[1]) - y);
  return { ...camera, position: [x, y + lift, z], target: add(about(camera.target), [0, lift, 0]) };
}

/**
 * The camera at a fraction of the roll, on its way to `rest`, which it reaches as the dice stop. `pivot` is the middle of
 * the resting dice, and `offset` is how far the rolling dice are from there.
 */
export function movedCamera(
  framing: Framing,
  rest: Camera,
  pivot: Vec3,
  progress: number,
  offset: Vec3 = [0, 0, 0],
): Camera {
  const { move } = framing.requested;
  const remaining = 1 - smoothstep(0, 1, progress);
  if (remaining === 0 || move === 'locked') return rest;
  const forward = normalize(subtract(rest.target, rest.position));
  const right = cross(levelled(forward), UP);
  const pitch = degrees(Math.asin(-forward[1]));
  // A camera that was raised only for the result to read starts from where a tumble looks best.
  const dip = framing.isPitchAtDice ? Math.max(0, pitch - OPENING_PITCH) * remaining : 0;
  const lowered = swung(rest, pivot, right, dip);
  switch (move) {
    case 'push': {
      const back = subtract(lowered.position, pivot);
      const away = (point: Vec3): Vec3 => addScaled(point, back, PUSH * remaining);
      return { ...rest, position: away(lowered.position), target: away(lowered.target) };
    }
    case 'orbit':
      // A camera that looks straight down has no heading to turn, so it leans a little first.
      return swung(swung(lowered, pivot, right, pitch > 87 ? 12 * remaining : 0), pivot, UP, ORBIT * remaining);
    case 'reveal':
      return swung(rest, pivot, right, pitch * (1 - REVEAL) * (1 - smoothstep(ENTRANCE, 1, progress)));
    case 'follow': {
      const pull = FOLLOW * smoothstep(0, ENTRANCE, progress);
      const [x, y, z] = offset;
      const position = addScaled(lowered.position, [x, 0, z], pull);
      return { ...rest, position, target: addScaled(lowered.target, [x, y / 4, z], pull) };
    }
  }
}

/** A moving camera pulls focus with the rolling dice. A locked one stays focused on where they will rest. */
export function withFocusOn(framing: Framing, camera: Camera, rest: Camera, pivot: Vec3, offset: Vec3): Camera {
  if (camera === rest || framing.requested.focus !== undefined) return camera;
  const depthOf = (view: Camera, point: Vec3): number =>
    dot(subtract(point, view.position), normalize(subtract(view.target, view.position)));
  const focus = rest.focus + depthOf(camera, add(pivot, offset)) - depthOf(rest, pivot);
  return { ...camera, focus: Math.max(rest.focus / 2, focus) };
}

/** Views that between them cover what the camera shows while the dice come in. */
export function openingCameras(framing: Framing, rest: Camera, pivot: Vec3): Camera[] {
  const fractions = ['locked', 'reveal'].includes(framing.requested.move) ? [0] : [0, ENTRANCE];
  return fractions.map((progress) => movedCamera(framing, rest, pivot, progress));
}

/** How fast a result's shot pulls back at first, as a fraction of its size in a second. */
const PULL_BACK_RATE = 0.03;
/** Seconds for which it does so, at most. */
const LONGEST_PULL_BACK = 4;
/** Above 1, the move eases out. */
const EASE_OUT = 1.25;

/** The zoom of a result's shot, `elapsed` seconds into a pull back of `seconds`. It ends at 1. */
export function pullBackZoom(seconds: number, elapsed: number): number {
  const duration = Math.min(seconds, LONGEST_PULL_BACK);
  const remaining = duration > 0 ? Math.max(0, 1 - elapsed / duration) : 0;
  return 1 + (PULL_BACK_RATE * duration * remaining ** EASE_OUT) / EASE_OUT;
}
