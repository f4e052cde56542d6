import { randomBytes } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { splitTextures, textureOf } from '../../src/graphics/texture.ts';
import { keysOf } from '../../src/jobs/store/keys.ts';
import { resume } from '../../src/jobs/store/resume.ts';
import { Store } from '../../src/jobs/store/store.ts';
import { writeAtomic } from '../../src/machine/atomic-write.ts';
import { sha256 } from '../../src/machine/hash.ts';
import { folderWith } from '../support/scratch.ts';

const KEY = sha256('drawings');
const PICTURES = [0, 1, 2, 3].map(() => randomBytes(4000));
const ALL = [0, 1, 2, 3];

/** Stands in for Chrome, and notes what it is asked for. */
function fakeBrowser(renderer = 'llvmpipe') {
  const drawn = [];
  async function* draw(_, drawings) {
    for (const drawing of drawings) yield PICTURES[drawn.push(drawing) && drawing];
  }
  return { drawn, draw, open: async () => renderer };
}

async function run(store, browserRenderer, drawings = ALL) {
  const resumed = await resume(store, KEY, {}, drawings, browserRenderer);
  const pictures = [];
  for await (const pixels of resumed.drawings) pictures.push(Buffer.from(pixels));
  expect(pictures).toEqual(drawings.map((drawing) => PICTURES[drawing]));
  return { drawn: browserRenderer.drawn, renderer: resumed.renderer };
}

test('only what is missing is drawn', async () => {
  const store = new Store(folderWith());
  await run(store, fakeBrowser(), [1, 2]);
  expect((await run(store, fakeBrowser())).drawn).toEqual([0, 3]);
  expect((await run(store, fakeBrowser())).drawn).toEqual([]);
});

test.each([
  ['cut short', (file) => truncateSync(file, 2000)],
  ['empty', (file) => truncateSync(file, 0)],
  ['altered', (file) => writeFileSync(file, readFileSync(file).fill(7, 1000, 1004))],
  ['another drawing', (file) => copyFileSync(file.replace('2.gz', '1.gz'), file)],
])('a drawing that is %s is drawn again', async (_, damage) => {
  const store = new Store(folderWith());
  await run(store, fakeBrowser());
  damage(join(store.cache(KEY, 'llvmpipe').folder, '00002.gz'));
  expect((await run(store, fakeBrowser())).drawn).toEqual([2]);
});

test('a drawing far into a long film is packed, and both kinds come back as they were', async () => {
  const cache = new Store(folderWith()).cache(KEY, 'llvmpipe');
  const ramp = Buffer.from(Array.from({ length: 200_000 }, (_, at) => at >> 2));
  for (const drawing of [4999, 5000]) {
    await cache.write(drawing, ramp);
    expect(ramp.equals(await cache.read(drawing))).toBe(true);
  }
  const [early, late] = ['04999.gz', '05000.gz'].map((name) => statSync(join(cache.folder, name)).size);
  expect(late).toBeLessThan(early / 20);
});

test("renderers never share a clip, but a GPU's whole set serves a machine without one", async () => {
  const store = new Store(folderWith());
  await run(store, fakeBrowser('SwiftShader'));
  await run(store, fakeBrowser('NVIDIA L4'), [0, 1]);
  expect(await run(store, fakeBrowser('llvmpipe'))).toEqual({ drawn: ALL, renderer: 'llvmpipe' });
  await run(store, fakeBrowser('NVIDIA L4'));
  expect(await run(store, fakeBrowser('softpipe'))).toEqual({ drawn: [], renderer: 'NVIDIA L4' });
});

test('finished drawings go, oldest first, beyond the budget; unfinished ones only when abandoned', async () => {
  const folder = folderWith({ 'drawings/mine.txt': 'not the store’s' });
  const store = new Store(folder, 10_000);
  const [abandoned, unfinished, ...finished] = ['a', 'b', 'c', 'd', 'e'].map(sha256);
  const age = (key, days) => {
    const cache = store.cache(key, 'r').folder;
    const then = new Date(Date.now() - days * 86_400_000);
    for (const path of [cache, join(cache, '../finished'), join(cache, '..')].filter((each) => existsSync(each)))
      utimesSync(path, then, then);
  };
  for (const key of [abandoned, unfinished, ...finished]) await store.cache(key, 'r').write(0, PICTURES[0]);
  age(abandoned, 15);
  age(unfinished, 10);
  utimesSync(join(folder, 'drawings/mine.txt'), 0, 0);
  for (const [at, key] of finished.entries()) {
    await store.finish(key);
    age(key, 5 - at);
  }
  expect(readdirSync(join(folder, 'drawings')).sort()).toEqual(
    [unfinished, finished[1], finished[2], 'mine.txt'].sort(),
  );
});

test('finished drawings that cannot be marked so go at once', async () => {
  const store = new Store(folderWith({ [`drawings/${KEY}/finished/in-the-way`]: '' }));
  await run(store, fakeBrowser());
  await store.finish(KEY);
  expect(store.caches(KEY)).toEqual([]);
});

test("a manifest's assets come back with it, are refused if wrong or missing, and go when it goes", async () => {
  const [right, wrong] = PICTURES.map((texels) =>
    textureOf({ format: 'R8', width: 20, height: 20, depth: 10 }, texels),
  );
  const film = { setups: [], report: {}, ...splitTextures({ cloud: right }) };
  const [manifest, kind] = [{ film, build: 'b', settings: {}, media: {} }, { format: 'mp4' }];
  const { manifestId } = await keysOf(manifest, kind);
  const store = new Store(folderWith(), 0);
  await store.putManifest(manifestId, { manifest, paths: {} }, kind);
  await store.finish(KEY);
  expect((await store.getManifest(manifestId)).film).toEqual(film);
  const file = join(store.folder, 'manifests', manifestId, right.hash);
  for (const damage of [() => writeFileSync(file, wrong.data), () => truncateSync(file, 99), () => rmSync(file)]) {
    damage();
    await expect(store.getManifest(manifestId)).rejects.toThrow(/lacks the film's texture "cloud"/);
  }
  store.forgetManifest(manifestId);
  expect(readdirSync(join(store.folder, 'manifests'))).toEqual([]);
});

test('a full disk is named, and leaves the earlier file whole', async () => {
  const folder = folderWith({ 'clip.mp4': 'earlier' });
  const full = () => Promise.reject(Object.assign(new Error('write failed'), { code: 'ENOSPC' }));
  await expect(writeAtomic(join(folder, 'clip.mp4'), full)).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringMatching(/clip.mp4: the disk is full/),
  });
  expect([readdirSync(folder), readFileSync(join(folder, 'clip.mp4'), 'utf8')]).toEqual([['clip.mp4'], 'earlier']);
});
