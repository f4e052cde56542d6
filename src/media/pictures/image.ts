import type { Metadata, Sharp, SharpOptions } from 'sharp';
import type { FrameSize } from '../../core/camera.ts';

/** What a CSS inch, point or millimetre in an SVG is measured by. */
const CSS_DPI = 96;

export interface OpenImage {
  image: Sharp;
  header: Metadata;
}

/**
 * Reads a picture's header; undefined if libvips cannot. The image decodes to sRGB, by its ICC profile, and is rotated
 * as its EXIF says. It has no file name, so an SVG has no base URL, and librsvg loads nothing that it refers to.
 */
export async function openImage(bytes: Buffer, options?: SharpOptions): Promise<OpenImage | undefined> {
  // Imported here, since it is slow to load and most scenes have no picture.
  const { default: sharp } = await import('sharp');
  try {
    // Many cameras' JPEGs raise warnings. Callers limit the size, with a clearer message.
    const image = sharp(bytes, {
      autoOrient: true,
      density: CSS_DPI,
      failOn: 'error',
      limitInputPixels: false,
      ...options,
    });
    const header = await image.metadata();
    // sharp would convert a 16-bit picture with a profile to Display P3.
    return { image: header.depth === 'ushort' ? image.pipelineColourspace('srgb') : image, header };
  } catch {
    return undefined;
  }
}

export function sizeFault({ width, height }: FrameSize, maxSide: number): string | undefined {
  if (Math.max(width, height) <= maxSide) return undefined;
  return `is ${width}x${height}; the limit is ${maxSide} pixels a side. Scale it down.`;
}
