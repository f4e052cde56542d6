import type { FrameSize } from './camera.ts';

/** BT.709's luma weights of red and blue. */
const KR = 0.2126;
const KB = 0.0722;
/** The RGB to Y'CbCr coefficients for limited range, in 16.16 fixed point. */
const [YR, YG, YB] = [KR, 1 - KR - KB, KB].map((weight) => Math.round((weight * 219 * 65536) / 255));
const [UR, VB] = [KR / (1 - KB), KB / (1 - KR)].map((weight) => Math.round((weight * 112 * 65536) / 255));
const HALF = Math.round((112 * 65536) / 255);

/** Chroma is subsampled 2x2, so an odd last row or column is left out. */
export const evenSize = ({ width, height }: FrameSize): FrameSize => ({ width: width & ~1, height: height & ~1 });

const luma = (pixel: number): number =>
  (YR * (pixel & 255) + YG * ((pixel >> 8) & 255) + YB * ((pixel >> 16) & 255) + (33 << 15)) >> 16;

/** RGBA as the three planes of yuv420p. It uses only integer arithmetic, so Chrome and Node give the same bytes. */
export function toYuv420(size: FrameSize, rgba: Uint8Array, into?: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const { width, height } = evenSize(size);
  const area = width * height;
  const planes = into?.length === 1.5 * area ? into : new Uint8Array(1.5 * area);
  const aligned = rgba.byteOffset % 4 === 0 ? rgba : new Uint8Array(rgba);
  const pixels = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
  for (let y = 0; y < height; y += 2) convertRows(pixels, y * size.width, size.width, planes, y, width, area);
  return planes;
}

/** Converts two rows. It is a separate function so that the engine optimises it within the first picture. */
function convertRows(
  pixels: Int32Array,
  from: number,
  stride: number,
  planes: Uint8Array,
  y: number,
  width: number,
  area: number,
): void {
  for (let x = 0, top = y * width, u = area + (top >> 2), v = u + (area >> 2); x < width; x += 2) {
    const a = pixels[from + x];
    const b = pixels[from + x + 1];
    const c = pixels[from + stride + x];
    const d = pixels[from + stride + x + 1];
    planes[top + x] = luma(a);
    planes[top + x + 1] = luma(b);
    planes[top + width + x] = luma(c);
    planes[top + width + x + 1] = luma(d);
    const redAndBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
    const green = ((a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) >> 8;
    const red = (redAndBlue & 0xffff) - green;
    const blue = (redAndBlue >> 16) - green;
    planes[u++] = (HALF * blue - UR * red + (257 << 17)) >> 18;
    planes[v++] = (HALF * red - VB * blue + (257 << 17)) >> 18;
  }
}
