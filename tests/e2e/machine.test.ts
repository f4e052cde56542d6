import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { BrowserRenderer } from '../../src/browser/browser-renderer.ts';
import { findChromes } from '../../src/browser/find.ts';
import { render } from '../../src/index.ts';
import { descendantsOf, dicereel, processes, QUICK, start, until } from '../support/cli.ts';
import { folderWith, script } from '../support/scratch.ts';

afterEach(() => vi.unstubAllEnvs());

const NO_LIBRARY = 'echo "chrome: error while loading shared libraries: libnss3.so: cannot open it" >&2; exit 127';
const NO_SNAP = 'echo "Command $0 requires the chromium snap to be installed." >&2; exit 1';

/** A folder for the PATH, with these stand-ins in it. */
function programs(bodies) {
  const folder = folderWith();
  for (const [name, body] of Object.entries(bodies)) symlinkSync(script(body), join(folder, name));
  return folder;
}

test.each([
  [NO_LIBRARY, /loading shared libraries.*Install the package that holds libnss3.so/s],
  ['echo "[1:1:FATAL:zygote.cc:1] No usable sandbox!" >&2; kill -KILL $$', /No usable sandbox!.*DBC_NO_SANDBOX=1/s],
  [NO_SNAP, /requires the chromium snap.*snap install chromium/s],
  ['echo "out of cheese" >&2; exit 9', /did not start:\n {2}out of cheese\nTo use another/],
  ['exit 9', /printed nothing, and exited with 9/],
])('a Chrome that does not start is quoted, with a remedy: %#', async (body, message) => {
  vi.stubEnv('CHROME_PATH', script(body));
  await expect(new BrowserRenderer().open()).rejects.toMatchObject({
    exitCode: 3,
    message: expect.stringMatching(message),
  });
});

test("Chrome gets the flags that Windows needs and a pipe, and never the page's address", async () => {
  const log = join(folderWith(), 'flags');
  vi.stubEnv('CHROME_PATH', script(`printf '%s\\n' "$@" > "${log}"; exit 9`));
  await expect(new BrowserRenderer().open()).rejects.toThrow('exited with 9');
  const flags = readFileSync(log, 'utf8').trim().split('\n');
  const forWindows = ['--enable-automation', '--edge-skip-compat-layer-relaunch'];
  const noNetwork = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  expect(flags).toEqual(expect.arrayContaining([...forWindows, ...noNetwork, '--remote-debugging-pipe']));
  expect(flags.filter((flag) => !flag.startsWith('--') || /127\.0\.0\.1|debugging-port/.test(flag))).toEqual([]);
});

test.each([
  ['SIGINT', 'has not answered yet', () => script('sleep 600 & wait'), 'sleep 600'],
  ['SIGKILL', 'is running', () => findChromes()[0], '--type=renderer'],
])('after %s, nothing is left of a Chrome that %s', async (signal, _, chrome, lastProcess) => {
  const TMPDIR = folderWith();
  const args = ['1d6', ...QUICK, '--duration', '60', '-o', 'frames/'];
  const { child, done } = start(folderWith(), args, { CHROME_PATH: chrome(), TMPDIR });
  await until(() => descendantsOf(child.pid).some(({ command }) => command.includes(lastProcess)));
  const family = descendantsOf(child.pid).map(({ pid }) => pid);
  child.kill(signal);
  await done;
  await expect.poll(() => processes().filter(({ pid }) => family.includes(pid)), { timeout: 20_000 }).toEqual([]);
  // A killed Node cannot remove the profile; the next run does.
  if (signal === 'SIGINT') expect(readdirSync(TMPDIR)).toEqual([]);
});

test('warming up spawns Chrome, so that it starts while Node is busy', async () => {
  const CHROME_PATH = script('sleep 600 & wait');
  vi.stubEnv('CHROME_PATH', CHROME_PATH);
  const browser = new BrowserRenderer();
  onTestFinished(() => browser.close());
  await browser.warmUp();
  expect(descendantsOf(process.pid).filter(({ command }) => command.includes(CHROME_PATH))).not.toEqual([]);
});

test('a bad DBC_SHADER_CACHE_MB is bad input, and no failure of Chrome', async () => {
  vi.stubEnv('DBC_SHADER_CACHE_MB', 'lots');
  const browser = new BrowserRenderer();
  onTestFinished(() => browser.close());
  await expect(browser.open()).rejects.toMatchObject({ exitCode: 2, message: expect.stringMatching(/^DBC_SHADER/) });
});

test('a Chrome that the system cannot run is exit 3', async () => {
  const CHROME_PATH = script('');
  writeFileSync(CHROME_PATH, '#!/no/such/loader\n');
  const { code, stderr } = await dicereel(folderWith(), ['1d6', '--at', 'rest', ...QUICK], { CHROME_PATH });
  expect([code, stderr]).toEqual([3, expect.stringContaining('could not be run')]);
});

test.runIf(process.platform === 'linux')('doctor names every browser that failed, and never itself', async () => {
  const PATH = programs({ 'chrome-headless-shell': NO_LIBRARY, 'chromium-browser': NO_SNAP });
  const env = { PATH, XDG_CACHE_HOME: PATH, CHROME_PATH: '', FFMPEG_PATH: '' };
  const { code, stderr } = await dicereel(PATH, ['doctor'], env);
  expect([code, stderr]).toEqual([3, expect.stringMatching(/libnss3.*snap.*Add --fix/s)]);
  expect(stderr).not.toContain('dicereel doctor');
});

test('the next browser is tried, shown by doctor, and kept for restarts', async () => {
  const log = join(folderWith(), 'starts');
  const folder = programs({
    'chromium-headless-shell': `echo >> "${log}"; ${NO_LIBRARY}`,
    'chrome-headless-shell': `exec "${findChromes()[0]}" --headless "$@"`,
  });
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`);
  vi.stubEnv('CHROME_PATH', '');
  const browser = new BrowserRenderer();
  onTestFinished(() => browser.close());
  await browser.open();
  await browser.restart();
  expect(readFileSync(log, 'utf8')).toBe('\n');
  const { chrome, skipped, problems } = (await dicereel(folder, ['doctor', '--json'])).json();
  expect([chrome.path, problems]).toEqual([browser.chosen.path, []]);
  expect(chrome.path).toMatch(/headless-shell$/);
  expect(skipped).toMatchObject([{ path: join(folder, 'chromium-headless-shell'), started: false }]);
});

test('a frame that needs too much memory is refused before Chrome starts, and the advice fits', async () => {
  const folder = folderWith({ 'big.toml': 'roll = "1d6"\nstage.preset = "studio"\nfilm.size = "4096x4096"' });
  const started = join(folder, 'started');
  const env = { CHROME_PATH: script(`touch "${started}"`), DBC_MEMORY_GB: '2', DBC_GPU: '0' };
  const [single, batch] = await Promise.all([
    dicereel(folder, ['big.toml', '--scale', '2'], env),
    dicereel(folder, ['batch', 'big.toml', '--scale', '2', '--json'], env),
  ]);
  expect([single.code, single.stderr]).toEqual([3, expect.stringMatching(/needs about [\d.]+ GB.*allows 2 GB/)]);
  expect(batch.json().scenes).toMatchObject([{ status: 'failed', error: single.stderr.trim() }]);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  await expect(render(join(folder, 'big.toml'), { out: join(folder, 'big.mp4'), scale: 2 })).rejects.toThrow(
    single.stderr.trim(),
  );
  expect(readdirSync(folder)).not.toContain('started');

  const [, advice] = /Use (.*?), or/.exec(single.stderr);
  await dicereel(folder, ['big.toml', ...advice.split(' ')]);
  expect(existsSync(started)).toBe(true);
});
