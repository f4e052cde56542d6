// What other systems need of us, as far as stand-ins for their programs can show it.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { globSync } from 'tinyglobby';
import { afterEach, expect, test, vi } from 'vitest';
import { ChromeProcess } from '../../src/browser/chrome-process.ts';
import { removeQuietly } from '../../src/machine/leftovers.ts';
import { packageRoot } from '../../src/machine/package-root.ts';
import { until } from '../support/cli.ts';
import { folderWith, script } from '../support/scratch.ts';

const ATTEMPT = { backend: 'd3d11', accept: 'any' };
const { platform } = process;
const pretend = (value) => Object.defineProperty(process, 'platform', { value });
afterEach(() => {
  pretend(platform);
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** What a stand-in for a full Chrome prints when it is started. */
async function printedBy(command) {
  const file = join(folderWith(), 'printed');
  const chrome = new ChromeProcess(60);
  await expect(chrome.start(script(`${command} > "${file}"`), ATTEMPT)).rejects.toThrow('exited with 0');
  chrome.end();
  return readFileSync(file, 'utf8').trim();
}

test('Chrome and Edge get the flags that keep them from restarting on Windows', async () => {
  const flags = (await printedBy('echo "$@"')).split(' ');
  expect(flags).toEqual(expect.arrayContaining(['--enable-automation', '--edge-skip-compat-layer-relaunch']));
});

test("a long TMPDIR leaves room for a full Chrome's socket, and nothing behind", async () => {
  const long = join(folderWith(), 'é'.repeat(30));
  mkdirSync(long);
  vi.stubEnv('TMPDIR', long);
  const given = await printedBy('test -d "$TMPDIR" && echo "$TMPDIR"');
  expect(Buffer.byteLength(`${given}/.org.chromium.Chromium.123456/SingletonSocket`)).toBeLessThan(104);
  expect([existsSync(given), readdirSync(long)]).toEqual([false, []]);
});

test.runIf(platform === 'linux')("Mesa's cache is turned off only where its disk is full", async () => {
  const cache = folderWith();
  vi.stubEnv('XDG_CACHE_HOME', cache);
  vi.stubEnv('MESA_SHADER_CACHE_DIR', undefined);
  const variable = () => printedBy('echo "$MESA_SHADER_CACHE_DISABLE"');
  expect(await variable()).toBe('');
  symlinkSync('/dev/full', join(cache, `.dicereel-probe-${process.pid}`));
  expect(await variable()).toBe('true');
  expect(readdirSync(cache)).toEqual([]);
});

test('on Windows, taskkill is run on a Chrome that still runs, and never on one that has gone', async () => {
  const folder = folderWith();
  const [log, pid] = ['log', 'pid'].map((name) => join(folder, name));
  const taskkill = script(`echo "$2" >> "${log}"; kill -9 "$2"`);
  renameSync(taskkill, join(dirname(taskkill), 'taskkill'));
  vi.stubEnv('PATH', `${dirname(taskkill)}:${process.env.PATH}`);
  vi.stubEnv('comspec', '/bin/sh');
  // Every number belongs to some process.
  vi.spyOn(process, 'kill').mockReturnValue(true);
  pretend('win32');

  const gone = new ChromeProcess(60);
  // Its pipes stay open until Node has seen it exit. Before that its id is still its own, and may rightly be killed.
  const exits = script('while kill -0 $$ 2>/dev/null; do sleep 0.02; done &\nexit 3');
  await expect(gone.start(exits, ATTEMPT)).rejects.toThrow('exited with 3');
  gone.end();
  await delay(50);
  expect(existsSync(log)).toBe(false);

  const running = new ChromeProcess(60);
  const starting = running.start(script(`echo $$ > "${pid}"; exec sleep 60`), ATTEMPT);
  await until(() => existsSync(pid) && readFileSync(pid, 'utf8'));
  running.end();
  await expect(starting).rejects.toThrow('closed');
  expect(readFileSync(log, 'utf8')).toBe(readFileSync(pid, 'utf8'));
});

test('nothing calls cpSync or rmSync, which abort Node on Windows if a path is not ASCII', () => {
  const calling = (pattern) =>
    globSync(pattern, { cwd: packageRoot }).filter((file) =>
      /\b(cp|rm)Sync\(/.test(readFileSync(join(packageRoot, file), 'utf8')),
    );
  expect(calling(['src/**', 'bin/**', 'scripts/*.js'])).toEqual([]);
  expect(calling('tests/support/scratch.ts')).toHaveLength(1);
});

test('a folder is removed with all that is in it, but not what its links lead to', () => {
  const folder = folderWith({ 'José/a/b/ü.txt': '', 'kept/file': '' });
  symlinkSync(join(folder, 'kept'), join(folder, 'José/link'));
  symlinkSync('nowhere', join(folder, 'José/broken'));
  removeQuietly(join(folder, 'José'));
  expect(readdirSync(folder, { recursive: true })).toEqual(['kept', 'kept/file']);
});
