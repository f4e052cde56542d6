import { type Canvas, createCanvas, type ImageData } from '@napi-rs/canvas';
import { InputError } from '../../core/errors.ts';
import { centroid } from '../../core/places.ts';
import { addScaled, dot, normalize, subtract, type Vec3 } from '../../core/vector.ts';
import { decodePicture } from '../picture.ts';

/** A picture to engrave, cropped to its opaque pixels. */
export interface Emblem {
  /** Its alpha is the engraved shape, and its colours are the picture's. */
  canvas: Canvas;
  /** True if it has several colours, which it keeps. Art of one colour takes the die's ink. */
  isColored: boolean;
  /** The distance in pixels from its centre to its furthest opaque pixel. */
  radius: number;
}

const SIDE = 1400;
/** Two colours are distinct if a channel differs by this many levels. */
const COLOR_TOLERANCE = 40;
/** The fraction of the art that must have other colours, so that stray pixels do not count as one. */
const MIN_FRACTION = 0.01;
/** The fraction of the art that must stray from its ink, where those parts are not flat. A fringe has less. */
const MIN_STRAY_FRACTION = 0.05;
/** A picture with no more alpha than this is empty. */
const EMPTY_ALPHA = 8;

/** About so many pixels are enough to judge by. */
const SAMPLES = 90_000;
/** As a fraction of the picture's shorter side. */
const WIDEST_OUTLINE = 0.08;
const NO_BLEND: Vec3 = [0, 0, 0];

const isWhite = (color: Vec3): boolean => Math.min(...color) > 224;
const colorAt = (rgba: Uint8ClampedArray, at: number): Vec3 => [rgba[at], rgba[at + 1], rgba[at + 2]];
const colorDistance = (rgba: Uint8ClampedArray, at: number, [red, green, blue]: Vec3): number =>
  Math.max(Math.abs(rgba[at] - red), Math.abs(rgba[at + 1] - green), Math.abs(rgba[at + 2] - blue));

/** The colours of the flat parts of a picture, commonest first. Antialiased edges are skipped. */
function paletteOf({ data, width }: ImageData): Vec3[] {
  const found: { color: Vec3; count: number }[] = [];
  const row = width * 4;
  for (let at = row + 4; at < data.length - row - 4; at += 4 * 7) {
    const color = colorAt(data, at);
    const isSimilar = (step: number): boolean =>
      data[at + step + 3] > 127 && colorDistance(data, at + step, color) < COLOR_TOLERANCE / 4;
    if (![0, -4, 4, -row, row].every(isSimilar)) continue;
    const known = found.find((one) => colorDistance(data, at, one.color) < COLOR_TOLERANCE);
    if (known) known.count++;
    else found.push({ color, count: 1 });
  }
  const all = found.reduce((sum, { count }) => sum + count, 0);
  const common = found.sort((a, b) => b.count - a.count);
  const rare = common.slice(1).reduce((sum, { count }) => sum + count, 0) < MIN_FRACTION * all;
  const kept = rare ? common.slice(0, 1) : common.filter(({ count }) => count > (MIN_FRACTION * all) / 10);
  return kept.map(({ color }) => color);
}

/** The one opaque colour all round the picture, this many pixels in from its edge, if there is one. */
function borderColorOf({ data, width, height }: ImageData, inset: number): Vec3 | undefined {
  const border = [
    ...Array.from({ length: width }, (_, x) => [x + inset * width, x + (height - 1 - inset) * width]),
    ...Array.from({ length: height }, (_, y) => [y * width + inset, (y + 1) * width - 1 - inset]),
  ].flat();
  const background = colorAt(data, 4 * inset * (width + 1));
  const plain = border.filter(
    (pixel) => data[4 * pixel + 3] > 250 && colorDistance(data, 4 * pixel, background) < COLOR_TOLERANCE / 2,
  );
  return plain.length > 0.9 * border.length ? background : undefined;
}

/** The opaque colour that differs most from this one. */
function farthestFrom({ data }: ImageData, color: Vec3): { color: Vec3; distance: number } {
  let farthest = { color, distance: 0 };
  for (let at = 0; at < data.length; at += 4) {
    const distance = data[at + 3] > 127 ? colorDistance(data, at, color) : 0;
    if (distance > farthest.distance) farthest = { color: colorAt(data, at), distance };
  }
  return farthest;
}

/** Whether the border is the outline of a box with a fill of its own. A white one is taken for the paper's margin. */
function isOutline(image: ImageData, border: Vec3): boolean {
  const fill = borderColorOf(image, Math.ceil(WIDEST_OUTLINE * Math.min(image.width, image.height)));
  return (
    !isWhite(border) && fill !== undefined && colorDistance(Uint8ClampedArray.from(fill), 0, border) >= COLOR_TOLERANCE
  );
}

function backgroundOf(image: ImageData): Vec3 | undefined {
  // The outermost pixels may be antialiased; in pixel art, they may be all the margin that there is.
  const color = borderColorOf(image, 1) ?? borderColorOf(image, 0);
  if (!color || isOutline(image, color)) return undefined;
  // A picture of one colour from edge to edge is a shape, and not a background.
  return farthestFrom(image, color).distance >= COLOR_TOLERANCE ? color : undefined;
}

/**
 * Whether the art is more than one ink, blended with the background at its edges. This finds the colours that have no
 * flat parts, as in pixel art, thin lines and dithering.
 */
function hasStrayColors(image: ImageData, background?: Vec3): boolean {
  const { data } = image;
  const step = 4 * Math.ceil(data.length / 4 / SAMPLES);
  const art: Vec3[] = [];
  for (let at = 0; at < data.length; at += step) {
    if (data[at + 3] > 127 && (!background || colorDistance(data, at, background) >= COLOR_TOLERANCE))
      art.push(colorAt(data, at));
  }
  if (art.length === 0) return false;
  const origin = background ?? centroid(art);
  const towardInk = background ? normalize(subtract(farthestFrom(image, background).color, origin)) : NO_BLEND;
  const strays = art.filter((color) => {
    const offset = subtract(color, origin);
    return addScaled(offset, towardInk, -dot(offset, towardInk)).some((level) => Math.abs(level) >= COLOR_TOLERANCE);
  });
  return strays.length > MIN_STRAY_FRACTION * art.length;
}

/** In black and white art on transparency, the colour that is not the outline's. It stands for holes. */
function holeColorOf({ data }: ImageData, palette: Vec3[]): Vec3 | undefined {
  const black = palette.find((color) => Math.max(...color) < 64);
  const white = palette.find(isWhite);
  if (palette.length !== 2 || !black || !white) return undefined;
  let darkness = 0;
  for (let at = 4; at < data.length; at += 4) {
    if (data[at + 3] > 127 && data[at - 1] <= 127) darkness += data[at + 1] < 128 ? 1 : -1;
  }
  return darkness >= 0 ? white : black;
}

/** Makes a colour transparent. What differs from it by `full` levels stays opaque. */
function keyOut({ data }: ImageData, background: Vec3, full: number): void {
  for (let at = 0; at < data.length; at += 4) data[at + 3] *= Math.min(1, colorDistance(data, at, background) / full);
}

function cropped(image: ImageData): Omit<Emblem, 'isColored'> | undefined {
  const { data, width, height } = image;
  let maxAlpha = 0;
  for (let at = 3; at < data.length; at += 4) maxAlpha = Math.max(maxAlpha, data[at]);
  if (maxAlpha <= EMPTY_ALPHA) return undefined;
  // Art that is faint all over is made opaque.
  for (let at = 3; at < data.length; at += 4) data[at] *= 255 / maxAlpha;
  const rows: [y: number, left: number, right: number][] = [];
  for (let y = 0; y < height; y++) {
    let [left, right] = [0, width];
    while (left < right && data[4 * (y * width + left) + 3] < 128) left++;
    while (right > left && data[4 * (y * width + right - 1) + 3] < 128) right--;
    if (left < right) rows.push([y, left, right]);
  }
  const [left, right] = [Math.min(...rows.map((row) => row[1])) - 1, Math.max(...rows.map((row) => row[2])) + 1];
  const [top, bottom] = [rows[0][0] - 1, rows[rows.length - 1][0] + 2];
  const canvas = createCanvas(right - left, bottom - top);
  canvas.getContext('2d').putImageData(image, -left, -top);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const radius = Math.max(...rows.map(([row, from, to]) => Math.hypot(Math.max(x - from, to - x), row + 0.5 - y)));
  return { canvas, radius };
}

/** A plain background is not engraved, and neither are white holes in a black shape. Undefined for an empty picture. */
export function emblemOf(picture: Canvas): Emblem | undefined {
  const image = picture.getContext('2d').getImageData(0, 0, picture.width, picture.height);
  const palette = paletteOf(image);
  const background = backgroundOf(image) ?? holeColorOf(image, palette);
  const contrasts = palette
    .map((color) => (background ? colorDistance(Uint8ClampedArray.from(color), 0, background) : 255))
    .filter((distance) => distance >= COLOR_TOLERANCE);
  const hasStrays = contrasts.length < 2 && hasStrayColors(image, background);
  if (background) keyOut(image, background, hasStrays ? 2 * COLOR_TOLERANCE : Math.min(255, ...contrasts));
  const emblem = cropped(image);
  return emblem && { ...emblem, isColored: hasStrays || contrasts.length > 1 };
}

export async function loadEmblem(path: string, key: string): Promise<Emblem> {
  const emblem = emblemOf(await decodePicture(path, key, SIDE));
  if (emblem) return emblem;
  throw new InputError(`The picture ${path} is empty. Draw on it, or use "" for a blank face.`, key);
}
