import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import { InputError } from '../core/errors.ts';
import type { Texture } from '../core/film.ts';
import { readPictureFile } from './picture-file.ts';
import { inkTexture } from './texture.ts';

const TEXTURE_SIDE = 2048;

/** As `decodePicture`, for a film. */
export async function loadPicture(path: string, key?: string, side?: number): Promise<Texture> {
  return inkTexture(await decodePicture(path, key, side));
}

/**
 * An SVG is drawn with its longer side `side` pixels long; any other picture is scaled down to that, and never up.
 * Errors carry the scene `key`.
 */
export async function decodePicture(path: string, key?: string, side = TEXTURE_SIDE): Promise<Canvas> {
  const { image, isSvg } = await readPictureFile(path, key);
  const { data, info } = await image
    .resize(side, side, { fit: 'inside', withoutEnlargement: !isSvg, fastShrinkOnLoad: false })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => {
      throw new InputError(`The picture ${path} is damaged and cannot be decoded. Save it again.`, key);
    });
  const canvas = createCanvas(info.width, info.height);
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(data), info.width), 0, 0);
  return canvas;
}
