import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FrameSize } from '../../core/camera.ts';
import { writeAtomic } from '../../machine/atomic-write.ts';
import { inScratchFolder, rethrowScratchError } from '../../machine/scratch.ts';
import { fileUrl, startFfmpeg } from '../ffmpeg.ts';
import { pipeToFfmpeg } from '../raw-video.ts';
import { type Clip, type Exporter, pixelsDrawn, type Sizing } from './exporter.ts';
import { squeeze } from './squeeze.ts';

/** Browsers slow down a GIF that is any faster. */
const MAX_FPS = 50;
/** What chats take. A GIF of the usual size is held to it; another size was chosen on purpose. */
const CHAT_BYTES = 9.9e6;
const USUAL_SIDE = 1080;
/** Bytes for each pixel that is drawn: with grain, and without it at the shortest side worth having. */
const GRAINY_BYTES = 0.9;
const LEAST_BYTES = 0.15;
const LEAST_SIDE = 160;
const PALETTE_BYTES = 2000;
const MOST_EFFORT = 12;

/** A GIF has no coarser quantiser, so it shrinks. Its bytes fall a little more slowly than its area. */
const scaleAt = (effort: number): number => 2 ** (-effort / 1.8);
const scaled = ({ width, height }: FrameSize, scale: number): FrameSize => ({
  width: Math.ceil(width * scale),
  height: Math.ceil(height * scale),
});

/** Encodes a looping GIF. The frames are buffered on disk until the palette is known, since ffmpeg would keep them all in memory. */
function encodeGif(out: string, clip: Clip): Promise<void> {
  return inScratchFolder(async (scratch) => {
    const [buffered, palette] = ['pictures.nut', 'palette.nut'].map((name) => fileUrl(join(scratch, name)));
    const rate = clip.fps / clip.hold > MAX_FPS ? `fps=${MAX_FPS}` : 'null';
    await pipeToFfmpeg(clip, 'rgba', [
      ...['-vf', rate, '-c:v', 'ffvhuff', buffered],
      ...['-vf', `palettegen=reserve_transparent=${Number(clip.alpha)}`, '-c:v', 'png', palette],
    ]).catch(rethrowScratchError);
    async function paint(path: string, scale: number): Promise<void> {
      const { width, height } = scaled(clip, scale);
      const shrink = scale < 1 ? `scale=${width}:${height}:flags=area` : 'null';
      // An ordered dither is stable from one drawing to the next; error diffusion would shimmer.
      const graph = `[0]${shrink}[shrunk];[shrunk][1]paletteuse=dither=bayer:bayer_scale=4`;
      const args = ['-i', buffered, '-i', palette, '-lavfi', graph, '-loop', '0', '-f', 'gif', 'pipe:1'];
      // Through a pipe, so that its progress can be seen.
      const ffmpeg = startFfmpeg('Encoding the GIF', args);
      await Promise.all([pipeline(ffmpeg.output, createWriteStream(path)), ffmpeg.finished]).finally(ffmpeg.kill);
    }
    await paint(out, 1);
    const { maxBytes = Infinity } = clip;
    const effort = await squeeze(out, maxBytes, MOST_EFFORT, (part, tried) => paint(part, scaleAt(tried)));
    if (effort === 0) return;
    const { width, height } = scaled(clip, scaleAt(effort));
    clip.warn?.(
      `The GIF is ${width}x${height}, to fit ${maxBytes / 1e6} MB. For a larger one, give a higher --max-mb.`,
    );
  });
}

const sizing: Sizing = {
  usualLimit: ({ width, height }) => (Math.min(width, height) === USUAL_SIDE ? CHAT_BYTES : undefined),
  leastBytes: (shape) =>
    PALETTE_BYTES +
    LEAST_BYTES * pixelsDrawn(shape) * Math.min(1, LEAST_SIDE / Math.min(shape.width, shape.height)) ** 2,
  // Any grain at all changes every pixel of every drawing.
  grainWithin: (bytes, shape) => Number(bytes >= GRAINY_BYTES * pixelsDrawn(shape)),
};

export const gifExporter: Exporter = {
  holds: { pictures: true, sound: false, alpha: true, oddSides: true },
  sizing,
  encoders: () => ['gif', 'ffvhuff', 'png'],
  write: (path, clip) => writeAtomic(path, (part) => encodeGif(part, clip)),
};
