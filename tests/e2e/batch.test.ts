import { readdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { findChromes } from '../../src/browser/find.ts';
import { dicereel, QUICK } from '../support/cli.ts';
import { folderWith, script } from '../support/scratch.ts';
import { picturesHash } from '../support/video.ts';

const picture = (level) =>
  PNG.sync.write({ width: 16, height: 16, data: Buffer.alloc(1024, Uint8Array.of(level, 0, 0, 255)) });
const statuses = (run) => run.json().scenes.map(({ status }) => status);

test('a batch shares one Chrome, survives a bad scene, and draws again only what has changed', async () => {
  const folder = folderWith({
    's/a.toml': 'roll = "d6"',
    's/b.toml': 'roll = "d6"\ndice.material = "marbel"',
    's/c.toml': 'roll = "d6"\ndice.image = "face.png"',
    's/face.png': picture(200),
  });
  const env = { CHROME_PATH: script(`echo >> starts; exec "${findChromes()[0]}" "$@"`) };
  const batch = (...more) => dicereel(folder, ['batch', ...QUICK, '--out-dir', 'out', ...more], env);

  const first = await batch('s');
  expect([first.code, first.stdout]).toEqual([
    1,
    expect.stringMatching(/2 rendered, 1 failed.*b.toml:2: dice.material/s),
  ]);
  expect(first.stderr.indexOf('marbel')).toBeLessThan(first.stderr.indexOf(' drawings'));
  expect(readdirSync(join(folder, 'out'))).toEqual(['.store', 'a.mp4', 'c.mp4']);
  expect(statSync(join(folder, 'starts')).size).toBe(1);
  expect(readdirSync(join(folder, 'out/.store'), { recursive: true }).filter((name) => name.endsWith('.gz'))).toEqual(
    [],
  );

  const before = picturesHash(join(folder, 'out/c.mp4'));
  writeFileSync(join(folder, 's/face.png'), picture(20));
  expect(statuses(await batch('s', '--json'))).toEqual(['skipped', 'failed', 'rendered']);
  expect(picturesHash(join(folder, 'out/c.mp4'))).not.toBe(before);

  truncateSync(join(folder, 'out/a.mp4'), 500);
  expect(statuses(await batch('s/a.toml', 's/c.toml', '--json'))).toEqual(['rendered', 'skipped']);
  const forced = await batch('s/a.toml', '--force', '--json');
  expect([forced.code, forced.json().scenes]).toMatchObject([
    0,
    [{ input: 's/a.toml', status: 'rendered', seed: 'a' }],
  ]);
});
