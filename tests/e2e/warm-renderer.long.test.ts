import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRenderer } from '../../src/index.ts';
import { descendantsOf } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

/** Of this process and all that it started. */
function megabytes() {
  const pids = [process.pid, ...descendantsOf(process.pid).map(({ pid }) => pid)];
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', pids.join()], { encoding: 'utf8' }).split('\n');
  return kilobytes.reduce((sum, line) => sum + Number(line), 0) / 1024;
}

test('a warm renderer keeps its memory level over 500 calls', async () => {
  const renderer = await createRenderer();
  const out = join(folderWith(), 'roll.png');
  const sizes = [];
  for (let call = 1; call <= 500; call++) {
    const scene = { roll: '1d20', seed: `${call}`, title: `Roll ${call}`, film: { size: '72x128' } };
    await renderer.render({ ...scene, stage: { variant: `${call % 10}` } }, { at: ['rest'], out });
    if (call % 50 === 0) sizes.push(megabytes());
  }
  await renderer.close();
  expect(Math.max(...sizes.slice(-3)) / Math.max(...sizes.slice(0, 3)), sizes.join()).toBeLessThan(1.2);
});
