import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { roll } from '../../dist/index.js';
import { dicereel } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

describe('roll', () => {
  const folder = folderWith({ 'half.glsl': 'vec2 map(vec3 p);', 'text.png': 'words' });
  const backwards = [{ time: 2 }, { time: 1 }];

  test.each([
    [{ caption: { text: '{option}' } }, '{option}, which is unknown'],
    [{ dice: { material: 'image' } }, 'needs a picture'],
    [{ dice: { material: 'image', image: join(folder, 'text.png') } }, 'is not a PNG'],
    [{ stage: { props: [{ glsl: join(folder, 'half.glsl') }] } }, 'lacks vec3 albedo'],
    [{ stage: { preset: 'none' }, table: {} }, 'A tray needs a desk'],
    [{ light: { keys: backwards } }, 'in order of time'],
    [
      { stage: { props: [{ type: 'mug', at: [40, 0, 0], keys: [{ time: 'rest' }, { time: 0 }] }] } },
      'in order of time',
    ],
    [{ animate: () => ({ props: { nobody: {} } }) }, 'no prop has the name'],
    [{ animate: () => ({ camera: { position: [0, -5, 9] } }) }, 'under the desk'],
  ])('refuses %j, as render does', async (keys, message) => {
    const refusal = { exitCode: 2, message: expect.stringContaining(message) };
    await expect(roll({ roll: '1d8', seed: 'a', ...keys })).rejects.toMatchObject(refusal);
  });

  test('checks a caption without the canvas, Chrome or ffmpeg', async () => {
    // A render shows that the canvas cannot be loaded here.
    const env = { NAPI_RS_NATIVE_LIBRARY_PATH: join(folder, 'none.node'), PATH: '' };
    const codeOf = async (command, setting) => (await dicereel(folder, [command, '1d8', '--set', setting], env)).code;
    expect(await codeOf('roll', 'caption.text={total}')).toBe(0);
    expect(await codeOf('roll', 'caption.text={option}')).toBe(2);
    expect(await codeOf('render', 'caption.text={total}')).toBe(1);
  });
});

test.each([
  ['roll d6 --nonsense', "unknown option '--nonsense'"],
  ['roll', 'missing required argument'],
  ['d6 --scale 99', '--scale'],
  ['render', 'Give a roll'],
])('%s --json prints its usage error as JSON', async (command, message) => {
  const { code, json } = await dicereel(folderWith(), [...command.split(' '), '--json']);
  expect([code, json()]).toEqual([2, { error: expect.stringContaining(message), exitCode: 2 }]);
});
