import { join } from 'node:path';
import { expect, test } from 'vitest';
import { probe } from '../../src/media/probe.ts';
import { dicereel } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

const ROUGH = '--quality draft --scale 0.25 --duration 1 --roll-time 0.7 --json'.split(' ');

test('one command makes a clip of each shape from one throw, and each recipe replays its own', async () => {
  const folder = folderWith();
  const made = await dicereel(folder, ['2d6', '--title', 'Well?', '--aspect', '9:16,1:1,16:9', ...ROUGH]);
  const { aspects, posesHash } = made.json();
  expect(aspects.map((one) => [one.outputs[0], one.posesHash])).toEqual(
    ['9x16', '1x1', '16x9'].map((shape) => [`renders/2d6-${shape}.mp4`, posesHash]),
  );
  const facts = await Promise.all(aspects.map(({ outputs }) => probe(join(folder, outputs[0]))));
  expect(facts.map(({ video }) => [video.width, video.height].join('x'))).toEqual([
    '1080x1920',
    '1080x1080',
    '1920x1080',
  ]);

  const again = (await dicereel(folder, ['renders/2d6-16x9.mp4', '-o', 'again.mp4', '--json'])).json();
  const { aspect, outputs, ...wide } = aspects[2];
  expect(again).toEqual({ ...wide, outputs: ['again.mp4'] });
});
