import { readFile } from 'node:fs/promises';
import type { FrameSize } from '../../core/camera.ts';
import { damagedPicture, isAnimatedPng, MAX_PICTURE_SIDE, readPictureFile } from '../pictures/file.ts';
import { type OpenImage, openImage } from '../pictures/image.ts';
import { svgMarkup } from '../pictures/svg.ts';

/** A still picture as footage. It is read as every other picture is, since ffmpeg applies no ICC profile. */
export interface PictureFootage extends FrameSize {
  /** Some of it can be seen through. */
  hasAlpha: boolean;
  tracks: string[];
  timing: undefined;
  input?: undefined;
  /** RGBA, cropped to fill a size. */
  pixelsFor(size: FrameSize): Promise<Buffer>;
}

const KEY = 'over.clip';
/** JPEG, PNG, GIF, WebP and TIFF. */
const SIGNATURE = /^(\xff\xd8|\x89PNG|GIF8|RIFF.{4}WEBP|II\*|MM.\*)/s;
/** Many JPEGs end to end are a video. A photo may have a few: a preview, a depth map or a gain map. */
const JPEG_JOINT = '\xff\xd9\xff\xd8';
const MOST_JPEGS = 4;

async function openStill(path: string, head: string): Promise<OpenImage | undefined> {
  if (!SIGNATURE.test(head)) return svgMarkup(Buffer.from(head, 'latin1')) ? readPictureFile(path, KEY) : undefined;
  const bytes = await readFile(path);
  const opened = await openImage(bytes);
  if (!opened) throw damagedPicture(path, KEY);
  const { format, pages = 1, width, height } = opened.header;
  const moves =
    format === 'jpeg'
      ? bytes.toString('latin1', 0, 2 ** 26).split(JPEG_JOINT).length > MOST_JPEGS
      : format !== 'tiff' && (pages > 1 || isAnimatedPng({ ...opened, bytes }));
  return moves || Math.max(width, height) > MAX_PICTURE_SIDE ? undefined : opened;
}

/** Undefined for a file that is left to ffmpeg, to decode or to refuse. */
export async function pictureFootage(path: string, head: string): Promise<PictureFootage | undefined> {
  const still = await openStill(path, head);
  if (!still) return undefined;
  const { image, header } = still;
  const pixelsFor = ({ width, height }: FrameSize, fit: 'cover' | 'fill' = 'cover'): Promise<Buffer> =>
    image
      .clone()
      .resize(width, height, { fit, fastShrinkOnLoad: false })
      .ensureAlpha()
      .raw()
      .toBuffer()
      .catch(() => Promise.reject(damagedPicture(path, KEY)));
  const sample = await pixelsFor({ width: 128, height: 128 }, 'fill');
  const hasAlpha = sample.some((level, at) => at % 4 === 3 && level < 255);
  return { ...header.autoOrient, hasAlpha, tracks: [], timing: undefined, pixelsFor };
}
