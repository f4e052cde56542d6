import { expect, test } from 'vitest';
import { sceneSettings } from '../../src/cli/scene-settings.ts';
import { jobsByAspect } from '../../src/jobs/aspects.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { batchNoise, listing, renderNoise, workIn } from '../support/stand-in.ts';
import { readStill } from '../support/stills.ts';

const SCENE = 'roll = "1d6"\ncaption = false\n[film]\nsize = "540x960"\n';
const TWO = { at: ['rest'], set: { 'film.size': undefined, 'film.aspects': '1:1,5:4' } };

async function sizesOf(text, flags) {
  workIn({ 'a.toml': text });
  const jobs = jobsByAspect(await readJob('a.toml', sceneSettings(flags)));
  return jobs.map(({ name, scene: { film } }) => `${name} ${film.size.width}x${film.size.height}`);
}

test("several aspects replace a file's size, and a size picks one of a file's aspects", async () => {
  const all = ['a-9x16 1080x1920', 'a-1x1 1080x1080', 'a-16x9 1920x1080'];
  expect(await sizesOf(SCENE, { aspect: '9:16, 1:1,16x9' })).toEqual(all);
  const listed = 'roll = "1d6"\nfilm.aspects = ["9:16", "1:1", "16:9"]';
  expect(await sizesOf(listed, {})).toEqual(all);
  expect(await sizesOf(listed, { aspect: '1:1' })).toEqual(['a 1080x1080']);
});

test.each([
  ['9:16,wide', /--aspect: film.aspects.* is not an aspect. Write width:height/],
  ['1:1,2:2', /has one shape twice/],
])('--aspect %s is refused', async (aspect, message) => {
  await expect(sizesOf(SCENE, { aspect })).rejects.toThrow(message);
});

test("a render writes a file for each aspect, and reports the first's with them all", async () => {
  workIn();
  const { aspects, ...first } = await renderNoise('1d6', { ...TWO, out: 'out/roll.png' });
  expect(aspects.map(({ aspect, outputs }) => [aspect, ...outputs])).toEqual([
    ['1:1', 'out/roll-1x1.png'],
    ['5:4', 'out/roll-5x4.png'],
  ]);
  expect(first).toEqual(aspects[0]);
  expect(readStill('out/roll-5x4.png')).toMatchObject({ width: 1350, height: 1080 });
});

test('a batch gives one result for a scene, and skips its aspects the next time', async () => {
  workIn({ 'a.toml': SCENE });
  const [made] = await batchNoise(['a.toml'], TWO);
  expect(made).toMatchObject({ status: 'rendered', aspect: '1:1', aspects: [{ aspect: '1:1' }, { aspect: '5:4' }] });
  expect(listing()).toEqual(['a-1x1-rest.png', 'a-5x4-rest.png']);
  expect(await batchNoise(['a.toml'], TWO)).toMatchObject([{ status: 'skipped', aspects: [{}, { aspect: '5:4' }] }]);
});
