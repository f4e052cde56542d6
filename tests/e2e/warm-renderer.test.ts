import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { createRenderer, InputError, render } from '../../src/index.ts';
import { packageRoot } from '../../src/machine/package-root.ts';
import { descendantsOf, processes, until } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

const SMALL = { roll: '1d6', seed: 'a', stage: { preset: 'studio' }, film: { size: '72x128', quality: 'draft' } };
const LONG = { ...SMALL, film: { ...SMALL.film, duration: 30 } };
const chromes = () =>
  descendantsOf(process.pid).filter(({ command }) => /--user-data-dir/.test(command) && !/--type=/.test(command));

const renderer = await createRenderer();
afterAll(() => renderer.close());

async function still(keys = {}, options = {}, by = renderer) {
  const out = join(folderWith(), 'still.png');
  await by.render({ ...SMALL, ...keys }, { at: ['rest'], out, ...options });
  return readFileSync(out);
}

test('calls that overlap share one Chrome, and each gives what render gives', async () => {
  const before = chromes().map(({ pid }) => pid);
  const [first, other, again] = await Promise.all([still(), still({ seed: 'b' }), still()]);
  expect(chromes().map(({ pid }) => pid)).toEqual(expect.arrayContaining(before));
  expect([first.equals(again), first.equals(other)]).toEqual([true, false]);
  expect(first.equals(await still({}, {}, { render }))).toBe(true);
  await expect(still({ roll: '1d' })).rejects.toBeInstanceOf(InputError);
});

test('a call is aborted by itself, whether it draws or waits', async () => {
  const folder = folderWith();
  const [drawing, waiting] = [new AbortController(), new AbortController()];
  let hasStarted = false;
  const onProgress = (done) => (hasStarted ||= done > 0);
  const clip = (name, { signal }) =>
    renderer.render(LONG, { out: join(folder, name), signal, onProgress }).catch((reason) => reason);
  const first = clip('a.mp4', drawing);
  await until(() => hasStarted);
  const [second, third] = [clip('b.mp4', waiting), still()];
  waiting.abort('not now');
  expect(await second).toBe('not now');
  drawing.abort('enough');
  expect(await first).toBe('enough');
  expect((await third).equals(await still())).toBe(true);
  expect(readdirSync(folder)).toEqual([]);
});

test('it goes on after its Chrome is killed', async () => {
  const before = await still();
  for (const { pid } of chromes()) process.kill(pid, 'SIGKILL');
  expect((await still()).equals(before)).toBe(true);
});

test('close waits for a call, ends Chrome, and refuses later calls', async () => {
  const [picture] = await Promise.all([still(), renderer.close()]);
  expect(picture.length).toBeGreaterThan(1000);
  await until(() => chromes().length === 0);
  await expect(still()).rejects.toThrow('closed');
});

test('a program that never closes it ends, and leaves nothing behind', async () => {
  const [folder, temporary] = [folderWith(), folderWith()];
  const program = `
    const { createRenderer } = await import('${pathToFileURL(join(packageRoot, 'dist/index.js'))}');
    await (await createRenderer()).render(${JSON.stringify(SMALL)}, { at: ['rest'], out: 'a.png' });`;
  const options = { cwd: folder, env: { ...process.env, TMPDIR: temporary } };
  await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], options);
  expect([readdirSync(folder), readdirSync(temporary)]).toEqual([['a.png'], []]);
  await until(() => !processes().some(({ command }) => command.includes(temporary)));
});
