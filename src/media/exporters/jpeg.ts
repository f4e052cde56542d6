import { readFileSync } from 'node:fs';
import { layOver } from '../../core/lay-over.ts';
import { writeFileAtomic } from '../../machine/atomic-write.ts';
import type { Exporter } from './exporter.ts';

const QUALITY = 92;
/** What shows through a transparent picture. */
const BACKGROUND = Buffer.from([58, 58, 62, 255]);

/** A comment segment, by which our JPEG files are told from a user's. It is the same in all of them. */
const SIGNATURE = Buffer.from('\xff\xfe\0\x0adicereel', 'latin1');

/** The JFIF segment must stay first. */
const afterJfif = (jpeg: Buffer): number => 4 + jpeg.readUInt16BE(4);

const signed = (jpeg: Buffer): Buffer =>
  Buffer.concat([jpeg.subarray(0, afterJfif(jpeg)), SIGNATURE, jpeg.subarray(afterJfif(jpeg))]);

export function isOurJpeg(path: string): boolean {
  try {
    const jpeg = readFileSync(path);
    return jpeg.indexOf(SIGNATURE) === afterJfif(jpeg);
  } catch {
    return false;
  }
}

/** For a clip of one picture. */
export const jpegExporter: Exporter = {
  holds: { pictures: true, sound: false, alpha: false, oddSides: true },
  encoders: () => [],
  async write(path, { width, height, alpha, pictures }) {
    const { createCanvas, ImageData } = await import('@napi-rs/canvas');
    const canvas = createCanvas(width, height);
    for await (const rgba of pictures('rgba')) {
      const opaque = alpha ? layOver(rgba, Buffer.alloc(rgba.length, BACKGROUND), 1) : rgba;
      canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(opaque), width, height), 0, 0);
      await writeFileAtomic(path, signed(await canvas.encode('jpeg', QUALITY)));
    }
  },
};
