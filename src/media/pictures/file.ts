import { readFile, stat } from 'node:fs/promises';
import type { SharpOptions } from 'sharp';
import { InputError } from '../../core/errors.ts';
import { type OpenImage, openImage, sizeFault } from './image.ts';
import { svgMarkup, svgToDraw, usesCurrentColor, withCurrentColor } from './svg.ts';

export const MAX_PICTURE_SIDE = 16384;
const FORMATS = ['png', 'jpeg', 'webp', 'gif'];

/** Of an animation, `image` is the first frame. */
export interface PictureFile extends OpenImage {
  bytes: Buffer;
  /** It is an SVG that takes a colour from where it is shown. */
  isInked: boolean;
}

/** Checks a picture's format and size from its header. Nothing is decoded yet. `ink` is an SVG's `currentColor`. */
export async function readPictureFile(
  path: string,
  key?: string,
  { ink = 'black', ...options }: SharpOptions & { ink?: string } = {},
): Promise<PictureFile> {
  const refuse = (fault: string): never => {
    throw new InputError(`The picture ${path} ${fault}`, key);
  };
  const bytes = await stat(path)
    .then((entry) => (entry.isFile() ? readFile(path) : null))
    .catch(() => null);
  if (!bytes) return refuse('cannot be read. Check its path.');
  const markup = svgMarkup(bytes);
  if (markup) {
    const isInked = usesCurrentColor(markup);
    return {
      ...(await svgToDraw(isInked ? withCurrentColor(markup, ink) : markup, bytes.length, refuse)),
      bytes,
      isInked,
    };
  }
  const opened = await openImage(bytes, options);
  if (!opened || !FORMATS.includes(opened.header.format)) {
    return refuse('is damaged, or is not a PNG, JPEG, WebP, GIF or SVG. Save it as one of those.');
  }
  const fault = sizeFault(opened.header, MAX_PICTURE_SIDE);
  return fault ? refuse(fault) : { ...opened, bytes, isInked: false };
}

export const damagedPicture = (path: string, key?: string): InputError =>
  new InputError(`The picture ${path} is damaged and cannot be decoded. Save it again.`, key);

/** libvips takes an APNG for its first frame. */
export function isAnimatedPng({ header, bytes }: Pick<PictureFile, 'header' | 'bytes'>): boolean {
  if (header.format !== 'png') return false;
  // Each chunk is its length, its type, its data and a checksum. The count of frames precedes the pixels.
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'acTL' || type === 'IDAT') return type === 'acTL' && bytes.readUInt32BE(at + 8) > 1;
  }
  return false;
}
