import type { FrameSize } from '../core/camera.ts';
import { FfmpegRefusal, readFfmpeg, source } from './ffmpeg.ts';
import { probe } from './probe.ts';

/** One picture, whatever its name holds. A damaged block is an error, where by default it is left black. */
const AS_EXR = ['-f', 'image2', '-pattern_type', 'none', '-c:v', 'exr', '-err_detect', 'explode', '-xerror'];

const unlessRefused = (error: unknown): undefined => {
  if (!(error instanceof FfmpegRefusal)) throw error;
};

/** Undefined if it is damaged. */
export const exrSize = (path: string): Promise<FrameSize | undefined> =>
  probe(path, AS_EXR).then(({ video }) => (video?.width ? video : undefined), unlessRefused);

/** Its linear values from 0 to 1, scaled to a size, as 16-bit RGB; undefined if it is damaged. */
export async function decodeExr(path: string, { width, height }: FrameSize): Promise<Uint16Array | undefined> {
  const scaled = ['-vf', `scale=${width}:${height}:flags=area+accurate_rnd+full_chroma_int`, '-pix_fmt', 'rgb48le'];
  const args = [...AS_EXR, ...source(path), ...scaled, '-f', 'rawvideo', 'pipe:1'];
  const { bytes, log } = (await readFfmpeg(`Reading ${path}`, args).catch(unlessRefused)) ?? {};
  if (log || bytes?.length !== width * height * 6) return undefined;
  return new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
}
