import { readFfmpeg, source } from '../ffmpeg.ts';
import type { VideoFacts } from '../probe.ts';

const MAX_TILES = 24;
const TILE_SIDE = 400;

/** A PNG of evenly spaced frames, in rows, ending with the last. */
export async function contactSheet(path: string, { width, height }: VideoFacts, frames: number): Promise<Buffer> {
  const step = Math.ceil(frames / MAX_TILES);
  const tiles = Math.ceil(frames / step);
  const across = Math.min(tiles, width > height ? 4 : 8);
  const filters = [
    `select=not(mod(${frames - 1}-n\\,${step}))`,
    `scale=${TILE_SIDE}:${TILE_SIDE}:force_original_aspect_ratio=decrease`,
    'format=rgb24',
    `tile=${across}x${Math.ceil(tiles / across)}:padding=4:margin=4`,
  ];
  const asPng = ['-frames:v', '1', '-f', 'image2pipe', '-c:v', 'png', 'pipe:1'];
  return (await readFfmpeg('Drawing the contact sheet', [...source(path), '-vf', filters.join(','), ...asPng])).bytes;
}
