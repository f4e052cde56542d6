import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import type { Texture } from '../../core/film.ts';
import { NUMERAL_DISTANCE_RANGE } from '../../core/shader-constants.ts';
import { clamp } from '../../core/vector.ts';
import type { DieType } from '../../dice/solid.ts';
import { inkTexture, textureOf } from '../texture.ts';
import { distanceField, SUPERSAMPLING } from './distance-field.ts';
import { type Emblems, type Lettering, letteringOf, type NumeralStyle } from './lettering.ts';

/** Texels across a cell. Art has finer lines than a numeral has. */
const CELL_SIDES = { numerals: 256, art: 512 };
/** Texels by which a picture's colours are dilated past its edge, so that none of the die's ink shows round it. */
const BLEED = 4;

/** A numeral in its cell, in texels from the top left. */
interface PlacedNumeral extends Lettering {
  x: number;
  y: number;
}

interface AtlasLayout {
  cell: number;
  width: number;
  height: number;
  faces: { placed: PlacedNumeral[]; left: number; top: number }[];
}

function layOut(type: DieType, style: NumeralStyle, emblems?: Emblems): AtlasLayout {
  const cell = type.sides.some(({ art, symbol }) => art || symbol) ? CELL_SIDES.art : CELL_SIDES.numerals;
  const texels = cell / 2 / Math.max(...type.solid.outline.map(([x, y]) => Math.hypot(x, y)));
  const all = letteringOf(type, style, emblems).map((one) => ({
    ...one,
    x: cell / 2 + one.center[0] * texels,
    y: cell / 2 - one.center[1] * texels,
    height: one.height * texels,
  }));
  const columns = Math.ceil(Math.sqrt(type.marks.length));
  const faces = [...new Set(all.map(({ face }) => face))].map((face) => ({
    placed: all.filter((one) => one.face === face),
    left: (face % columns) * cell,
    top: Math.floor(face / columns) * cell,
  }));
  return { cell, width: columns * cell, height: Math.ceil(type.marks.length / columns) * cell, faces };
}

function drawAt(context: SKRSContext2D, one: PlacedNumeral, left: number, top: number, zoom: number): void {
  context.setTransform(zoom, 0, 0, zoom, (one.x - left) * zoom, (one.y - top) * zoom);
  context.rotate(-one.turn);
  context.scale(one.height, one.height);
  one.numeral.draw(context);
}

/**
 * A die's lettering: ceil(sqrt(faces)) columns of cells, each centred on its face's origin and out to its furthest
 * corner. Red is the signed distance to the edge (0.5 on it, more inside); green and blue are its direction, y up.
 */
export function numeralAtlas(type: DieType, style: NumeralStyle = {}, emblems?: Emblems): Texture {
  const { cell, width, height, faces } = layOut(type, style, emblems);
  const atlas = Buffer.alloc(width * height * 4, Buffer.from([0, 128, 128, 255]));
  for (const { placed, left, top } of faces) {
    const { rgba, box } = faceField(placed, cell);
    const corner = (top + box.y) * width + left + box.x;
    for (let y = 0; y < box.height; y++) {
      atlas.set(rgba.subarray(y * box.width * 4, (y + 1) * box.width * 4), (corner + y * width) * 4);
    }
  }
  return textureOf({ format: 'RGBA8', width, height }, atlas);
}

/** The colours of a die's pictures, laid out as `numeralAtlas` is. The die's ink shows where it is transparent. */
export function inkAtlas(type: DieType, style: NumeralStyle, emblems: Emblems): Texture {
  const { cell, width, height, faces } = layOut(type, style, emblems);
  const atlas = createCanvas(width, height);
  for (const { placed, left, top } of faces) {
    const colored = placed.filter(({ emblem }) => emblem?.isColored);
    if (colored.length === 0) continue;
    const context = createCanvas(cell, cell).getContext('2d');
    for (const one of colored) drawAt(context, one, 0, 0, 1);
    context.resetTransform();
    context.globalCompositeOperation = 'destination-over';
    for (let step = 0; step < BLEED; step++) {
      for (const [x, y] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ])
        context.drawImage(context.canvas, x, y);
    }
    atlas.getContext('2d').drawImage(context.canvas, left, top);
  }
  return inkTexture(atlas);
}

/** Encodes the distance field of one face's numerals, within their bounding box. */
function faceField(placed: PlacedNumeral[], cell: number): { rgba: Uint8ClampedArray; box: Rect } {
  const dilation = Math.min(...placed.map((one) => one.dilation * one.height));
  const xs: number[] = [];
  const ys: number[] = [];
  for (const { numeral, x, y, turn, height } of placed) {
    const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
    const margin = NUMERAL_DISTANCE_RANGE * cell + Math.max(0, dilation) + 0.1 * height;
    const extentX = (numeral.halfWidth * cos + numeral.halfHeight * sin) * height + margin;
    const extentY = (numeral.halfWidth * sin + numeral.halfHeight * cos) * height + margin;
    xs.push(x - extentX, x + extentX);
    ys.push(y - extentY, y + extentY);
  }
  const [left, top] = [xs, ys].map((all) => clamp(Math.floor(Math.min(...all)), 0, cell - 1));
  const width = clamp(Math.ceil(Math.max(...xs)), left + 1, cell) - left;
  const height = clamp(Math.ceil(Math.max(...ys)), top + 1, cell) - top;

  const context = createCanvas(width * SUPERSAMPLING, height * SUPERSAMPLING).getContext('2d');
  for (const one of placed) drawAt(context, one, left, top, SUPERSAMPLING);
  const field = distanceField(
    context.getImageData(0, 0, width * SUPERSAMPLING, height * SUPERSAMPLING).data,
    width,
    height,
  );
  return {
    rgba: encode(field, width, height, dilation, NUMERAL_DISTANCE_RANGE * cell),
    box: { x: left, y: top, width, height },
  };
}

function encode(
  field: Float32Array,
  width: number,
  height: number,
  dilation: number,
  range: number,
): Uint8ClampedArray {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    const up = y > 0 ? -width : 0;
    const down = y < height - 1 ? width : 0;
    for (let x = 0; x < width; x++, at++) {
      const distance = field[at] + dilation;
      const west = x > 0 ? at - 1 : at;
      const east = x < width - 1 ? at + 1 : at;
      // Sobel's kernel. On a stroke's medial axis the two sides cancel, and the direction fades instead of flipping.
      const rising = field[east + up] - field[west + down];
      const falling = field[east + down] - field[west + up];
      const dx = rising + falling + 2 * (field[east] - field[west]);
      const dy = rising - falling + 2 * (field[at + up] - field[at + down]);
      const unit = distance < -range ? 0 : 127 / Math.max(4, Math.sqrt(dx * dx + dy * dy));
      rgba[at * 4] = 127.5 + (127.5 * distance) / range;
      rgba[at * 4 + 1] = 128 + dx * unit;
      rgba[at * 4 + 2] = 128 + dy * unit;
      rgba[at * 4 + 3] = 255;
    }
  }
  return rgba;
}
