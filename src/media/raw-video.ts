import type { FrameSize } from '../core/camera.ts';
import type { Film } from '../core/film.ts';
import { type PixelFormat, pixelConverter, sizeIn } from '../core/pixels.ts';
import { startFfmpeg } from './ffmpeg.ts';

/**
 * Pictures in whichever format their reader asks for, so that only an exporter knows what suits it. It is read once,
 * and the next picture is made only when the last has been taken.
 */
export type PictureSource = (format: PixelFormat) => AsyncIterable<Uint8Array>;

/** Pictures, each shown for `hold` frames. */
export interface RawVideo extends Pick<Film, 'width' | 'height' | 'fps' | 'hold' | 'frames'> {
  alpha: boolean;
  pictures: PictureSource;
}

/** With the default flags, or with the tags but not the matrix, colours shift visibly. */
export const SCALE_FLAGS = 'accurate_rnd+full_chroma_int';

/** The rate as a fraction for ffmpeg. 29.97 means 30000/1001, as it does in every editor. */
export function frameRate(fps: number, hold = 1): string {
  const whole = Math.round(fps * 1.001);
  const isNtsc = whole % 6 === 0 && Math.abs(whole / 1.001 - fps) < 0.005;
  return isNtsc ? `${whole * 1000}/${1001 * hold}` : `${Math.round(fps * 1000)}/${1000 * hold}`;
}

/** A source of pictures that are already RGBA, which converts them in this process. */
export function fromRgba(size: FrameSize, pictures: AsyncIterable<Uint8Array> | Uint8Array[]): PictureSource {
  return async function* (format) {
    const convert = pixelConverter();
    for await (const rgba of pictures) yield convert(format, size, rgba);
  };
}

/** Begins the first picture now, so that it is drawn while `work` does whatever must come before reading the source. */
export async function withHeadStart<T>(
  source: PictureSource,
  format: PixelFormat,
  work: (source: PictureSource) => Promise<T>,
): Promise<T> {
  const pictures = source(format)[Symbol.asyncIterator]();
  const first = pictures.next();
  // A failure shows when the picture is read.
  first.catch(() => {});
  try {
    return await work(async function* () {
      for (let next = await first; !next.done; next = await pictures.next()) yield next.value;
    });
  } finally {
    await pictures.return?.();
  }
}

/** Runs ffmpeg with the pictures, in this format, as its first input. */
export async function pipeToFfmpeg(video: RawVideo, format: PixelFormat, args: string[]): Promise<void> {
  const { width, height } = sizeIn(format, video);
  const input = ['-f', 'rawvideo', '-pix_fmt', format, '-s', `${width}x${height}`];
  const rate = ['-framerate', frameRate(video.fps, video.hold)];
  const ffmpeg = startFfmpeg('Encoding the clip', [...input, ...rate, '-i', 'pipe:0', ...args]);
  try {
    for await (const pixels of video.pictures(format)) {
      const broken = await new Promise((written) => ffmpeg.input.write(pixels, written));
      if (broken) break;
    }
    ffmpeg.input.end();
    await ffmpeg.finished;
  } finally {
    ffmpeg.kill();
    await ffmpeg.finished.catch(() => {});
  }
}
