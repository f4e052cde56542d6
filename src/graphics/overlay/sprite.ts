import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import { luminance, srgb } from '../../core/color.ts';
import type { Texture } from '../../core/film.ts';
import { inset, roundedOut, scaled } from '../../core/rect.ts';
import { radians, type Vec2 } from '../../core/vector.ts';
import { inkTexture } from '../texture.ts';

/** Something that is rasterize once and laid over many drawings. Lengths are pixels of a frame with 1080 on its short side. */
export interface Sprite {
  /** What it takes up, without its shadow. */
  box: Rect;
  /** What it paints on, if that is more than its box. */
  reach?: Rect;
  /** How far it paints beyond that. */
  bleed: number;
  paint(context: SKRSContext2D): void;
  /** What the report says of it. A plate or a scrim has neither. */
  text?: string;
  image?: string;
  /** The scene key that an error about it names. */
  key?: string;
  /** True if it has no sharp edge, and so needs few pixels. */
  isSmooth?: boolean;
}

export type Entrance = 'fade' | 'pop' | 'write';

/** A stretch of the clip for which a sprite is on screen, in seconds. */
export interface Showing {
  sprite: Sprite;
  from: number;
  to: number;
  /** By default it is there at once. A list uncovers it from the left, up to each of these x in turn. */
  enters?: Entrance | number[];
  /** Whether it fades over its last moments. */
  fades?: boolean;
  opacity?: number;
  tilt?: Tilt;
}

/** Degrees clockwise, about a point. */
export interface Tilt {
  degrees: number;
  about: Vec2;
}

/** A smooth sprite's texture has one pixel for this many. */
const COARSE = 6;

/** The x and the y of a tilted rectangle's corners, each in rising order. */
function cornersOf(box: Rect, { degrees, about: [x, y] }: Tilt): number[][] {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  const corners = [box.x - x, box.x + box.width - x].flatMap((across) =>
    [box.y - y, box.y + box.height - y].map((down) => [x + across * cos - down * sin, y + across * sin + down * cos]),
  );
  return [0, 1].map((axis) => corners.map((corner) => corner[axis]).sort((a, b) => a - b));
}

/** The upright rectangle round a tilted one. */
export function tilted(box: Rect, tilt?: Tilt): Rect {
  if (!tilt) return box;
  const [xs, ys] = cornersOf(box, tilt);
  return { x: xs[0], y: ys[0], width: xs[3] - xs[0], height: ys[3] - ys[0] };
}

/** The upright rectangle inside a slightly tilted one. Those of neighbouring lines do not overlap. */
export function withinTilted(box: Rect, tilt?: Tilt): Rect {
  if (!tilt) return box;
  const [xs, ys] = cornersOf(box, tilt);
  return { x: xs[1], y: ys[1], width: xs[2] - xs[1], height: ys[2] - ys[1] };
}

/** Paints a sprite at `scale` pixels of the film to each of its own. `box` is where the texture lies in the film. */
export function rasterize(sprite: Sprite, scale: number, tilt?: Tilt): { texture: Texture; box: Rect } {
  const box = roundedOut(scaled(tilted(inset(sprite.reach ?? sprite.box, -sprite.bleed), tilt), scale));
  const sides = [box.width, box.height].map((side) => Math.max(1, Math.ceil(side / (sprite.isSmooth ? COARSE : 1))));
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
export function setShadow(context: SKRSContext2D, color: string, blur: number, [across, down]: Vec2 = [0, 0]): void {
  const { a, b } = context.getTransform();
  const scale = Math.hypot(a, b);
  context.shadowColor = color;
  context.shadowBlur = blur * scale;
  context.shadowOffsetX = across * scale;
  context.shadowOffsetY = down * scale;
}

export const isPale = (color: string): boolean => luminance(srgb(color)) > 0.45;

/** Dark behind pale ink, and pale behind dark. */
export const shadowFor = (ink: string): string => (isPale(ink) ? '#0e0804d0' : '#fffcf6d0');

/** Draws type of this size over two shadows: a wide one mutes the background, and a close one keeps thin strokes readable. */
export function paintShadowed(context: SKRSContext2D, color: string | undefined, size: number, draw: () => void): void {
  for (const blur of color ? [0.3, 0.08] : []) {
    setShadow(context, color as string, blur * size, [0, 0.025 * size]);
    draw();
  }
  context.shadowColor = 'transparent';
  draw();
}
