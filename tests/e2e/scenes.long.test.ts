import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { sceneSettings } from '../../src/cli/scene-settings.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { renderJob } from '../../src/jobs/render.ts';
import { packageRoot } from '../../src/machine/package-root.ts';
import { brightness, detail } from '../support/compare.ts';
import { browserRenderer } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';

const scenes = readdirSync(join(packageRoot, 'scenes')).filter((name) => /\.(toml|json|js|ts)$/.test(name));

test('there are examples', () => {
  expect(scenes.length).toBeGreaterThanOrEqual(8);
});

test.each(scenes)('%s renders, with no warning', async (name) => {
  const folder = folderWith();
  const path = join(packageRoot, 'scenes', name);
  const [, width = '1080', height = '1920'] = /size\W+(\d+)x(\d+)/.exec(readFileSync(path, 'utf8')) ?? [];
  // Mesa compiles anew for a side that is a power of two, so these sizes share the other tests' programs.
  const size = `${Number(width) / 10}x${Number(height) / 10}`;
  const warnings = [];
  const job = await readJob(path, sceneSettings({ size, quality: 'draft' }));
  const observer = { warn: (message) => warnings.push(message), progress() {} };
  await renderJob(job, { at: ['rest'], out: join(folder, 'still.png') }, browserRenderer, observer);
  expect(warnings).toEqual([]);
  const still = PNG.sync.read(readFileSync(join(folder, 'still.png')));
  expect(brightness(still, still.data)).toBeGreaterThan(20);
  expect(detail(still, still.data, [0.1, 0.1, 0.8, 0.8])).toBeGreaterThan(15);
});
