import { readFile, stat } from 'node:fs/promises';
import type { Sharp, SharpOptions } from 'sharp';
import { InputError } from '../core/errors.ts';
import { openImage, sizeFault } from './image.ts';
import { svgMarkup, svgToDraw } from './svg.ts';

const MAX_SIDE = 16384;
const FORMATS = ['png', 'jpeg', 'webp', 'gif'];

/** Checks a picture's format and size from its header. Nothing is decoded yet. */
export async function readPictureFile(
  path: string,
  key?: string,
  options?: SharpOptions,
): Promise<{ image: Sharp; isSvg: boolean }> {
  const refuse = (fault: string): never => {
    throw new InputError(`The picture ${path} ${fault}`, key);
  };
  const bytes = await stat(path)
    .then((entry) => (entry.isFile() ? readFile(path) : null))
    .catch(() => null);
  if (!bytes) return refuse('cannot be read. Check its path.');
  const markup = svgMarkup(bytes);
  if (markup) return { image: await svgToDraw(markup, bytes.length, refuse), isSvg: true };
  const opened = await openImage(bytes, options);
  if (!opened || !FORMATS.includes(opened.header.format)) {
    return refuse('is damaged, or is not a PNG, JPEG, WebP, GIF or SVG. Save it as one of those.');
  }
  const { image, header } = opened;
  if (header.format === 'gif' && header.pages !== 1) refuse('is an animated GIF. Save one frame of it as a PNG.');
  const fault = sizeFault(header, MAX_SIDE);
  return fault ? refuse(fault) : { image, isSvg: false };
}
