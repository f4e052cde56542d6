import { expect, test } from 'vitest';
import { splitTextures, textureOf } from '../../src/graphics/texture.ts';
import { edited } from '../support/known-light.ts';
import { browserRenderer, drawFilm, filmOf } from '../support/pictures.ts';

const OVERLAY = { texture: 'probe', box: { x: 0, y: 0, width: 16, height: 16 }, opacity: 1 };
const empty = await filmOf({ roll: '1d6', film: { size: '16x16' }, stage: { preset: 'studio' } });

/** Whether `condition`, in GLSL, holds for the texture as the sampler `probe`. It is drawn as a green or red overlay. */
async function holds(condition, layout, texels) {
  const textures = splitTextures({ probe: textureOf(layout, texels) });
  const overlays = [OVERLAY];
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

test('each drawing gets its own live picture, though several are asked for at once', async () => {
  const drawings = [0, 1, 2].map((upTo) => ({ ...empty.drawings[0], overlays: [{ ...OVERLAY, upTo: upTo + 1 }] }));
  const film = { ...empty, ground: null, props: [], liveTexture: 'probe', drawings };
  const live = { width: 1, height: 1, pixels: async (drawing) => Buffer.of(50 * drawing, 0, 0, 255), close() {} };
  const reds = [];
  const settings = { quality: 'draft', scale: 1, dof: true };
  for await (const [red] of browserRenderer.draw({ film, settings, live }, [0, 1, 2])) reds.push(red);
  expect(reds).toEqual([0, 50, 100]);
});
