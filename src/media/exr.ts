import { readFile } from 'node:fs/promises';
import type { FrameSize } from '../core/camera.ts';
import { FfmpegRefusal, readFfmpeg, source } from './ffmpeg.ts';

const MAGIC = 20000630;
const TILED_FLAG = 0x200;
/** One picture, whatever its name holds. */
const AS_EXR = ['-f', 'image2', '-pattern_type', 'none', '-c:v', 'exr'];

/** The header is a list of name, type, length and value. A table of the blocks' offsets runs from it to the first block. */
function sizeIfWhole(bytes: Buffer): FrameSize | undefined {
  if (bytes.readInt32LE(0) !== MAGIC) return undefined;
  let size: FrameSize | undefined;
  let at = 8;
  while (bytes.readUInt8(at) !== 0) {
    const nameEnd = bytes.indexOf(0, at);
    const value = bytes.indexOf(0, nameEnd + 1) + 5;
    if (nameEnd < 0 || value < at) return undefined;
    if (bytes.toString('latin1', at, nameEnd) === 'displayWindow') {
      const [left, top, right, bottom] = [0, 4, 8, 12].map((offset) => bytes.readInt32LE(value + offset));
      size = { width: right - left + 1, height: bottom - top + 1 };
    }
    at = value + bytes.readUInt32LE(value - 4);
  }
  const blockHeader = bytes.readInt32LE(4) & TILED_FLAG ? 20 : 8;
  for (let entry = at + 1, first = bytes.length; entry < first; entry += 8) {
    const block = Number(bytes.readBigUInt64LE(entry));
    if (block <= entry || block + blockHeader + bytes.readUInt32LE(block + blockHeader - 4) > bytes.length)
      return undefined;
    first = Math.min(first, block);
  }
  return size && size.width > 0 && size.height > 0 ? size : undefined;
}

/** Undefined if it is no EXR, or is cut short. ffmpeg would fill what is missing with black, and say nothing. */
export const exrSize = (path: string): Promise<FrameSize | undefined> =>
  readFile(path)
    .then(sizeIfWhole)
    .catch(() => undefined);

/** Its linear values from 0 to 1, scaled to a size, as 16-bit RGB; undefined if it is damaged. */
export async function decodeExr(path: string, { width, height }: FrameSize): Promise<Uint16Array | undefined> {
  // Without the ranges, a grey picture is taken for video, whose black is 16.
  const filter = `scale=${width}:${height}:in_range=full:out_range=full:flags=area+accurate_rnd+full_chroma_int`;
  const args = [...AS_EXR, ...source(path), '-vf', filter, '-pix_fmt', 'rgb48le', '-f', 'rawvideo', 'pipe:1'];
  try {
    const { bytes, log } = await readFfmpeg(`Reading ${path}`, args, { logLevel: 'info' });
    const isWhole = bytes.length === width * height * 6 && !log.includes('decode_block() failed');
    return isWhole ? new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2) : undefined;
  } catch (error) {
    if (error instanceof FfmpegRefusal) return undefined;
    throw error;
  }
}
