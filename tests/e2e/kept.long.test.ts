import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dicereel, QUICK } from '../support/cli.ts';
import { failingCheck, folderWith } from '../support/scratch.ts';
import { picturesHash } from '../support/video.ts';

test('a clip that fails its check is kept beside the earlier one, and --no-check lets it through', async () => {
  const folder = folderWith({ 'a.toml': 'roll = "1d6"', 'renders/a.mp4': 'earlier' });
  const [clip, kept] = ['a.mp4', 'a.failed.mp4'].map((name) => join(folder, 'renders', name));
  const run = (...args) => dicereel(folder, [...args, 'a.toml', ...QUICK, '--store', 'store'], failingCheck());
  const { code, stdout } = await run('batch');
  expect([code, stdout]).toEqual([1, expect.stringMatching(/kept as renders.a.failed.mp4.*a bad frame.*--no-check/s)]);
  expect([readdirSync(join(folder, 'renders')), readFileSync(clip, 'utf8')]).toEqual([
    ['a.failed.mp4', 'a.mp4'],
    'earlier',
  ]);
  for (const command of ['batch', 'render']) expect((await run(command, '--no-check')).code).toBe(0);
  expect(picturesHash(kept)).toBe(picturesHash(clip));

  const replay = await dicereel(folder, [clip, '-o', 'renders/../renders/a.mp4']);
  expect([replay.code, replay.stderr]).toEqual([2, expect.stringContaining(`would replace ${clip}`)]);
});
