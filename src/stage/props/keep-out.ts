import type { Ball } from '../../camera/fit.ts';
import { type Shot, turnTo } from '../../camera/shot.ts';
import { CAPTION } from '../../camera/text-space.ts';
import { focalLength, type Rect, rayThrough } from '../../core/camera.ts';
import { rotate } from '../../core/pose.ts';
import { addScaled, distance, lerp, normalize, type Vec3 } from '../../core/vector.ts';

/** A sphere that none of the preset's props may enter. */
export interface KeepOut extends Ball {
  /** True if even flat props keep out, as on the dice's paths and at the caption; false for sight lines and light. */
  excludesFlat: boolean;
}

/** The directions from the dice to the softbox and the lamp. */
const LIGHTS: Vec3[] = [normalize([-20, 29, 0]), normalize([17, 25, -27])];
/** In centimetres. The way to each light is kept clear up to this height. */
export const LIGHT_CLEARANCE_HEIGHT = 19;
/** Nothing comes nearer to a result camera than this fraction of its focus distance, or it would be a large blur. */
const LENS_CLEARANCE = 0.6;
/** The spacing of the spheres along a die's path, in the die's radii. Each sphere is grown by as much. */
const PATH_SPACING = 0.2;

/**
 * The space to keep clear in both shots: the dice's paths, the view of them at rest, their light, and the caption's
 * area. With a `side` of -1 the lights are mirrored.
 */
export function keepOut(shot: Shot, safe: Rect, side: number): KeepOut[] {
  const lens = shot.camera.position;
  const captioned = shot.resultCameras.length > 0 ? shot.resultCameras : [shot.camera];
  const lights = captioned.flatMap((camera) =>
    LIGHTS.map(([x, y, z]) => rotate(turnTo(camera, shot), [side * x, y, z])),
  );
  const dice = shot.paths.flatMap(({ radius, centres }) => {
    const rest = centres[centres.length - 1];
    const spheres = [{ centre: rest, radius: radius * 1.5, excludesFlat: true }, ...viewCone(lens, rest, radius * 1.1)];
    // Paper that touched a die in the picture would blur its outline.
    const beyond = lerp(lens, rest, Math.min(1.3, lens[1] / Math.max(lens[1] - rest[1], 1e-3)));
    spheres.push({ centre: beyond, radius: radius * 1.35, excludesFlat: true });
    let last = rest;
    for (const centre of centres) {
      if (distance(centre, last) < radius * PATH_SPACING) continue;
      spheres.push({ centre, radius: radius * (1 + PATH_SPACING), excludesFlat: true });
      last = centre;
    }
    for (const { position } of [...shot.resultCameras, ...(shot.laterCameras ?? [])])
      spheres.push(...viewCone(position, rest, radius * 1.1));
    for (const light of lights) {
      for (let far = 1; far * light[1] < LIGHT_CLEARANCE_HEIGHT; far += 1.5) {
        spheres.push({ centre: addScaled(rest, light, far), radius: 0.6, excludesFlat: false });
      }
    }
    return spheres;
  });
  const lenses = shot.resultCameras.map(({ position, focus }) => ({
    centre: position,
    radius: LENS_CLEARANCE * focus,
    excludesFlat: false,
  }));
  const closing = (shot.cutaways ?? []).flatMap(({ camera, showsResult }) => (showsResult ? camera : []));
  const captions = [...captioned, ...closing].flatMap((camera) => behindCaption({ ...shot, camera }, safe));
  const { camera: early = shot.camera, subject = [] } = shot.leadIn ?? {};
  const leadIn = subject.flatMap(({ centre, radius }) => viewCone(early.position, centre, 0.8 * radius));
  const cast = (shot.cutaways ?? []).flatMap(({ camera, subjects }) => [
    { centre: camera.position, radius: (LENS_CLEARANCE * camera.focus) / 2, excludesFlat: false },
    ...subjects.flatMap(({ centre: [x, y, z], radius }) =>
      [y, Math.min(y, radius)].flatMap((height) => viewCone(camera.position, [x, height, z], 1.4 * radius)),
    ),
  ]);
  return [...dice, ...lenses, ...captions, ...leadIn, ...cast];
}

/** All that the text of a typical caption may cover. */
export const captionBox = (safe: Rect): Rect => ({
  ...CAPTION.text,
  x: safe.x + safe.width / 2 + CAPTION.text.x,
  y: safe.y + CAPTION.text.y,
});

/** Spheres that fill the cone from the lens to a sphere. */
function viewCone(lens: Vec3, centre: Vec3, radius: number): KeepOut[] {
  const spheres: KeepOut[] = [];
  const step = Math.max(0.02, radius / distance(lens, centre));
  for (let t = 1; t > 0; t -= Math.max(step * t, 0.015)) {
    spheres.push({ centre: lerp(lens, centre, t), radius: Math.max(radius * t, 0.3), excludesFlat: false });
  }
  return spheres;
}

/** The desk behind a typical caption. It is kept clear even with no caption, so that adding one never moves a prop. */
function behindCaption({ camera, frame }: Shot, safe: Rect): KeepOut[] {
  return [-1, 0, 1].flatMap((side) => {
    const x = safe.x + safe.width / 2 + side * CAPTION.total.halfLength;
    const ray = rayThrough(camera, frame, [x, safe.y + CAPTION.total.y]);
    if (ray[1] > -0.1) return [];
    const far = camera.position[1] / -ray[1];
    const centre = addScaled(camera.position, ray, far);
    const radius = (CAPTION.total.radius * far) / focalLength(camera, frame);
    return [{ centre, radius, excludesFlat: true }, ...viewCone(camera.position, centre, radius)];
  });
}
