import { expect, test } from 'vitest';
import { rasterize } from '../../src/graphics/overlay/sprite.ts';
import { setText } from '../../src/graphics/overlay/text.ts';
import { texelsOf } from '../support/texels.ts';

const STYLE = { font: 'noto-serif', weight: 500, size: 50, color: '#ff0000' };

/** How much red and how much green a line puts on the film. */
function inkOf(style, accents = []) {
  const block = setText({ text: '14 + 5 = 19', key: 'roll', accents }, { ...STYLE, ...style }, { width: 900 });
  const { data } = texelsOf(rasterize(block.at(0, 0), 1).texture);
  return [0, 1].map((channel) =>
    data.reduce((sum, level, at) => sum + (at % 4 === channel ? level * data[at - channel + 3] : 0), 0),
  );
}

test('type is painted once, whatever its shadows and accents', () => {
  const [plain] = inkOf({});
  expect(inkOf({ shadow: '#000000d0' })[0] / plain).toBeCloseTo(1, 1.7);
  expect(inkOf({ accent: '#00ff00' }, [[0, 11]])).toEqual(inkOf({ color: '#00ff00' }));
  expect(inkOf({ accent: '#00ff00' }, [[0, 2]]).every((ink) => ink > 0.2 * plain)).toBe(true);
});
