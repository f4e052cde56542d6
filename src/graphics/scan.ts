import type { FrameSize } from '../core/camera.ts';
import { fromSrgb, toSrgb } from '../core/color.ts';
import { InputError } from '../core/errors.ts';
import type { Texture } from '../core/film.ts';
import type { Vec3 } from '../core/vector.ts';
import { decodeExr, exrSize } from '../media/exr.ts';
import { readPictureFile } from '../media/pictures/file.ts';
import { sizeFault } from '../media/pictures/image.ts';
import { SCAN_KEY, scanFilesOf } from '../scene/scan-files.ts';
import { textureOf } from './texture.ts';

const MAX_SIDE = 8192;
/** Larger maps are scaled down to this, since two textures of twice the side would take 700 MB. */
const TEXTURE_SIDE = 4096;
/** For a scan without a map of it. */
const USUAL_ROUGHNESS = 0.5;
/** Means are taken over one texel in so many. A prime, so that it does not fall in step with the rows. */
const MEAN_STRIDE = 7;

/** A scanned surface, as objects/grounds/scan.glsl reads it. */
export interface Scan {
  color: Texture;
  /** The normal to the right and down the picture, and the roughness. */
  relief: Texture;
  /** Linear. */
  meanColor: Vec3;
  meanRoughness: number;
}

const isExr = (path: string): boolean => /\.exr$/i.test(path);

function refuseDamaged(path: string): never {
  throw new InputError(`The map ${path} is damaged and cannot be decoded. Download or save it again.`, SCAN_KEY);
}

async function sizeOf(path: string): Promise<FrameSize> {
  const size = isExr(path) ? await exrSize(path) : await (await readPictureFile(path, SCAN_KEY)).image.metadata();
  if (!size) return refuseDamaged(path);
  const fault = sizeFault(size, MAX_SIDE);
  if (fault) throw new InputError(`The map ${path} ${fault}`, SCAN_KEY);
  return size;
}

/** A map at a size, as 8-bit RGB. A colour map is in sRGB, and any other holds its numbers as they are. */
async function decodeMap(path: string, size: FrameSize, isColor: boolean): Promise<Uint8Array> {
  await sizeOf(path);
  if (isExr(path)) {
    const values = (await decodeExr(path, size)) ?? refuseDamaged(path);
    const levels = Uint8ClampedArray.from(
      { length: 65536 },
      (_, at) => 255 * (isColor ? toSrgb(at / 65535) : at / 65535),
    );
    const bytes = new Uint8Array(values.length);
    for (let at = 0; at < values.length; at++) bytes[at] = levels[values[at]];
    return bytes;
  }
  const { image } = await readPictureFile(path, SCAN_KEY, { ignoreIcc: !isColor });
  const resized = image.removeAlpha().resize(size.width, size.height, { fit: 'fill' });
  return resized
    .toColourspace('srgb')
    .raw()
    .toBuffer()
    .catch(() => refuseDamaged(path));
}

function meanOf(texels: Uint8Array, channel: number, decode = (value: number): number => value): number {
  let [sum, count] = [0, 0];
  for (let at = channel; at < texels.length; at += 4 * MEAN_STRIDE, count++) sum += decode(texels[at] / 255);
  return sum / count;
}

/** Reads a scan's maps, at most `side` texels a side. Any side finds all their faults, and a small one does it soonest. */
export async function loadScan(path: string, side = TEXTURE_SIDE): Promise<Scan> {
  const files = scanFilesOf(path);
  const whole = await sizeOf(files.color);
  const shrink = Math.min(1, side / Math.max(whole.width, whole.height));
  const [width, height] = [whole.width, whole.height].map((length) => Math.max(1, Math.round(length * shrink)));
  const colors = await decodeMap(files.color, { width, height }, true);
  const normals = files.normal && (await decodeMap(files.normal, { width, height }, false));
  const roughnesses = files.roughness && (await decodeMap(files.roughness, { width, height }, false));

  const [color, relief] = [255, 128].map((level) => new Uint8Array(4 * width * height).fill(level));
  for (let from = 0, to = 0; to < color.length; from += 3, to += 4) {
    for (let channel = 0; channel < 3; channel++) color[to + channel] = colors[from + channel];
    relief[to + 2] = roughnesses ? roughnesses[from + 1] : 255 * USUAL_ROUGHNESS;
    if (!normals) continue;
    relief[to] = normals[from];
    relief[to + 1] = files.isDirectX ? normals[from + 1] : 255 - normals[from + 1];
  }
  const layout = { format: 'RGBA8', width, height } as const;
  return {
    color: textureOf(layout, color),
    relief: textureOf(layout, relief),
    meanColor: [meanOf(color, 0, fromSrgb), meanOf(color, 1, fromSrgb), meanOf(color, 2, fromSrgb)],
    meanRoughness: meanOf(relief, 2),
  };
}
