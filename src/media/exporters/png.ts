import type { PNG } from 'pngjs';
import type { FrameSize } from '../../core/camera.ts';
import { writeFileAtomic } from '../../machine/atomic-write.ts';
import type { Exporter } from './exporter.ts';

const AVERAGE_FILTER = 3;

export async function encodePng({ width, height }: FrameSize, rgba: Uint8Array): Promise<Buffer> {
  const { sync } = (await import('pngjs')).PNG;
  const data = Buffer.from(rgba.buffer, rgba.byteOffset, rgba.length);
  // Trying every filter on each row, as is the default, takes five times as long and gains nothing on grain.
  return sync.write({ width, height, data } as PNG, { filterType: AVERAGE_FILTER });
}

/** For a clip of one picture. */
export const pngExporter: Exporter = {
  holds: { pictures: true, sound: false, alpha: true, oddSides: true },
  encoders: () => [],
  async write(path, clip) {
    for await (const rgba of clip.pictures('rgba')) await writeFileAtomic(path, await encodePng(clip, rgba));
  },
};
