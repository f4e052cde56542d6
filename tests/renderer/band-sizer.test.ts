import { expect, test } from 'vitest';
import { BandSizer, LLVMPIPE_BAND_MILLISECONDS } from '../../src/renderer/gl/band-sizer.ts';

const FRAME = 2_000_000;

/** The length of each band of one drawing, on a made-up device whose passes each take so many milliseconds. */
function bandsOf(sizer, passes) {
  const bands = [];
  let running = 0;
  const finish = () => {
    sizer.learn(running);
    bands.push(running);
    running = 0;
  };
  for (const [name, milliseconds] of passes.entries()) {
    for (let left = FRAME; left > 0; ) {
      const texels = Math.min(left, Math.ceil(sizer.texelsInBand(String(name))));
      left -= texels;
      running += (milliseconds * texels) / FRAME;
      if (sizer.add(String(name), texels)) finish();
    }
  }
  if (running > 0) finish();
  return bands;
}

const drawings = (sizer, count, passes) => Array.from({ length: count }, () => bandsOf(sizer, passes));

test('on a quick device, a whole drawing grows to be one band', () => {
  const [first, ...later] = drawings(new BandSizer(), 12, Array(40).fill(0.03));
  expect(first.length).toBeGreaterThan(40);
  expect(later.at(-1)).toHaveLength(1);
});

test('on a slow device no band is long, whichever passes are the slow ones', () => {
  const bands = drawings(new BandSizer(), 12, [1, 900, 2, 2, 40, 1, 300, 1, 1, 25]).flat();
  expect(Math.max(...bands)).toBeLessThan(250);
});

test('bands shrink again when the device slows down', () => {
  const sizer = new BandSizer();
  drawings(sizer, 12, [1, 1, 1]);
  const [surprised, ...later] = drawings(sizer, 3, [400, 400, 400]);
  expect(Math.max(...surprised)).toBeGreaterThan(250);
  expect(Math.max(...later.flat())).toBeLessThan(250);
});

test('a new program ends a band on a GPU, and only several do in the longer bands of llvmpipe', () => {
  const endings = (sizer) => Array.from({ length: 5 }, () => sizer.add('small', 1, 1));
  expect(endings(new BandSizer())[0]).toBe(true);
  expect(endings(new BandSizer(LLVMPIPE_BAND_MILLISECONDS)).indexOf(true)).toBe(3);
});
