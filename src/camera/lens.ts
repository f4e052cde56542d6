import { blurRadius, type Camera } from '../core/camera.ts';
import { clamp, mix, type Vec3 } from '../core/vector.ts';
import type { Die } from '../dice/die.ts';
import { readFace } from '../dice/faces.ts';
import type { Body, Placed } from '../physics/body.ts';
import type { Framing } from './framing.ts';
import { Viewfinder } from './viewfinder.ts';

/** The radius of blur, in pixels of a 1080-pixel frame, up to which a numeral still looks sharp. */
const SHARP = 2.9;
/** An aperture of this fraction of the focus blurs the far desk by about 7 % of a phone's width. */
export const WIDEST_APERTURE = 0.055;

/** Focuses on the numerals that are read, and opens the lens as far as they all stay sharp. */
export function focused(
  framing: Framing,
  camera: Camera,
  dice: Placed<Body & Die>[],
  widest = WIDEST_APERTURE,
  sharp = SHARP,
): Camera {
  const finder = new Viewfinder(camera, framing.frame);
  const inverseDepths = dice
    .flatMap(({ body, pose }) => readFace(body, pose, camera.position).marks)
    .map((point) => 1 / Math.max(1, finder.depthOf(point)));
  const [far, near] = [Math.min(...inverseDepths), Math.max(...inverseDepths)];
  const found = 2 / (far + near);
  const sharpAperture = (4 * sharp) / (finder.focal * (near - far));
  return {
    ...camera,
    focus: framing.requested.focus ?? found,
    aperture: framing.requested.aperture ?? Math.min(sharpAperture, widest * found),
  };
}

/** The radius of blur of the far distance in the shot of a result, in pixels. */
const RESULT_BOKEH = 46;

/** The radius of blur that a result bears, as a fraction of its die's radius. */
const RESULT_SOFTNESS = 0.019;

/** The radius of blur, in pixels, that these results bear. Large dice bear more. */
function softnessOf(finder: Viewfinder, dice: Placed<Body & Die>[]): number {
  const radius = Math.min(...dice.map(({ body, pose }) => finder.discOf(pose.position, body.radius).radius));
  return Math.max(SHARP, RESULT_SOFTNESS * radius);
}

/** As `focused`, but the lens is opened no further than the background needs. */
export function focusedOnResult(framing: Framing, camera: Camera, dice: Placed<Body & Die>[]): Camera {
  const finder = new Viewfinder(camera, framing.frame);
  return focused(framing, camera, dice, (2 * RESULT_BOKEH) / finder.focal, softnessOf(finder, dice));
}

/** A factor on the blur that results bear, if the lens was focused on others. */
const FOCUS_SLACK = 1.15;

export function isInFocus({ frame }: Framing, camera: Camera, dice: Placed<Body & Die>[]): boolean {
  const finder = new Viewfinder(camera, frame);
  const most = FOCUS_SLACK * softnessOf(finder, dice);
  return dice
    .flatMap(({ body, pose }) => readFace(body, pose, camera.position).marks)
    .every((point) => blurRadius(camera, frame, finder.depthOf(point)) <= most);
}

/** The fraction of the way, in inverse depth, from the resting dice to the first frame's, at which a tumble is focused. */
const TOWARD_OPENING = 0.55;
/** The most blur of the dice at either end of the tumble, as a radius in pixels. */
const TUMBLE_BLUR = 6;

/** Focuses between where the dice are first seen and where they rest, since the lens is not touched during the shot. */
export function focusedOnTumble(framing: Framing, camera: Camera, opening: Vec3, rest: Vec3): Camera {
  const finder = new Viewfinder(camera, framing.frame);
  const [first, last] = [opening, rest].map((point) => 1 / Math.max(1, finder.depthOf(point)));
  const found = 1 / mix(last, first, TOWARD_OPENING);
  const sharpAperture = (2 * TUMBLE_BLUR) / (finder.focal * TOWARD_OPENING * Math.abs(first - last));
  return {
    ...camera,
    focus: framing.requested.focus ?? found,
    aperture:
      framing.requested.aperture ?? clamp(sharpAperture, 0.6 * WIDEST_APERTURE * found, WIDEST_APERTURE * found),
  };
}
