import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/scene/package-root.ts';
import { dicereel } from '../support/cli.ts';
import { brightness, detail } from '../support/compare.ts';
import { folderWith } from '../support/scratch.ts';

const scenes = readdirSync(join(packageRoot, 'scenes')).filter((name) => /\.(toml|json|js|ts)$/.test(name));

test('there are examples', () => {
  expect(scenes.length).toBeGreaterThanOrEqual(8);
});

test.each(scenes)('%s renders, with no warning', async (name) => {
  const folder = folderWith();
  const path = join(packageRoot, 'scenes', name);
  const [, width = '1080', height = '1920'] = /size\W+(\d+)x(\d+)/.exec(readFileSync(path, 'utf8')) ?? [];
  const size = `${Number(width) / 7.5}x${Number(height) / 7.5}`;
  const flags = ['--size', size, '--quality', 'draft', '--at', 'rest', '-o', 'still.png', '--quiet'];
  const { code, stderr } = await dicereel(folder, [path, ...flags]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const still = PNG.sync.read(readFileSync(join(folder, 'still.png')));
  expect(brightness(still, still.data)).toBeGreaterThan(20);
  expect(detail(still, still.data, [0.1, 0.1, 0.8, 0.8])).toBeGreaterThan(15);
});
