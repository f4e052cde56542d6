import type { FrameSize } from '../../core/camera.ts';
import { chunksOf, source, startFfmpeg } from '../ffmpeg.ts';

/** A frame in three numbers, each from 0 to 255, taken over a coarse grid in which grain averages out. */
export interface FrameLevels {
  brightest: number;
  /** From the darkest cell to the brightest. */
  spread: number;
  /** The most that any cell differs from the frame before. */
  change: number;
}

const MOST_CELLS = 64;
const SMALLEST_CELL = 3;

function measure(cells: Uint8Array, before: Uint8Array): FrameLevels {
  let [darkest, brightest, change] = [255, 0, 0];
  cells.forEach((level, at) => {
    darkest = Math.min(darkest, level);
    brightest = Math.max(brightest, level);
    change = Math.max(change, Math.abs(level - before[at]));
  });
  return { brightest, spread: brightest - darkest, change };
}

/** Decodes every frame. `complaints` is what the decoder said of the stream. */
export async function readLevels(
  path: string,
  size: FrameSize,
): Promise<{ frames: FrameLevels[]; complaints: string }> {
  const [across, down] = [size.width, size.height].map((side) => Math.min(MOST_CELLS, Math.ceil(side / SMALLEST_CELL)));
  const filter = `scale=${across}:${down}:flags=area:out_range=full,format=gray`;
  const { output, finished } = startFfmpeg(`Decoding ${path}`, [
    ...source(path),
    '-an',
    '-vf',
    filter,
    '-f',
    'rawvideo',
    'pipe:1',
  ]);
  const frames: FrameLevels[] = [];
  let before: Uint8Array | undefined;
  for await (const cells of chunksOf(output, across * down)) {
    frames.push(measure(cells, before ?? cells));
    before = cells;
  }
  return { frames, complaints: (await finished.catch((error: Error) => error.message)).trim() };
}
