import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import type { Texture } from '../../core/film.ts';
import { inset, rectBetween, roundedOut, scaled } from '../../core/rect.ts';
import { radians, type Vec2 } from '../../core/vector.ts';
import { inkTexture } from '../texture.ts';

/** Something that is rasterized once and laid over many drawings. Lengths are in layout pixels. */
export interface Sprite {
  /** What it takes up, without its shadow. */
  box: Rect;
  /** What it paints on, if that is more than its box. */
  extent?: Rect;
  /** How far it paints beyond that. */
  bleed: number;
  paint(context: SKRSContext2D): void;
  /** For an animation, its frame when it has been shown for so many seconds. */
  after?(seconds: number): Sprite;
  /** What the report says of it. A plate or a scrim has neither. */
  text?: string;
  image?: string;
  /** The scene key that an error about it names. */
  key?: string;
  /** A scrim has no sharp edge, so it needs few pixels and is no obstacle to other text. */
  isScrim?: boolean;
}

export type Entrance = 'fade' | 'pop' | 'write';

/** A sprite, and the seconds between which it is on screen. */
export interface Showing {
  sprite: Sprite;
  from: number;
  to: number;
  /** By default it is there at once. A list uncovers it from the left, up to each of these x in turn. */
  enters?: Entrance | number[];
  /** Whether it fades out. */
  fadesOut?: boolean;
  opacity?: number;
  /** How far from its own place it lies. */
  offset?: Vec2;
  /** The offset toward which it moves, a step in each drawing, so that it would arrive in the one after its last. */
  slidesTo?: Vec2;
  tilt?: Tilt;
}

/** Degrees clockwise, about a point. */
export interface Tilt {
  degrees: number;
  about: Vec2;
}

/** The factor by which a scrim's texture is downsampled. */
const DOWNSAMPLING = 6;

/** The upright rectangle round a tilted one, or the one inside it, which does not overlap that of the next line. */
export function tilted(box: Rect, tilt: Tilt | undefined, fit: 'outer' | 'inner' = 'outer'): Rect {
  if (!tilt) return box;
  const [x, y] = tilt.about;
  const [cos, sin] = [Math.cos(radians(tilt.degrees)), Math.sin(radians(tilt.degrees))];
  const corners = [box.x - x, box.x + box.width - x].flatMap((across) =>
    [box.y - y, box.y + box.height - y].map((down) => [x + across * cos - down * sin, y + across * sin + down * cos]),
  );
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]).sort((a, b) => a - b));
  return fit === 'outer' ? rectBetween(xs[0], ys[0], xs[3], ys[3]) : rectBetween(xs[1], ys[1], xs[2], ys[2]);
}

/** Paints a sprite at `scale` film pixels per layout pixel. `box` is where the texture lies in the film. */
export function rasterize(sprite: Sprite, scale: number, tilt?: Tilt): { texture: Texture; box: Rect } {
  const box = roundedOut(scaled(tilted(inset(sprite.extent ?? sprite.box, -sprite.bleed), tilt), scale));
  const sides = [box.width, box.height].map((side) =>
    Math.max(1, Math.ceil(side / (sprite.isScrim ? DOWNSAMPLING : 1))),
  );
  const canvas = createCanvas(sides[0], sides[1]);
  const context = canvas.getContext('2d');
  context.scale(sides[0] / box.width, sides[1] / box.height);
  context.translate(-box.x, -box.y);
  context.scale(scale, scale);
  if (tilt) {
    context.translate(...tilt.about);
    context.rotate(radians(tilt.degrees));
    context.translate(-tilt.about[0], -tilt.about[1]);
  }
  sprite.paint(context);
  return { texture: inkTexture(canvas), box };
}

/** Gives what is drawn next a shadow. The canvas does not scale one with its transform, so this does. */
export function setShadow(context: SKRSContext2D, color: string, blur: number, [across, down]: Vec2): void {
  const { a, b } = context.getTransform();
  const scale = Math.hypot(a, b);
  context.shadowColor = color;
  context.shadowBlur = blur * scale;
  context.shadowOffsetX = across * scale;
  context.shadowOffsetY = down * scale;
}
