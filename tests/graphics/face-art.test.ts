import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withFaces } from '../../src/dice/symbols.ts';
import { dieType } from '../../src/dice/types.ts';
import { loadEmblem } from '../../src/graphics/faces/emblem.ts';
import { inkAtlas, numeralAtlas } from '../../src/graphics/faces/numeral-atlas.ts';
import { pixelArt } from '../support/saved-pictures.ts';
import { folderWith } from '../support/scratch.ts';
import { texelsOf } from '../support/texels.ts';

const svg = (body) => `<svg viewBox="0 0 100 100">${body}</svg>`;
/** Off centre, and wide at the top. */
const wedge = (fill) => `<path d="M10 10H70L40 50Z" fill="${fill}"/>`;
const eye = (fill) => `<circle cx="40" cy="25" r="8" fill="${fill}"/>`;
const folder = folderWith({
  'plain.svg': svg(wedge('#06f')),
  'paper.svg': svg(`<rect width="100" height="100" fill="#fff"/>${wedge('#000')}`),
  'night.svg': svg(`<rect width="100" height="100"/>${wedge('#fff')}`),
  'holed.svg': svg(wedge('#000') + eye('#fff')),
  'colored.svg': svg(wedge('#f00') + eye('#00f')),
});

const CELL = 512;

/** The texels of the d6's first face, which is its 1, with this art on it. */
async function cut(art) {
  const path = art.endsWith('.svg') ? join(folder, art) : art;
  const emblems = new Map(path === art ? [] : [[path, await loadEmblem(path, 'art')]]);
  const die = withFaces(dieType('d6'), { 1: path });
  const first = { ...die, marks: die.marks.map((marks, face) => (face === 0 ? marks : [])) };
  const [depth, inks] = [numeralAtlas, inkAtlas].map((make) => texelsOf(make(first, {}, emblems)));
  const texels = [];
  for (let y = 0; y < CELL; y++) {
    for (let x = 0; x < CELL; x++) {
      const at = 4 * (y * depth.width + x);
      if (depth.data[at] >= 128)
        texels.push({ x: x - 255.5, y: 255.5 - y, ink: inks.data.subarray(at, at + 4).join() });
    }
  }
  return texels;
}

const range = (texels, axis) =>
  texels.reduce(
    ([low, high], texel) => [Math.min(low, texel[axis]), Math.max(high, texel[axis])],
    [Infinity, -Infinity],
  );

test.each(['plain.svg', 'paper.svg', 'night.svg'])("%s is cut centred and upright, in the die's ink", async (art) => {
  const texels = await cut(art);
  const [[left, right], [bottom, top]] = [range(texels, 'x'), range(texels, 'y')];
  expect(Math.abs(left + right) + Math.abs(bottom + top)).toBeLessThan(4);
  // The face is 362 texels wide.
  expect(right - left).toBeGreaterThan(220);
  expect(right - left).toBeLessThan(260);
  expect(texels.length / ((right - left) * (top - bottom))).toBeCloseTo(0.5, 1);
  expect(texels.filter(({ y }) => y > 0).length / texels.length).toBeCloseTo(0.75, 1);
  expect(texels.every(({ ink }) => ink.endsWith(',0'))).toBe(true);
});

test('white in black is a hole, and other colours are kept to the very edge', async () => {
  const [plain, holed, colored] = await Promise.all(['plain.svg', 'holed.svg', 'colored.svg'].map(cut));
  expect(holed.length / plain.length).toBeCloseTo(1 - (64 * Math.PI) / 1200, 1);
  expect(colored.length).toBe(plain.length);
  const progressIn = (color) => colored.filter(({ ink }) => ink === color).length / colored.length;
  expect(progressIn('0,0,255,255')).toBeCloseTo((64 * Math.PI) / 1200, 1);
  expect(progressIn('0,0,255,255') + progressIn('255,0,0,255')).toBeGreaterThan(0.95);
});

const inSprite = (x, y) => Math.min(x, y) > 0 && Math.max(x, y) < 23;
const weave = (x, y) => ['#d02828', '#2850d0', '#e0c020'][(x + y) % 3];

test.each([
  ['pixel art with no flat part', true, (x, y) => (inSprite(x, y) ? weave(x, y) : undefined)],
  ['the same on white', true, (x, y) => (inSprite(x, y) ? weave(x, y) : 'white')],
  ['a flat shape with thin lines', true, (x, y) => (inSprite(x, y) ? (x % 8 ? 'red' : 'blue') : undefined)],
  ['thin lines of one colour', false, (x, y) => (inSprite(x, y) && x % 4 === 1 ? 'red' : undefined)],
  ['the same, antialiased on white', false, (x, y) => (inSprite(x, y) && ['', 'red', '#f88'][x % 6]) || 'white'],
])('%s has colours of its own: %s', async (_, isColored, colorAt) => {
  const emblem = await loadEmblem(join(folderWith({ 'art.png': pixelArt(24, colorAt) }), 'art.png'), 'art');
  const { width, height } = emblem.canvas;
  const { data } = emblem.canvas.getContext('2d').getImageData(0, 0, width, height);
  const solid = data.filter((level, at) => at % 4 === 3 && level === 255).length;
  expect(emblem.isColored).toBe(isColored);
  expect(solid).toSatisfy((count) => (isColored ? count === 22 * 22 : count > 60 && count < 150));
});

test("a box's outline is not taken for a background", async () => {
  const box = svg(`<rect width="100" height="100" fill="#ffd060" stroke="#000" stroke-width="4"/>${wedge('#000')}`);
  const { canvas, isColored } = await loadEmblem(join(folderWith({ 'box.svg': box }), 'box.svg'), 'art');
  const pixelAt = (x, y) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data].join();
  expect([isColored, pixelAt(560, 300), pixelAt(1000, 1000)]).toEqual([true, '0,0,0,255', '255,208,96,255']);
});

test('an emoji is cut as an outline, and not as a blot', async () => {
  const filled = async (art) => {
    const texels = await cut(art);
    const [[left, right], [bottom, top]] = [range(texels, 'x'), range(texels, 'y')];
    return texels.length / ((right - left) * (top - bottom));
  };
  expect(await filled('💀')).toBeLessThan(0.6);
  expect(await filled('💀')).toBeGreaterThan(0.15);
  expect(await filled('●')).toBeGreaterThan(0.6);
});
