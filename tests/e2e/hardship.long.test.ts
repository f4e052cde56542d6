import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { requireFfmpeg } from '../../src/media/find.ts';
import { dicereel, QUICK } from '../support/cli.ts';
import { folderWith, script } from '../support/scratch.ts';
import { decodeFrames } from '../support/video.ts';

test('two renders at once into one file, with no home to write in, leave one whole clip', async () => {
  const folder = folderWith({ home: 'a file, so that nothing can be made under it' });
  const env = { HOME: join(folder, 'home') };
  const runs = await Promise.all(
    [1, 2].map(() => dicereel(folder, ['1d6', '--seed', 'x', ...QUICK, '--store', 'store'], env)),
  );
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  expect(readdirSync(join(folder, 'renders'))).toEqual(['1d6.mp4']);
  expect(decodeFrames(join(folder, 'renders/1d6.mp4'))).toHaveLength(24);
});

test('an output that cannot be written is refused before Chrome starts', async () => {
  const folder = folderWith({ taken: 'earlier' });
  const { code, stderr } = await dicereel(folder, ['1d6', '-o', 'taken/roll.mp4'], {
    CHROME_PATH: script('touch started'),
  });
  expect([code, stderr, readdirSync(folder)]).toEqual([
    1,
    expect.stringContaining('Cannot write taken/roll.mp4'),
    ['taken'],
  ]);
});

test.runIf(process.platform === 'linux')(
  'a disk that fills under ffmpeg is named, and the earlier clip is whole',
  async () => {
    const folder = folderWith({ 'roll.mp4': 'earlier' });
    const intoFullDisk = 'for arg; do shift; case $arg in *.part) arg=/dev/full;; esac; set -- "$@" "$arg"; done';
    const FFMPEG_PATH = script(`${intoFullDisk}; exec "${requireFfmpeg()}" "$@"`);
    const { code, stderr } = await dicereel(folder, ['1d6', ...QUICK, '-o', 'roll.mp4'], { FFMPEG_PATH });
    expect([code, stderr]).toEqual([1, expect.stringContaining('the disk is full')]);
    expect([readdirSync(folder), readFileSync(join(folder, 'roll.mp4'), 'utf8')]).toEqual([['roll.mp4'], 'earlier']);
  },
);
