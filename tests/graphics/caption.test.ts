import { describe, expect, test } from 'vitest';
import { safeZone } from '../../src/camera/safe-zone.ts';
import { overlaysOf } from '../../src/compile/overlays.ts';
import { planScene } from '../../src/compile/plan.ts';
import { project } from '../../src/core/camera.ts';
import { neverPause } from '../../src/core/pause.ts';
import { toWorld } from '../../src/core/pose.ts';
import { scale } from '../../src/core/vector.ts';
import { openFont } from '../../src/graphics/type/fonts.ts';
import { missingCharacters } from '../../src/graphics/type/type.ts';
import { languageOf } from '../../src/scene/language.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { typesetRoll } from '../../src/throw/rounds/roll-words.ts';
import { compiledThrow } from '../support/compile.ts';
import { texelsOf } from '../support/texels.ts';

const sceneOf = (keys) => sceneSchema.parse({ roll: '1d20+5@20', seed: 'words', ...keys });
const lone = await compiledThrow(sceneOf({}));

async function captionOf(scene, action, backdrop = {}) {
  const set = { ink: 'light', needsPlate: false, obstacles: [], ...backdrop };
  const { report, textures, drawings, warnings } = await overlaysOf(await planScene(scene), action, set, neverPause);
  const [x, y, width, height] = report[0]?.box ?? [];
  const opacity = drawings.map((overlays) => overlays[0]?.opacity ?? 0);
  return {
    text: report[0]?.text,
    box: { x, y, width, height },
    texture: Object.values(textures)[0],
    opacity,
    warnings,
  };
}

const captioned = (caption, backdrop = {}) => captionOf(sceneOf({ caption }), lone, backdrop);
const pixelsOf = ({ texture }) => texelsOf(texture);
const words = async (text, action = lone) => (await captionOf(sceneOf({ caption: { text } }), action)).text.split('\n');

function coversADie({ x, y, width, height }, action, opacity, frame) {
  return action.drawings.some(({ camera, poses }, drawing) =>
    poses.some((pose, die) => {
      const { type, size } = action.dice[die];
      if (!pose || opacity[drawing] === 0) return false;
      const corners = type.solid.vertices.map((vertex) => project(camera, frame, toWorld(pose, scale(vertex, size))));
      return corners.some(([cx, cy]) => cx > x && cx < x + width && cy > y && cy < y + height);
    }),
  );
}

describe('the caption', () => {
  test('gives the total under the roll, and keeps a forced result to itself', async () => {
    expect(await words(undefined)).toEqual(['1d20 + 5', '25']);
    expect(await words('{roll} = {total} ({values}) {not a name} $&')).toEqual(['1d20 + 5 = 25 (20) {not a name} $&']);
    expect(await words('{Roll} {TOTAL}')).toEqual(['1d20 + 5 25']);
    await expect(compiledThrow(sceneOf({ caption: { text: '{totl}' } }))).rejects.toThrow(/\{totl\}, which is unknown/);
  });

  test.each([
    ['2d6*2-1d4', '2d6 × 2 − 1d4'],
    ['2d6[fire-damage]-1', '2d6 fire-damage − 1'],
    ['[[1d20-1]]+2', '[[1d20 − 1]] + 2'],
    ['old-dwarf:1d20+2{old-dwarf:d-6}-1', 'old-dwarf:1d20 + 2{old-dwarf:d-6} − 1'],
  ])('sets the signs of %s, and leaves its words alone', (roll, shown) => {
    expect(typesetRoll(roll, languageOf({}))).toBe(shown);
  });

  test("gives a winner's name as it is written", async () => {
    const seated = await compiledThrow(
      sceneOf({ roll: '1d6', result: [6, 1], seat: [{ name: 'Zoë-Dee Łoś' }, { name: 'Al' }] }),
    );
    expect(await words(undefined, seated)).toEqual(['Zoë-Dee Łoś wins', '6']);
  });

  test('can draw every letter that it shows unasked, whatever its font', () => {
    const letters = String.fromCodePoint(...Array.from({ length: 0x17f - 0xc0 }, (_, i) => 0xc0 + i));
    expect(missingCharacters([openFont('noto-serif', 600)], `${letters}−`)).toEqual([]);
  });

  test('reads a d100 as one value, and brackets a dropped die', async () => {
    expect(await words('{values}', await compiledThrow(sceneOf({ roll: '2d100@100,47' })))).toEqual(['100, 47']);
    expect(await words('{values}', await compiledThrow(sceneOf({ roll: '2d20kh@3,17' })))).toEqual(['(3), 17']);
  });

  test.each([
    ['1d20', '1080x1920', 'locked'],
    ['2d6', '1920x1080', 'push'],
    ['3d8', '108x192', 'orbit'],
    ['1d12', '1080x1080', 'reveal'],
    ['12d6', '1080x1350', 'follow'],
  ])('shows after rest, in the safe zone and clear of %s at %s, camera %s', async (roll, size, move) => {
    const scene = sceneOf({ roll, film: { size }, camera: { move } });
    const action = await compiledThrow(scene);
    const { box, opacity } = await captionOf(scene, action);
    const safe = safeZone(scene);
    expect(Math.min(box.x - safe.x, safe.x + safe.width - box.x - box.width)).toBeGreaterThanOrEqual(0);
    expect(Math.min(box.y - safe.y, safe.y + safe.height - box.y - box.height)).toBeGreaterThanOrEqual(0);
    expect(coversADie(box, action, opacity, scene.film.size)).toBe(false);
    expect(coversADie(safe, action, opacity, scene.film.size)).toBe(true);
    expect(action.drawings.some(({ time }, i) => time < action.restTime - 1e-6 && opacity[i] > 0)).toBe(false);
    expect(opacity.at(-1)).toBe(1);
  });

  test.each(['Ångström gÿp Q', 'Κρίσιμο! Удар! Chí mạng', 'Word '.repeat(40), 'W'.repeat(200)])(
    'sets "%s" whole, fading to nothing at the edge of its box',
    async (text) => {
      const { data, width, height } = pixelsOf(await captioned({ text }));
      const alpha = (x, y) => data[(y * width + x) * 4 + 3];
      const rim = [...Array(width).keys()].flatMap((x) => [alpha(x, 0), alpha(x, height - 1)]);
      rim.push(...[...Array(height).keys()].flatMap((y) => [alpha(0, y), alpha(width - 1, y)]));
      expect(Math.max(...rim)).toBeLessThan(8);
      expect(data.some((value, at) => at % 4 === 3 && value > 200)).toBe(true);
    },
  );

  test('refuses by name what it cannot draw', async () => {
    await expect(captioned({ text: 'Roll ዳ 𓂀' })).rejects.toThrow(/"ዳ" \(U\+12F3\), "𓂀" \(U\+13080\).*caption.font/);
  });

  test('is changed by each of its keys and by a pale ground, and removed by false', async () => {
    const keys = [{}, { font: 'inter' }, { color: '#ff0000' }, { size: 0.6 }, { text: 'Hit' }, { at: 'top-left' }];
    const looks = await Promise.all([...keys.map((one) => captioned(one)), captioned({}, { ink: 'dark' })]);
    expect(new Set(looks.map((look) => JSON.stringify(look))).size).toBe(looks.length);
    expect((await captioned(false)).texture).toBeUndefined();
  });

  test('is left out with a warning where it has no room', async () => {
    const { text, warnings } = await captionOf(sceneOf({ film: { safe_zone: [0.42, 0.42, 0.42, 0.42] } }), lone);
    expect([text, [...warnings].join()]).toEqual([undefined, expect.stringContaining('The caption is left out')]);
  });
});
