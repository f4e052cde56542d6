import { basename } from 'node:path';
import type { FrameSize, Rect } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { damagedPicture, isAnimatedPng, type PictureFile, readPictureFile } from '../../media/pictures/file.ts';
import { openImage } from '../../media/pictures/image.ts';
import { canvasOf, pixelsWithin } from '../picture.ts';
import type { Sprite } from './sprite.ts';

/** A logo or an overlay's picture. An animated GIF or WebP plays. */
export interface OverlayPicture extends FrameSize, Pick<PictureFile, 'isInked'> {
  spriteIn(box: Rect): Sprite;
}

/** All the frames are held at once, in four bytes a pixel. */
const MAX_PIXELS = 200e6;
const MEASURED = { width: 600, height: 600 };
/** In milliseconds. Browsers show a frame that asks for the shortest delay or less for the usual one. */
const DELAY = { shortest: 10, usual: 100 };

/** The frame that a browser shows after so many seconds. */
function frameAt(seconds: number, { delay = [], loop = 0 }: PictureFile['header']): number {
  const delays = delay.map((own) => (own > DELAY.shortest ? own : DELAY.usual));
  const length = delays.reduce((sum, own) => sum + own, 0);
  const elapsed = Math.round(1000 * seconds);
  if (loop > 0 && elapsed >= loop * length) return delays.length - 1;
  let left = elapsed % length;
  let frame = 0;
  while (left >= delays[frame]) left -= delays[frame++];
  return frame;
}

/** Its size is that which fits `bounds`, in layout pixels. `ink` is an SVG's `currentColor`. */
export async function loadOverlayPicture(
  path: string,
  key: string,
  { bounds, scale, ink }: { bounds: FrameSize; scale: number; ink: string },
): Promise<OverlayPicture> {
  const file = await readPictureFile(path, key, { ink });
  const { header, isInked } = file;
  if (isAnimatedPng(file))
    throw new InputError(`The picture ${path} is an animated PNG, which cannot play. Save it as a WebP or a GIF.`, key);
  const isSvg = header.format === 'svg';
  // The header rounds an SVG's size, which may be only a few units.
  const { width, height } = (isSvg && (await pixelsWithin(file.image.clone(), MEASURED, true))) || header.autoOrient;
  const factor = Math.min(bounds.width / width, bounds.height / height);
  const size = { width: factor * width, height: factor * height };
  const drawn = { width: Math.ceil(size.width * scale), height: Math.ceil(size.height * scale) };
  const count = header.pages ?? 1;
  if (count * Math.min(width * height, drawn.width * drawn.height) > MAX_PIXELS)
    throw new InputError(`The picture ${path} has ${count} frames, too many at this size. Shorten it.`, key);
  const image = count > 1 ? (await openImage(file.bytes, { animated: true }))?.image : file.image;
  // An animation's frames lie one under another.
  const strip = image && (await pixelsWithin(image, drawn, isSvg));
  if (!strip) throw damagedPicture(path, key);
  const bytes = strip.data.length / count;

  const spriteIn = (box: Rect): Sprite => {
    const frames = Array.from({ length: count }, (_, frame): Sprite => {
      const data = strip.data.subarray(frame * bytes, (frame + 1) * bytes);
      const paint: Sprite['paint'] = (context) => {
        context.imageSmoothingQuality = 'high';
        const canvas = canvasOf({ data, width: strip.width, height: strip.height / count });
        context.drawImage(canvas, box.x, box.y, box.width, box.height);
      };
      return { box, bleed: 1, image: basename(path), key, paint };
    });
    return count > 1 ? { ...frames[0], after: (seconds) => frames[frameAt(seconds, header)] } : frames[0];
  };
  return { ...size, isInked, spriteIn };
}
