import type { FrameSize } from '../../core/camera.ts';
import { chunksOf, refusalOnly, source, startFfmpeg } from '../ffmpeg.ts';

/** A frame in three numbers, each from 0 to 255, taken over a coarse grid in which grain averages out. */
export interface FrameLevels {
  brightest: number;
  /** From the darkest cell to the brightest. */
  spread: number;
  /** The most that any cell differs from the frame before. */
  change: number;
}

const MAX_CELLS = 64;
const MIN_CELL_SIZE = 3;

function measure(cells: Uint8Array, before: Uint8Array): FrameLevels {
  const brightest = Math.max(...cells);
  const change = Math.max(...cells.map((level, at) => Math.abs(level - before[at])));
  return { brightest, spread: brightest - Math.min(...cells), change };
}

/** Decodes every frame. `complaints` holds the decoder's error messages. It rejects if ffmpeg is killed or hangs. */
export async function readLevels(
  path: string,
  size: FrameSize,
): Promise<{ frames: FrameLevels[]; complaints: string }> {
  const [across, down] = [size.width, size.height].map((side) => Math.min(MAX_CELLS, Math.ceil(side / MIN_CELL_SIZE)));
  const filter = `scale=${across}:${down}:flags=area:out_range=full,format=gray`;
  const args = [...source(path), '-an', '-vf', filter, '-f', 'rawvideo', 'pipe:1'];
  const { output, finished } = startFfmpeg(`Decoding ${path}`, args);
  const frames: FrameLevels[] = [];
  let before: Uint8Array | undefined;
  for await (const cells of chunksOf(output, across * down)) {
    frames.push(measure(cells, before ?? cells));
    before = cells;
  }
  return { frames, complaints: (await finished.catch((error) => refusalOnly(error).message)).trim() };
}
