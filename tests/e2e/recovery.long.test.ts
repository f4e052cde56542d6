import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { BrowserRenderer } from '../../src/browser/browser-renderer.ts';
import { servePage } from '../../src/browser/page-server.ts';
import type { Film } from '../../src/core/film.ts';
import { descendantsOf, processes, until } from '../support/cli.ts';
import { browserRenderer, drawFilm, filmOf } from '../support/pictures.ts';

const DRAWINGS = [3, 4, 5, 6, 7, 8];
const settings = { quality: 'draft', scale: 1, dof: true };
let film: Film;
let expected: Uint8Array[];

beforeAll(async () => {
  film = await filmOf({ roll: '2d6', film: { size: '72x128' }, stage: { preset: 'studio' } });
  expected = await drawFilm(film, DRAWINGS);
});

function newBrowserRenderer(options) {
  const warnings = [];
  const made = new BrowserRenderer({ ...options, warn: (message) => warnings.push(message) });
  onTestFinished(() => made.close());
  return { made, warnings };
}

const pidOf = ({ chrome }) =>
  processes().find(({ parent, command }) => parent === process.pid && command.includes(chrome.profile.path)).pid;
const processesOfType = (pid, type) => descendantsOf(pid).filter(({ command }) => command.includes(`--type=${type}`));
const same = (pictures) => pictures.map((pixels, at) => Buffer.compare(pixels, expected[at]) === 0);
const ALL = DRAWINGS.map(() => true);

test('the drawings under test all differ', () => {
  expect(new Set(expected.map((pixels) => Buffer.from(pixels).toString('base64'))).size).toBe(DRAWINGS.length);
});

test('the size of a band changes no pixel', async () => {
  expect(same(await drawFilm(film, DRAWINGS, {}, newBrowserRenderer({ band: 5 }).made))).toEqual(ALL);
});

async function drawWhile(harm, by) {
  const pictures = [];
  for await (const pixels of by.draw({ film, settings }, DRAWINGS)) {
    if (pictures.push(pixels) === 1) harm(pidOf(by));
  }
  return pictures;
}

test.each(['gpu-process', 'renderer'])('a killed %s costs no drawing', async (type) => {
  const before = pidOf(browserRenderer);
  const kill = (pid) => processesOfType(pid, type).map((child) => process.kill(child.pid, 'SIGKILL'));
  expect(same(await drawWhile(kill, browserRenderer))).toEqual(ALL);
  expect(pidOf(browserRenderer)).not.toBe(before);
});

test('a GPU process that is stuck does not outlive a killed Chrome', async () => {
  const { made, warnings } = newBrowserRenderer({});
  let stuck: { pid: number };
  const kill = (pid) => {
    [stuck] = processesOfType(pid, 'gpu-process');
    process.kill(stuck.pid, 'SIGSTOP');
    process.kill(pid, 'SIGKILL');
  };
  expect(same(await drawWhile(kill, made))).toEqual(ALL);
  expect(warnings).toEqual([expect.stringMatching(/died/)]);
  expect(processes().map(({ pid }) => pid)).not.toContain(stuck.pid);
});

test('a hung draw is ended, with all its processes, and drawn again', async () => {
  const { made, warnings } = newBrowserRenderer({});
  let hung: { pid: number };
  const hang = (pid) => {
    [hung] = processesOfType(pid, 'gpu-process');
    process.kill(hung.pid, 'SIGSTOP');
    // Only this Chrome gets the short deadline; the next needs the usual one to compile its shaders.
    made.chrome.hangSeconds = 1;
  };
  expect(same(await drawWhile(hang, made))).toEqual(ALL);
  expect(warnings).toEqual([expect.stringMatching(/hung for 1 s.*smaller bands/)]);
  expect(processes().map(({ pid }) => pid)).not.toContain(hung.pid);
});

test('three failures of one drawing are a loud error', async () => {
  const { made, warnings } = newBrowserRenderer({ band: 1 });
  await made.open();
  const outcome = drawFilm({ ...film, width: 1080, height: 1920 }, [5], {}, made).catch((error) => error);
  for (let failure = 0; failure < 3; failure++) {
    await until(() => warnings.length === failure && made.chrome?.renderer);
    for (const { pid } of processesOfType(pidOf(made), 'renderer')) process.kill(pid, 'SIGKILL');
  }
  expect(await outcome).toMatchObject({ exitCode: 1, message: expect.stringMatching(/Drawing 5 failed three times/) });
});

test('the page is served on loopback, and only under its secret', async () => {
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const { url } = await servePage(life.signal);
  expect(new URL(url).hostname).toBe('127.0.0.1');
  const statuses = ['page.js', '/page.js', '/'].map(async (path) => (await fetch(new URL(path, url))).status);
  expect(await Promise.all(statuses)).toEqual([200, 404, 404]);
});
