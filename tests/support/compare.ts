/** Measures of RGBA pictures. A box is x, y, width and height as shares of the frame. */
export const WHOLE = [0, 0, 1, 1];

export function pixelsIn({ width, height }, [x, y, across, down] = WHOLE): number[] {
  const offsets: number[] = [];
  for (let row = Math.round(y * height); row < Math.round((y + down) * height); row++) {
    for (let column = Math.round(x * width); column < Math.round((x + across) * width); column++) {
      offsets.push((row * width + column) * 4);
    }
  }
  return offsets;
}

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const grey = (pixels, at) => (pixels[at] + pixels[at + 1] + pixels[at + 2]) / 3;

export const brightness = (frame, pixels, box = WHOLE) => mean(pixelsIn(frame, box).map((at) => grey(pixels, at)));

/** The mean difference of a channel, from 0 to 255. */
export const difference = (frame, a, b, box = WHOLE) =>
  mean(pixelsIn(frame, box).flatMap((at) => [0, 1, 2].map((channel) => Math.abs(a[at + channel] - b[at + channel]))));

/** The mean square step between a pixel and the one below it: high where the picture is sharp. */
export const detail = (frame, pixels, box) =>
  mean(pixelsIn(frame, box).map((at) => (grey(pixels, at) - grey(pixels, at + frame.width * 4)) ** 2));

export const same = (a: Uint8Array, b: Uint8Array) => Buffer.compare(a, b) === 0;

/** A die's `faceBox`, as a box. */
export function faceOf(film, die = 0) {
  const [x, y, width, height] = film.report.dice[die].faceBox;
  return [x / film.width, y / film.height, width / film.width, height / film.height];
}
