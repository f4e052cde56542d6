import { focalLength, type Rect, rayThrough } from '../../core/camera.ts';
import { addScaled, distance, lerp, normalize, type Vec3 } from '../../core/vector.ts';
import type { Shot } from '../action/shot.ts';

/** A ball of space that no prop of the stage may enter. */
export interface Ball {
  centre: Vec3;
  radius: number;
  /** Even paper keeps out. Dice may roll over a sheet, but neither they nor the caption rest on one. */
  bare: boolean;
}

/** The ways to the softbox and the lamp. */
const LIGHTS: Vec3[] = [normalize([-17, 29, 15]), normalize([17, 23, -29])];
const TALLEST_PROP = 12;
const AIR = 0.1;
/** The middle of a usual caption, in pixels of a frame 1080 across: above the safe zone's foot, and its radius. */
const CAPTION = { above: 115, radius: 105, halfLength: 110 };

/** The dice's paths, the camera's view of them at rest, their light, and the usual place of the caption. */
export function keepOut(shot: Shot, safe: Rect): Ball[] {
  const lens = shot.camera.position;
  const dice = shot.paths.flatMap(({ radius, centres }) => {
    const rest = centres[centres.length - 1];
    const balls = [{ centre: rest, radius: radius * 1.5, bare: true }, ...sightOf(lens, rest, radius * 1.1)];
    let last = rest;
    for (const centre of centres) {
      if (distance(centre, last) < radius / 4) continue;
      balls.push({ centre, radius: radius + AIR, bare: false });
      last = centre;
    }
    for (const light of LIGHTS) {
      for (let far = 1; far * light[1] < TALLEST_PROP; far += 1.5) {
        balls.push({ centre: addScaled(rest, light, far), radius: 0.6, bare: false });
      }
    }
    return balls;
  });
  return [...dice, ...captionGround(shot, safe)];
}

/** A cone from the lens to a ball. */
function sightOf(lens: Vec3, centre: Vec3, radius: number): Ball[] {
  const balls: Ball[] = [];
  const step = Math.max(0.02, radius / distance(lens, centre));
  for (let share = 1; share > 0; share -= Math.max(step * share, 0.015)) {
    balls.push({ centre: lerp(lens, centre, share), radius: Math.max(radius * share, 0.5), bare: false });
  }
  return balls;
}

/** It is kept clear whether or not there is a caption, so that words never move a prop. */
function captionGround({ camera, frame }: Shot, safe: Rect): Ball[] {
  return [-1, 0, 1].flatMap((side) => {
    const x = safe.x + safe.width / 2 + side * CAPTION.halfLength;
    const ray = rayThrough(camera, frame, [x, safe.y + safe.height - CAPTION.above]);
    if (ray[1] > -0.1) return [];
    const far = camera.position[1] / -ray[1];
    const [centre, radius] = [
      addScaled(camera.position, ray, far),
      (CAPTION.radius * far) / focalLength(camera, frame),
    ];
    return [{ centre, radius, bare: true }, ...sightOf(camera.position, centre, radius)];
  });
}
