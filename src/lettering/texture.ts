import type { Canvas } from '@napi-rs/canvas';
import { PNG } from 'pngjs';
import type { Texture } from '../core/film.ts';

export function toTexture(canvas: Canvas): Texture {
  return { width: canvas.width, height: canvas.height, png: canvas.toBuffer('image/png').toString('base64') };
}

/** For RGBA that is mostly flat: unfiltered and lightly packed, it is several times quicker than the canvas's encoder. */
export function dataTexture(data: Buffer, width: number, height: number): Texture {
  const png = PNG.sync.write({ width, height, data } as PNG, { filterType: 0, deflateLevel: 1, deflateStrategy: 0 });
  return { width, height, png: png.toString('base64') };
}

/** The same for a canvas that is mostly clear. */
export function inkTexture(canvas: Canvas): Texture {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return dataTexture(Buffer.from(data.buffer, data.byteOffset, data.length), canvas.width, canvas.height);
}
