import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { writeAtomic } from '../../machine/atomic-write.ts';
import { inScratchFolder, rethrowScratchError } from '../../machine/scratch.ts';
import { fileUrl, startFfmpeg } from '../ffmpeg.ts';
import { pipeToFfmpeg } from '../raw-video.ts';
import type { Clip, Exporter } from './exporter.ts';

/** Browsers slow down a GIF that is any faster. */
const MAX_FPS = 50;

/** Encodes a looping GIF. The frames are buffered on disk until the palette is known, since ffmpeg would keep them all in memory. */
function encodeGif(out: string, clip: Clip): Promise<void> {
  return inScratchFolder(async (scratch) => {
    const [buffered, palette] = ['pictures.nut', 'palette.nut'].map((name) => fileUrl(join(scratch, name)));
    const rate = clip.fps / clip.hold > MAX_FPS ? `fps=${MAX_FPS}` : 'null';
    await pipeToFfmpeg(clip, 'rgba', [
      ...['-vf', rate, '-c:v', 'ffvhuff', buffered],
      ...['-vf', `palettegen=reserve_transparent=${Number(clip.alpha)}`, '-c:v', 'png', palette],
    ]).catch(rethrowScratchError);
    // An ordered dither is stable from one drawing to the next; error diffusion would shimmer.
    const paint = ['-lavfi', 'paletteuse=dither=bayer:bayer_scale=4'];
    const args = ['-i', buffered, '-i', palette, ...paint, '-loop', '0', '-f', 'gif', 'pipe:1'];
    // Through a pipe, so that its progress can be seen.
    const ffmpeg = startFfmpeg('Encoding the GIF', args);
    await Promise.all([pipeline(ffmpeg.output, createWriteStream(out)), ffmpeg.finished]).finally(ffmpeg.kill);
  });
}

export const gifExporter: Exporter = {
  holds: { pictures: true, sound: false, alpha: true, oddSides: true },
  encoders: () => ['gif', 'ffvhuff', 'png'],
  write: (path, clip) => writeAtomic(path, (part) => encodeGif(part, clip)),
};
