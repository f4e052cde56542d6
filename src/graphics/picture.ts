import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import type { Sharp } from 'sharp';
import type { FrameSize } from '../core/camera.ts';
import type { Texture } from '../core/film.ts';
import { damagedPicture, readPictureFile } from '../media/pictures/file.ts';
import { inkTexture } from './texture.ts';

const TEXTURE_SIDE = 2048;

/** RGBA, top row first. */
export interface Pixels extends FrameSize {
  data: Uint8Array;
}

/** As `decodePicture`, for a film. */
export async function loadPicture(path: string, key?: string, side?: number): Promise<Texture> {
  return inkTexture(await decodePicture(path, key, side));
}

/** A picture, or the first frame of an animation, with at most `side` pixels a side. Errors carry the scene `key`. */
export async function decodePicture(path: string, key?: string, side = TEXTURE_SIDE): Promise<Canvas> {
  const { image, header } = await readPictureFile(path, key);
  const pixels = await pixelsWithin(image, { width: side, height: side }, header.format === 'svg');
  if (!pixels) throw damagedPicture(path, key);
  return canvasOf(pixels);
}

/** An SVG is drawn to fit the bounds; any other picture is scaled down to them, and never up. Undefined if damaged. */
export function pixelsWithin(image: Sharp, { width, height }: FrameSize, isSvg: boolean): Promise<Pixels | undefined> {
  return image
    .resize(width, height, { fit: 'inside', withoutEnlargement: !isSvg, fastShrinkOnLoad: false })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .then(
      ({ data, info }) => ({ data, width: info.width, height: info.height }),
      () => undefined,
    );
}

export function canvasOf({ data, width, height }: Pixels): Canvas {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  return canvas;
}
