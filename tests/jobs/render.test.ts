import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { jobFrom } from '../../src/jobs/read-job.ts';
import { renderJob } from '../../src/jobs/render.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { folderWith } from '../support/scratch.ts';

const SCENE = { roll: '1d6', seed: 'a', stage: { preset: 'studio' }, film: { size: '72x128' } };

/** Renders with a stand-in for Chrome, whose drawings are filled with their own number. */
async function render(options, seen = { started: false, inputs: new Set(), drawn: [], progress: [] }) {
  const browser = {
    requireMemory() {},
    hasMemoryFor: () => true,
    warmUp: () => (seen.started = true),
    precompile() {},
    open: async () => 'llvmpipe',
    async *draw(input, drawings) {
      seen.inputs.add(input);
      for (const drawing of drawings) yield Buffer.alloc(72 * 128 * 4, seen.drawn.push(drawing) && drawing);
    },
  };
  const observer = { warn() {}, progress: (done, total) => seen.progress.push(`${done}/${total}`) };
  const report = await renderJob(await jobFrom(sourceFromData(SCENE, 'a'), [], {}), options, browser, observer);
  return { ...seen, report };
}

test('stills come from one film and their cover from another, under one count, and are resumed from a store unless forced', async () => {
  const folder = folderWith();
  const options = { at: [1, 0.5], cover: true, out: join(folder, 'out/'), store: join(folder, 'store') };
  const { inputs, drawn, progress, report } = await render(options);
  expect([inputs.size, progress]).toEqual([2, ['0/2', '1/2', '2/2']]);
  expect(readdirSync(options.out)).toEqual(['a-0.5s.png', 'a-1s.png', 'a-cover.jpg']);
  expect(report.outputs.slice(0, 2).map((path) => PNG.sync.read(readFileSync(path)).data[0])).toEqual([12, 6]);
  expect((await render(options)).drawn).toEqual(drawn.slice(0, 1));
  expect((await render({ ...options, force: true })).drawn).toEqual(drawn);
});

test.each([
  [{ at: [30] }, '--at 30 is outside the clip. Use 0 to 4 seconds'],
  [{ drawings: [48, 60] }, 'whose drawings are 0-47'],
])('%j is refused before Chrome starts', async (options, message) => {
  const seen = { started: false };
  await expect(render({ ...options, out: folderWith(), store: folderWith() }, seen)).rejects.toThrow(message);
  expect(seen.started).toBe(false);
});
