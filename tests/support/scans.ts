import { PNG } from 'pngjs';

/** A PNG whose colours are `colorAt` each place, from -1 to 1 to the right and downward. */
export function mapOf(colorAt: (x: number, y: number) => number[], width = 64, height = 64): Buffer {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [((at % width) + 0.5) / width, (Math.floor(at / width) + 0.5) / height];
    png.data.set([...colorAt(2 * x - 1, 2 * y - 1), 255], 4 * at);
  }
  return PNG.sync.write(png);
}
