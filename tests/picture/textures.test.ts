import { expect, test } from 'vitest';
import { splitTextures, textureOf } from '../../src/graphics/texture.ts';
import { edited } from '../support/known-light.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';

const SIZE = { width: 16, height: 16 };
const empty = await filmOf({ roll: '1d6', film: { size: '16x16' }, stage: { preset: 'studio' } });

/** Whether `condition`, in GLSL, holds for the texture as the sampler `probe`. It is drawn as a green or red overlay. */
async function holds(condition, layout, texels) {
  const textures = splitTextures({ probe: textureOf(layout, texels) });
  const overlays = [{ texture: 'probe', box: { x: 0, y: 0, ...SIZE }, opacity: 1 }];
  const film = edited(
    { ...empty, ...textures, ground: null, props: [], drawings: [{ ...empty.drawings[0], overlays }] },
    [
      'post/overlay.glsl',
      'sampler2D drOverlay;',
      `sampler${layout.depth ? 3 : 2}D drOverlay;\n#define probe drOverlay`,
    ],
    ['post/overlay.glsl', 'textureLod(drOverlay, uv, 0.)', `${condition} ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1)`],
  );
  const [[red, green]] = await drawFilm(film, [0]);
  expect(red + green).toBe(255);
  return green === 255;
}

test('a half-float picture reaches a shader with its range, its precision and its top row first', async () => {
  const condition = 'texelFetch(probe, ivec2(0, 1), 0) == vec4(1000, -2, 1. + 1. / 1024., 0)';
  const layout = { format: 'RGBA16F', width: 1, height: 2 };
  expect(await holds(condition, layout, Uint16Array.of(0, 0, 0, 0, 0x63d0, 0xc000, 0x3c01, 0))).toBe(true);
  expect(await holds(condition, layout, Uint16Array.of(0, 0, 0, 0, 0x63d0, 0xc000, 0x3c00, 0))).toBe(false);
});

test.each([
  ['R8', Uint8Array, 255],
  ['R16', Uint16Array, 65535],
])('an %s volume reaches a shader slice by slice, and is filtered between slices', async (format, Texels, most) => {
  // Halfway between the texels 5 and 11, which hold 50 and 110.
  const condition = `abs(textureLod(probe, vec3(2.5 / 3., .75, .5), 0.).r * ${most}. - 80.) < 1.`;
  const layout = { format, width: 3, height: 2, depth: 2 };
  const texels = Texels.from({ length: 12 }, (_, at) => 10 * at);
  expect(await holds(condition, layout, texels)).toBe(true);
  expect(await holds(condition, layout, texels.toReversed())).toBe(false);
});
