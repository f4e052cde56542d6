import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { readPackage } from '../../src/scene/packages/read-package.ts';
import { folderWith } from '../support/scratch.ts';

const HEAD = 'format = 1\n[set]\nid = "bone"\nname = "Bone"\nversion = "1"\n';
const CUBE = '[[die]]\nid = "d6"\nshape = "cube"\nfaces = [1, 2, 3, 4, 5, 6]\n';
const png = (side = 8) => createCanvas(side, 8).toBuffer('image/png');
const read = (body, files = {}) => readPackage(folderWith({ 'diceset.toml': HEAD + body, ...files }));

function errorsOf(action) {
  try {
    action();
  } catch (error) {
    expect(error.exitCode).toBe(2);
    return error.message.split('\n').map((line) => line.replace(/^.*diceset\.toml:/, ''));
  }
  return [];
}

describe('a package', () => {
  test('lays each die over the defaults, and reads alpha first', () => {
    const { id, dice } = read(`[defaults]\ncolor = "#40FF0000"\nsize_mm = 20\n${CUBE}size_mm = 30\n`);
    expect(id).toBe('bone');
    expect(dice).toMatchObject([{ id: 'd6', color: '#ff0000', translucency: 75, size_mm: 30 }]);
  });

  test('reads values as a scene does', () => {
    const clean = read(`${CUBE}color = "#ffffff"\nnumber_color = "#ff0000"\nsize_mm = 20\nroughness = 0.5\n`);
    const loose = 'color = "#FFF"\nnumber_color = "Red"\nsize_mm = "2 cm"\nroughness = "0,5"\n';
    const typed = `${CUBE.replace('cube', 'Cube')}${loose}`;
    expect(read(typed)).toEqual(clean);
  });

  test('clamps what is out of range and passes unknown keys, with a warning at the line', () => {
    const { dice, warnings } = read(`${CUBE}density = 50\ncolour = "#ffffff"\n`);
    expect(dice[0].density).toBe(8);
    expect(warnings).toEqual([
      expect.stringMatching(/diceset.toml:10: die\[0\].density 50 is outside 0.5 to 8, so 8 is used/),
      expect.stringMatching(/diceset.toml:11: die\[0\].colour is an unknown key.*"color"/),
    ]);
  });

  test('is rejected whole, with every error and its line', () => {
    const second = '[[die]]\nid = "d6"\nshape = "cube"\nfaces = [1, 2]\nglow = nan\ntexture = "gone.png"\n';
    expect(errorsOf(() => read(`${CUBE}${second}[[table]]\nsound = "jelly"\n`))).toEqual([
      expect.stringMatching(/^11: die\[1\].id "d6" is used twice/),
      expect.stringMatching(/^13: die\[1\].faces has 2 entries, but the shape "cube" takes 6/),
      expect.stringMatching(/^14: die\[1\].glow NaN is not allowed/),
      expect.stringMatching(/^15: die\[1\].texture "gone.png" is not in the package/),
      expect.stringMatching(/^16: table\[0\].id is missing/),
      expect.stringMatching(/^17: table\[0\].sound "jelly" is unknown. Use one of felt/),
    ]);
  });

  test('with [die] for [[die]] is told so', () => {
    expect(errorsOf(() => read('[die]\nid = "d6"'))).toEqual([expect.stringMatching(/^6: .*write \[\[die\]\]/)]);
  });

  test('reads nothing outside its folder, by path or by link', () => {
    const outside = folderWith({ 'art.png': png(), 'diceset.toml': HEAD + CUBE });
    for (const texture of [join(outside, 'art.png'), '../art.png', 'link.png', 'linked/art.png', 'C:/art.png']) {
      const folder = folderWith({ 'diceset.toml': `${HEAD}${CUBE}texture = '${texture}'\n` });
      symlinkSync(join(outside, 'art.png'), join(folder, 'link.png'));
      symlinkSync(outside, join(folder, 'linked'));
      expect(errorsOf(() => readPackage(folder))).toEqual([expect.stringMatching(/^10: .*leads out of the package/)]);
    }
    const hollow = folderWith();
    symlinkSync(join(outside, 'diceset.toml'), join(hollow, 'diceset.toml'));
    expect(() => readPackage(hollow)).toThrow(/leads out of the package/);
    expect(read(`${CUBE}texture = "art/a.png"\n`, { 'art/a.png': png() }).dice[0].texture).toMatch(/art.a\.png$/);
  });

  test('holds its textures to the format', () => {
    const withTexture = (bytes) => () => read(`${CUBE}texture = "a.png"\n`, { 'a.png': bytes });
    expect(withTexture(png(2049))).toThrow(/2049x8; the limit is 2048/);
    expect(withTexture(createCanvas(8, 8).toBuffer('image/jpeg'))).toThrow(/not a PNG or WebP/);
    expect(withTexture(Buffer.concat([png()], 4 * 1024 * 1024 + 1))).toThrow(/over the limit of 4 MiB/);
  });
});
