import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { dicereel } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

const { chrome, renderer } = (await dicereel(folderWith(), ['doctor', '--json'])).json();

/** A machine whose caches are empty. Mesa keeps a file for each shader that it compiles. */
function newMachine() {
  const folder = folderWith();
  const env = { XDG_CACHE_HOME: folder, MESA_SHADER_CACHE_DIR: folder, CHROME_PATH: chrome.path };
  const files = (pattern) => globSync(pattern, { cwd: folder }).length;
  async function run(...args) {
    const before = files('mesa*/**');
    const { code, stdout, stderr } = await dicereel(folder, args, env);
    expect(code, stderr).toBe(0);
    return { stdout, stderr, compiled: files('mesa*/**') - before };
  }
  return { folder, files, run };
}

test.runIf(renderer.includes('llvmpipe'))('after doctor --fix, any seed has next to nothing to compile', async () => {
  const { run } = newMachine();
  const skipped = await run('doctor', '--fix', '--no-compile');
  expect([skipped.stdout, skipped.compiled < 20]).toEqual([expect.not.stringContaining('shaders'), true]);
  const fixed = await run('doctor', '--fix');
  expect([fixed.stderr, fixed.stdout]).toEqual([
    expect.stringContaining('Compiling'),
    expect.stringMatching(/shaders +compiled/),
  ]);
  expect((await run('doctor', '--fix')).stderr).toBe('');
  for (const [seed, roll] of ['2d6', '1d20', '4d6dl1', '1d100'].entries())
    expect((await run(roll, '--seed', `${seed}`, '--at', '0.3,rest')).compiled, roll).toBeLessThan(10);
  expect((await run('2d6', '--at', 'rest', '--set', 'stage.preset=studio')).compiled).toBeGreaterThan(10);
});

test('numerals from the cache give the same picture, and other numerals are not taken for them', async () => {
  const { folder, files } = newMachine();
  // Only dicereel's own cache is new here.
  const env = { XDG_CACHE_HOME: folder, MESA_SHADER_CACHE_DIR: join(homedir(), '.cache'), CHROME_PATH: chrome.path };
  async function still(...flags) {
    const args = ['1d20', '--seed', 'a', '--at', 'rest', '--size', '72x128', '--set', 'stage.preset=studio', ...flags];
    await dicereel(folder, [...args, '-o', 'a.png'], env);
    return [readFileSync(join(folder, 'a.png'), 'base64'), files('dicereel/textures/*')];
  }
  const [first, again, other] = [await still(), await still(), await still('--set', 'dice.font=inter')];
  expect([first[1], again[1], other[1]]).toEqual([1, 1, 2]);
  expect([again[0] === first[0], other[0] === first[0]]).toEqual([true, false]);
});
