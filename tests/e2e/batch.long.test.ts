import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findChromes } from '../../src/browser/find.ts';
import { dicereel, drawingFiles, QUICK, start, until } from '../support/cli.ts';
import { folderWith, script } from '../support/scratch.ts';
import { picturesHash } from '../support/video.ts';

const statuses = (run) => run.json().scenes.map(({ status }) => status);

test('a killed batch resumes, and ranges assemble, into the pictures of one plain run', async () => {
  const folder = folderWith({ 'rows.csv': 'Name;Roll\nAnn;2d6\n' });
  const flags = [...QUICK, '--duration', '3'];
  const store = join(folder, 'renders/.store');
  const batch = ['batch', '--data', 'rows.csv', ...flags, '--store', store];
  const killed = start(folder, batch, { TMPDIR: folderWith() });
  await until(() => drawingFiles(store).length >= 4);
  killed.child.kill('SIGKILL');
  await killed.done;
  const kept = drawingFiles(store).slice(0, 3);
  const written = () => kept.map((file) => statSync(file).mtimeMs);
  const before = written();
  expect((await dicereel(folder, batch)).code).toBe(0);
  expect(written()).toEqual(before);
  expect(readdirSync(join(folder, 'renders'))).toEqual(['.store', 'Ann.mp4']);

  const render = ['2d6', '--seed', 'Ann', ...flags, '--store', 'parts', '-o', 'parts.mp4'];
  await dicereel(folder, [...render, '--drawings', '30-99']);
  expect(drawingFiles(join(folder, 'parts')).map((file) => Number(file.slice(-8, -3)))).toEqual([
    30, 31, 32, 33, 34, 35,
  ]);
  expect(readdirSync(folder)).not.toContain('parts.mp4');
  await dicereel(folder, render);
  await dicereel(folder, ['2d6', '--seed', 'Ann', ...flags, '-o', 'plain.mp4']);
  const plain = picturesHash(join(folder, 'plain.mp4'));
  expect(['renders/Ann.mp4', 'parts.mp4'].map((clip) => picturesHash(join(folder, clip)))).toEqual([plain, plain]);
});

test('--jobs makes the same stills on several Chromes and threads, and a throw that is refused fails only its row', async () => {
  // The camera sinks from where the throw puts it, so only the throw shows the fault.
  const sinking = '"[{ time = 10, position = [0, -999, 9] }]"';
  const folder = folderWith({ 'rows.csv': `roll,camera.keys\nd6,\nd6,${sinking}\nd6,\nd6,\n` });
  const env = { CHROME_PATH: script(`echo >> starts; exec "${findChromes()[0]}" "$@"`) };
  const batch = async (jobs) => {
    const flags = [
      '--size',
      '54x96',
      '--quality',
      'draft',
      '--at',
      'rest',
      '--jobs',
      jobs,
      '--out-dir',
      jobs,
      '--json',
    ];
    const run = await dicereel(folder, ['batch', 'plain.toml', '--data', 'rows.csv', ...flags], env);
    expect(statuses(run)).toEqual(['rendered', 'failed', 'rendered', 'rendered']);
    expect(run.json().scenes[1].error).toContain('under the desk');
    return [1, 3, 4].map((row) => readFileSync(join(folder, jobs, `plain-${row}-rest.png`), 'base64'));
  };
  writeFileSync(join(folder, 'plain.toml'), 'stage.preset = "studio"');
  const [alone, together] = [await batch('1'), await batch('4')];
  expect([together, new Set(alone).size]).toEqual([alone, 3]);
  expect(statSync(join(folder, 'starts')).size).toBe(3);
});
