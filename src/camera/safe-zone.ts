import type { FrameSize, Rect } from '../core/camera.ts';
import type { Scene } from '../scene/schema/scene.ts';

/** Top, right, bottom and left, as fractions of the frame. Instagram Reels lays its own text and buttons over these. */
const PHONE_MARGINS = [270 / 1920, 65 / 1080, 670 / 1920, 65 / 1080];
const PLAIN_MARGINS = [0.06, 0.06, 0.06, 0.06];

/** 9:16, give or take the rounding of a small size. */
const isPhone = ({ width, height }: FrameSize): boolean => Math.abs(width / height - 9 / 16) < 0.01;

/** Where resting dice and text may lie, in the pixels of `frame`. */
export function safeZone(scene: Scene, frame: FrameSize = scene.film.size): Rect {
  const [top, right, bottom, left] = scene.film.safe_zone ?? (isPhone(frame) ? PHONE_MARGINS : PLAIN_MARGINS);
  return {
    x: left * frame.width,
    y: top * frame.height,
    width: (1 - left - right) * frame.width,
    height: (1 - top - bottom) * frame.height,
  };
}
