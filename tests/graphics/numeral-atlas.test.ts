import { createRequire } from 'node:module';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { dieType, makeDieType, STANDARD_IDS } from '../../src/dice/types.ts';
import { distanceField, SUPERSAMPLING } from '../../src/graphics/faces/distance-field.ts';
import { numeralAtlas } from '../../src/graphics/faces/numeral-atlas.ts';
import { BUNDLED_FONTS, installedFamilies } from '../../src/graphics/type/fonts.ts';
import { texelsOf } from '../support/texels.ts';

/** The inked texels of each cell, with y up from the cell's centre. */
function inkOf(type, style) {
  const { data, width } = texelsOf(numeralAtlas(type, style));
  const cells = type.marks.map(() => []);
  for (let at = 0; at < data.length / 4; at++) {
    if (data[at * 4] < 128) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    const texel = { x: (x % 256) - 127.5, y: 127.5 - (y % 256), rgb: data.subarray(at * 4, at * 4 + 3) };
    cells[(y >> 8) * (width / 256) + (x >> 8)].push(texel);
  }
  return cells;
}
const area = (style) => inkOf(dieType('d6'), style).flat().length;
const span = (ink, axis) => Math.max(...ink.map((t) => t[axis])) - Math.min(...ink.map((t) => t[axis]));

function isBadlyLettered(type, style) {
  const { outline } = type.solid;
  const unit = Math.max(...outline.map(([x, y]) => Math.hypot(x, y))) / 128;
  const outside = ({ x, y }) =>
    outline.some(([ax, ay], i) => {
      const [bx, by] = outline[(i + 1) % outline.length];
      return (bx - ax) * (y * unit - ay) - (by - ay) * (x * unit - ax) < 0;
    });
  const isBlank = (face) => type.marks[face].every(({ label }) => label === '');
  return inkOf(type, style).some(
    (ink, face) => (isBlank(face) ? ink.length > 0 : ink.length < 500) || ink.some(outside),
  );
}

describe('the numeral atlas', () => {
  test('measures the distance to a disc within a tenth of a texel at its edge', () => {
    const context = createCanvas(64 * SUPERSAMPLING, 64 * SUPERSAMPLING).getContext('2d');
    for (let a = 0; a < 6.28; a += 0.02)
      context.lineTo((31.3 + 17.2 * Math.cos(a)) * SUPERSAMPLING, (32.6 + 17.2 * Math.sin(a)) * SUPERSAMPLING);
    context.fill();
    const field = distanceField(context.getImageData(0, 0, 64 * SUPERSAMPLING, 64 * SUPERSAMPLING).data, 64, 64);
    const errors = [...field].map((d, at) => d - 17.2 + Math.hypot((at % 64) + 0.5 - 31.3, (at >> 6) + 0.5 - 32.6));
    expect(Math.max(...errors.filter((_, at) => Math.abs(field[at]) < 2).map(Math.abs))).toBeLessThan(0.1);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.25);
  });

  test.each(STANDARD_IDS)('letters every face of a %s, inside its outline', (id) => {
    expect(isBadlyLettered(dieType(id))).toBe(false);
  });

  test('an oversized numeral fails that check', () =>
    expect(isBadlyLettered(dieType('d10'), { size: 1.5 })).toBe(true));

  test('points its gradient into the stroke, with y up', () => {
    const bar = makeDieType('bar', { shape: 'cube', sizeMm: 16, values: [1, 1, 1, 1, 1, 1], labels: [...'I−    '] });
    const [upright, level] = inkOf(bar, { font: 'inter' });
    expect(upright.find(({ x, y }) => y === 0.5 && x < -4).rgb[1]).toBeGreaterThan(250);
    expect(level.find(({ x, y }) => x === 0.5 && y > 4).rgb[2]).toBeLessThan(5);
  });

  test.each(Object.keys(BUNDLED_FONTS))('sets %s in centred lining figures', (font) => {
    const cells = inkOf(dieType('d6'), { font });
    const heights = cells.map((ink) => span(ink, 'y'));
    expect(Math.min(...heights) / Math.max(...heights)).toBeGreaterThan(0.75);
    for (const ink of cells) expect(Math.abs(Math.max(...ink.map((t) => t.x)) - span(ink, 'x') / 2)).toBeLessThan(2);
  });

  test('marks only the 6 and the 9', () => {
    const type = dieType('d10');
    const [none, dot, underline] = ['none', 'dot', 'underline'].map((mark) => inkOf(type, { mark }));
    const shape = (ink) => span(ink, 'x') / span(ink, 'y');
    for (const [face, { label }] of type.sides.entries()) {
      const marked = '69'.includes(label);
      expect(shape(dot[face]) > shape(none[face]) * 1.1).toBe(marked);
      expect(shape(underline[face]) < shape(none[face]) * 0.9).toBe(marked);
    }
  });

  test('gets heavier with weight, even from a file with one cut', () => {
    const file = createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-400-normal.woff');
    for (const font of ['cinzel', file]) {
      const areas = [100, 400, 700, 900].map((weight) => area({ font, weight }));
      for (let i = 1; i < areas.length; i++) expect(areas[i]).toBeGreaterThan(areas[i - 1] * 1.03);
    }
  });

  test.skipIf(!installedFamilies().includes('DejaVu Sans'))('takes an installed family in any letter case', () => {
    expect(area({ font: 'dejavu sans' })).not.toBe(area({ font: 'DejaVu Serif' }));
  });

  test('refuses a missing font, a file that is no font and a missing glyph, by name', () => {
    expect(() => area({ font: 'Comic Sands' })).toThrow(/"Comic Sands" is neither bundled nor installed/);
    expect(() => area({ font: 'gone.ttf' })).toThrow(/gone.ttf cannot be read/);
    expect(() => area({ font: './package.json' })).toThrow(/package.json is not a font/);
    const foreign = makeDieType('foreign', {
      shape: 'cube',
      sizeMm: 16,
      values: [1, 2, 3, 4, 5, 6],
      labels: [...'12345ሀ'],
    });
    expect(() => numeralAtlas(foreign)).toThrow(/"cinzel" cannot draw "ሀ" \(U\+1200\)/);
  });
});
