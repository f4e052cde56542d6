import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { render } from '../../src/index.ts';
import { launchChrome } from '../support/chrome.ts';
import { dicereel, start, until } from '../support/cli.ts';
import { binaryStl, box } from '../support/meshes.ts';
import { browserRenderer } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';

const SCENE =
  'roll = "1d6"\nstage.preset = "studio"\nfilm = { size = "72x128", duration = 1 }\nthrow.roll_time = 0.6\n';

async function preview(scene = SCENE, files = {}) {
  const folder = folderWith({ 'crit.toml': scene, 'secret.txt': 'private', ...files });
  const run = start(folder, ['preview', 'crit.toml', '--json']);
  const { url } = JSON.parse(await until(() => run.printed.stdout));
  return { url, file: join(folder, 'crit.toml'), folder };
}

async function openPage(url, prepare = async (_page) => {}) {
  await browserRenderer.open();
  const browser = await launchChrome(browserRenderer.chosen.backend);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await prepare(page);
  await page.goto(url);
  const text = (id) => page.$eval(`#${id}`, (element) => element.textContent);
  const pixels = async () =>
    Buffer.from(
      await page.$eval('#picture', (canvas) => [...canvas.getContext('2d').getImageData(0, 0, 72, 128).data]),
    );
  /** The next sharp picture that is not `old`. */
  const sharpAfter = (old = Buffer.alloc(0)) =>
    until(
      async () =>
        (await text('status')) === 'sharp' &&
        !(await pixels()).equals(old) &&
        (await text('status')) === 'sharp' &&
        pixels(),
    );
  return { page, text, sharpAfter };
}

test('the page shows the very picture that its command renders, and follows the controls and the file', async () => {
  const { url, file, folder } = await preview();
  const { page, text, sharpAfter } = await openPage(url);
  const rest = await sharpAfter();

  await page.click('#new-seed');
  const reseeded = await sharpAfter(rest);
  await page.focus('#timeline');
  for (let step = 0; step < 7; step++) await page.keyboard.press('ArrowLeft');
  const early = await sharpAfter(reseeded);
  const [, seed, at] = /^dicereel render crit.toml --seed (\w{8}) --at (0.334)$/.exec(await text('still-command'));
  const out = join(folder, 'still.png');
  await render(file, { set: { seed }, at: [Number(at)], out });
  expect(PNG.sync.read(readFileSync(out)).data.equals(early)).toBe(true);

  await page.click('#guides');
  expect(await page.$eval('#guide', (guide) => guide.offsetHeight / guide.parentElement.offsetHeight)).toSatisfy(
    (share) => share > 0.3 && share < 1,
  );
  writeFileSync(file, `${SCENE}dice.color = "rde"`);
  await until(async () => (await text('error')).includes('crit.toml:5: dice.color'));
  writeFileSync(file, `${SCENE}dice.color = "red"`);
  const red = await sharpAfter(early);
  expect(await text('error')).toBe('');

  await page.select('#view', 'normals');
  await sharpAfter(red);
  expect(await text('clip-command')).toContain('--debug normals');
  await page.click('#play');
  await until(async () => (await text('time')).includes('drawing 1 of'));
});

test('the page shows a model, and follows its file', async () => {
  const post = (width) => binaryStl(box([0, 0, 0], [width, 2, 30]));
  const scene = `film = { size = "72x128", duration = 1 }
camera = { position = [0, 3, 14], target = [0, 1.5, 0] }
stage = { preset = "studio", props = [{ model = "post.stl", at = [0, 0, 0], color = "magenta" }] }`;
  const { url, folder } = await preview(scene, { 'post.stl': post(2) });
  const { text, sharpAfter } = await openPage(url);
  const magentaIn = (pixels) =>
    pixels.filter((red, at) => at % 4 === 0 && Math.min(red, pixels[at + 2]) > 2 * pixels[at + 1] + 20).length;
  const thin = await sharpAfter();
  writeFileSync(join(folder, 'post.stl'), post(2).subarray(0, 200));
  await until(async () => (await text('error')).includes('post.stl is damaged'));
  writeFileSync(join(folder, 'post.stl'), post(12));
  const wide = await sharpAfter(thin);
  expect(magentaIn(thin)).toBeGreaterThan(20);
  expect(magentaIn(wide)).toBeGreaterThan(3 * magentaIn(thin));
});

/** The page's controls need no picture, and are quicker without one. */
const withoutWebGl = (page) =>
  page.evaluateOnNewDocument(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });

test('in a narrow window, the keyboard alone throws again, goes back and copies the command', async () => {
  const scene = SCENE.replace('1d6', '2d6kh1@5,2');
  const { url, file } = await preview(scene);
  const { page, text } = await openPage(url, withoutWebGl);
  await page.setViewport({ width: 360, height: 640 });
  await page.browserContext().overridePermissions(url, ['clipboard-read', 'clipboard-sanitized-write']);
  const seedBecomes = (seed) => until(async () => (await text('clip-command')).endsWith(`--seed ${seed}`));
  const tabTo = async (id) => {
    for (let step = 0; step < 15; step++) {
      await page.keyboard.press('Tab');
      if (await page.evaluate((id) => document.activeElement.id === id, id)) return;
    }
    throw new Error(`Tab never reaches ${id}`);
  };
  await seedBecomes('crit');
  await until(async () => (await text('error')).includes('Turn on graphics acceleration'));
  expect(await page.$$eval('.die', (dice) => dice.map((die) => die.textContent))).toEqual(['5', '2 dropped']);
  const widths = await page.$$eval('html, #stage, #timeline', (parts) => parts.map((part) => part.scrollWidth));
  expect(widths).toEqual([360, 344, expect.toSatisfy((width) => width > 200)]);

  await tabTo('seed');
  await page.keyboard.type('mine\n');
  await seedBecomes('mine');
  await page.reload();
  await seedBecomes('mine');
  expect(await page.$eval('#override', (note) => note.hidden)).toBe(false);
  await tabTo('copy-clip');
  await page.keyboard.press('Enter');
  await until(async () => (await text('copy-clip')) === 'Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('dicereel render crit.toml --seed mine');

  writeFileSync(file, `seed = "saved"\n${scene}`);
  await seedBecomes('saved');
  await page.evaluate(() => history.back());
  await seedBecomes('mine');
});

test('Copy gives the command of what the page shows, or nothing; and the space bar plays after a click', async () => {
  const { url, file } = await preview('roll = ');
  const { page, text } = await openPage(url, withoutWebGl);
  await page.browserContext().overridePermissions(url, ['clipboard-read', 'clipboard-sanitized-write']);
  const hasNothingToCopy = async () =>
    (await page.$eval('#copy-clip', (button) => button.disabled)) && (await text('clip-command')) === '';
  const copied = async () => {
    await until(async () => (await text('copy-clip')) === 'Copied');
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await until(() => text('error'));
  expect(await hasNothingToCopy()).toBe(true);

  writeFileSync(file, SCENE);
  await until(() => text('clip-command'));
  await page.click('#seed', { count: 3 });
  await page.keyboard.type('typed');
  await page.click('#copy-clip');
  expect(await copied()).toBe('dicereel render crit.toml --seed typed');

  await until(async () => (await text('copy-clip')) === 'Copy');
  await page.evaluate(() => ['new-seed', 'copy-clip'].map((id) => document.getElementById(id).click()));
  const seed = () => new URL(page.url()).searchParams.get('seed');
  expect(await copied()).toBe(`dicereel render crit.toml --seed ${seed()}`);

  await page.click('#new-seed');
  await until(async () => (await text('clip-command')).endsWith(seed()));
  const clicked = await page.evaluate(() => location.search);
  await page.keyboard.press('Space');
  expect([await text('play'), await page.evaluate(() => location.search)]).toEqual(['Pause', clicked]);
  await page.focus('#seed');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  expect(await page.evaluate(() => location.search)).not.toBe(clicked);

  writeFileSync(file, 'roll = ');
  await until(hasNothingToCopy);
});

test('seven narrow tabs all reload; long outcomes wrap, and the picture stays in sight of every control', async () => {
  const { url, file } = await preview();
  const { page } = await openPage(url, withoutWebGl);
  const tabs = [page];
  while (tabs.length < 7) tabs.push(await page.browser().newPage());
  for (const tab of tabs.slice(1)) await withoutWebGl(tab).then(() => tab.goto(url));
  for (const tab of tabs) await until(() => tab.$('.roll'));
  writeFileSync(file, 'roll = ');
  for (const tab of tabs) await until(() => tab.$eval('#error', (error) => error.textContent.includes('crit.toml')));
  for (const tab of tabs.slice(1)) await tab.close();

  const outcome = 'outcome = [{ text = "The old bridge gives way and all of you fall" }]';
  writeFileSync(file, `roll = "1d4"\nfilm.size = "72x128"\nthrow.repeat = 6\n${outcome}`);
  await until(async () => (await page.$$('.roll')).length === 6);
  await page.setViewport({ width: 360, height: 640 });
  expect(await page.$eval('aside', (panel) => panel.scrollWidth <= panel.clientWidth)).toBe(true);
  const isInSight = (id) =>
    page.$eval(`#${id}`, (part) => {
      const { top, bottom } = part.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  expect(await Promise.all(['stage', 'play', 'new-seed', 'view'].map(isInSight))).not.toContain(false);
  await page.focus('#copy-still');
  expect(await Promise.all(['stage', 'play', 'copy-still'].map(isInSight))).not.toContain(false);
});

test("only the scene's own files reload it, a missing one included, and typing survives", async () => {
  const { url, file, folder } = await preview(`${SCENE}over.clip = "later/desk.png"`);
  const { page, text } = await openPage(url, withoutWebGl);
  await until(async () => (await text('error')).includes('does not exist'));
  mkdirSync(join(folder, 'later'));
  writeFileSync(join(folder, 'later/desk.png'), PNG.sync.write(new PNG({ width: 72, height: 128 })));
  await until(() => text('clip-command'));
  // The picture is transparent, and stays so.
  expect(new Uint8Array(await (await fetch(`${url}footage/0`)).arrayBuffer())[3]).toBe(0);

  await page.type('#seed', 'half');
  const typed = () => page.$eval('#seed', (field) => field.value);
  const before = await typed();
  // Long enough for the watcher to have seen all that has happened.
  await delay(600);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  writeFileSync(join(folder, 'other.toml'), SCENE);
  await delay(600);
  expect(requests).toEqual([]);
  writeFileSync(file, SCENE.replace('1d6', '1d8'));
  await until(async () => (await text('result')).includes('1d8'));
  expect([await typed(), requests.length > 0]).toEqual([before, true]);
});

test.each([
  [SCENE, '--set dice.color=rde', /^--set: dice.color/],
  [SCENE, '--total 7', /^--total: /],
  ['roll = ', '--set dice.colr=red', /^--set: .*colr/],
])('a wrong flag starts no server: %#', async (scene, flags, message) => {
  const run = await dicereel(folderWith({ 'crit.toml': scene }), ['preview', 'crit.toml', ...flags.split(' ')]);
  expect(run).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('it answers no other origin, and serves no file', async () => {
  const { url } = await preview();
  const { hostname, port, pathname } = new URL(url);
  const status = (path, headers = {}) =>
    new Promise((resolve) =>
      get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)),
    );
  expect(hostname).toBe('127.0.0.1');
  expect(await status(pathname)).toBe(200);
  expect(
    await Promise.all(
      [{ origin: 'http://localhost:1' }, { host: 'elsewhere.test' }].map((headers) =>
        status(`${pathname}scene`, headers),
      ),
    ),
  ).toEqual([403, 403]);
  const connects = (path, origin) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://${hostname}:${port}${path}`, { origin }).on('error', () => resolve(false));
      socket.on('open', () => resolve(!socket.close()));
    });
  const own = `${pathname}changes`;
  const sockets = [connects(own), connects(own, 'http://localhost:1'), connects('/changes')];
  expect(await Promise.all(sockets)).toEqual([true, false, false]);
  const paths = [
    '/',
    '/scene',
    ...['secret.txt', 'crit.toml', '../package.json', 'cli.js', 'footage/0'].map((name) => pathname + name),
  ];
  expect(await Promise.all(paths.map((path) => status(path)))).toEqual(paths.map(() => 404));
});
