import type { FrameSize, Rect } from '../core/camera.ts';
import { leastBy } from '../core/least.ts';
import { freeRects, inset } from '../core/rect.ts';

/** How a picture is shared between its text and its dice, in the pixels of a frame with 1080 on its short side. */
export interface TextSpace {
  /** What text and pictures take at any time of the film. */
  reserved: Rect[];
  /** Where the dice should rest, and where they may. */
  free: Rect;
  tolerated: Rect;
  /** Whether `free` must also hold a caption. */
  holdsCaption: boolean;
}

export const SHORT_SIDE = 1080;
/** Pixels between text and dice. */
export const TEXT_GAP = 40;

/**
 * The space of a typical caption. The real one is set after the throw, so the camera, the panel and the props use this.
 * Points are from the middle of the safe zone's top edge.
 */
export const CAPTION = {
  /** With its margins. Above more than twelve dice it gets only `crowdedHeight`. */
  width: 420,
  height: 250,
  crowdedHeight: 175,
  /** All that its text may cover, and the capsule round its total. */
  text: { x: -190, y: -20, width: 380, height: 340 },
  total: { y: 175, radius: 70, halfLength: 60 },
};

/** The height that is left for a caption at the top of `area`, above `count` dice. */
export const captionBand = (count: number, area: Rect): number =>
  Math.min(count <= 12 ? CAPTION.height : CAPTION.crowdedHeight, 0.3 * area.height);

/** The film's aspect, with 1080 on the short side. */
export function frameOf({ width, height }: FrameSize): FrameSize {
  const aspect = width / height;
  return { width: SHORT_SIDE * Math.max(1, aspect), height: SHORT_SIDE / Math.min(1, aspect) };
}

/** The side of the square that is as good as this rectangle for dice, which lie in a loose round group. */
export const usableSide = ({ width, height }: Rect): number =>
  Math.min(width, height) ** 0.75 * Math.max(width, height) ** 0.25;

/** The best part of an area that keeps its distance from text; one of no size if there is none. */
export function bestFreeRect(area: Rect, reserved: Rect[]): Rect {
  const free = freeRects(
    area,
    reserved.map((rect) => inset(rect, -TEXT_GAP)),
  );
  return leastBy([...free, { ...area, width: 0, height: 0 }], (rect) => -usableSide(rect));
}
