import type { Shot } from '../../camera/shot.ts';
import { boundsOf, spacing, Viewfinder } from '../../camera/viewfinder.ts';
import { blurRadius, type Camera, project, type Rect } from '../../core/camera.ts';
import type { Bulb } from '../../core/film.ts';
import { toWorld } from '../../core/pose.ts';
import { inset, touches } from '../../core/rect.ts';
import { distance, lerp, type Vec3 } from '../../core/vector.ts';
import { captionBox } from './keep-out.ts';
import type { Piece } from './piece.ts';

/** The least radius of a bulb's glare, in pixels of a frame 1080 across. */
const GLARE_RADIUS = 40;
/** The least radius of a spare die's blur, in centimetres on the die: its numerals are then no longer read. */
const SPARE_BLUR = 0.08;
/** Behind one or two dice, a spare one is at least this many times as far from the lens, and so that much smaller. */
const SPARE_DEPTH = 1.7;
/** In centimetres. */
const FLAME_CLEARANCE = 0.4;

/** Whether a die here is well behind the roll and out of focus in every shot of a result. */
export function isPlainlySpare(position: Vec3, { camera, resultCameras, frame, paths }: Shot): boolean {
  return (resultCameras.length > 0 ? resultCameras : [camera]).every((one) => {
    const depthRatio = project(one, frame, position)[2] / one.focus;
    return (one.aperture / 2) * (depthRatio - 1) > SPARE_BLUR && (paths.length > 2 || depthRatio > SPARE_DEPTH);
  });
}

/** Whether a prop would stand before or behind one of these flames, and seem to burn. */
export function coversFlame({ prop }: Piece, flames: Bulb[], camera: Camera, { frame }: Shot): boolean {
  const finder = new Viewfinder(camera, frame);
  const disc = finder.discOf(prop.pose.position, distance(prop.bounds.min, prop.bounds.max) / 3);
  return flames.some(({ position }) => spacing(disc, finder.discOf(position, FLAME_CLEARANCE)) < 1);
}

/** Whether a bulb would glare behind a post's text in either shot, or behind the caption. */
export function isBehindText(
  { position }: Bulb,
  { camera, laterCameras = [], resultCameras, leadIn, frame, reserved }: Shot,
  safe: Rect,
): boolean {
  return [camera, ...laterCameras, ...(leadIn ? [leadIn.camera] : []), ...resultCameras].some((one) => {
    const [x, y, depth] = project(one, frame, position);
    const disc = inset({ x, y, width: 0, height: 0 }, -Math.max(GLARE_RADIUS, blurRadius(one, frame, depth)));
    const hasCaption = resultCameras.includes(one) || resultCameras.length === 0;
    return depth > 0 && [...reserved, ...(hasCaption ? [captionBox(safe)] : [])].some((text) => touches(text, disc));
  });
}

/** Whether the middle of a small prop would lie behind a post's text, which it would make hard to read. */
export function cluttersText({ prop }: Piece, camera: Camera, { frame, reserved }: Shot): boolean {
  const { min, max } = prop.bounds;
  const disc = new Viewfinder(camera, frame).discOf(toWorld(prop.pose, lerp(min, max, 0.5)), distance(min, max) / 6);
  return reserved.some((text) => touches(text, boundsOf([disc])));
}
