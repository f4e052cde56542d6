import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { roll } from '../../src/index.ts';
import { inspectClip } from '../../src/jobs/inspect.ts';
import { outputsFor } from '../../src/jobs/outputs.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { replayName } from '../../src/jobs/recipe/recipe-file.ts';
import { requireFfmpeg } from '../../src/media/find.ts';
import { settingOf } from '../../src/scene/read/settings.ts';
import { failingCheck, script } from '../support/scratch.ts';
import { batchNoise, listing, renderNoise, workIn } from '../support/stand-in.ts';
import { ffmpeg } from '../support/video.ts';

afterEach(() => void vi.unstubAllEnvs());

const outputsOf = async (...how) => (await renderNoise(...how)).outputs;
const seedOf = async (clip) => (await readJob(clip, [])).scene.seed;

test.each([
  ['1d20@20', '1d20'],
  ['1d20+5 @ 20 vs 15', '1d20+5vs15'],
  ['2d6@3,5+1d20@20', '2d6+1d20'],
  ['{1d6@3,1d8@4}kh', '1d6,1d8-kh'],
  ['2dF@-1,1 + 2', '2dF+2'],
  ['2d6[fire] # rigged for Bo', '2d6-fire'],
  ['1d20+5 rigged for Bo', '1d20+5', 'avrae'],
])('%s is named %s', async (input, name, dialect) => {
  expect((await readJob(input, dialect ? [settingOf('set', 'dialect', dialect)] : [])).name).toBe(name);
});

test("a replay's name does not keep the forced values of an old clip's", () => {
  const names = ['a/1d20+5@20.mp4', 'dinner@home.mp4', 'a.b.recipe.json'].map(replayName);
  expect(names).toEqual(['1d20+5-again', 'dinner@home-again', 'a.b-again']);
});

test.each([
  ['0.5', 'mov'],
  ['1', 'mp4'],
])('over a picture of opacity %s, the default is a .%s', async (opacity, format) => {
  workIn();
  ffmpeg('-f', 'lavfi', '-i', `color=red@${opacity}:16x16,format=rgba`, '-frames:v', '1', 'under.png');
  const job = await readJob('1d6', [settingOf('set', 'over.clip', 'under.png')]);
  expect(outputsFor(job, {})).toMatchObject([{ path: `renders/1d6.${format}` }]);
});

test('random clips are all kept, even those made at once, each with its own cover', async () => {
  workIn();
  const first = await renderNoise('1d6', { cover: true });
  const others = await Promise.all([renderNoise('1d6'), renderNoise('1d6')]);
  expect(listing()).toEqual(['1d6-2.mp4', '1d6-3.mp4', '1d6-cover.jpg', '1d6.mp4']);
  for (const { outputs, seed } of [first, ...others]) expect(await seedOf(outputs[0])).toBe(seed);
});

test('the same clip keeps its name, and another title or forced value takes the next', async () => {
  workIn();
  const set = { seed: 'a', title: 'One' };
  expect(await outputsOf('1d6@1', { set })).toEqual(['renders/1d6.mp4', 'renders/1d6.recipe.json']);
  expect((await outputsOf('1d6@1', { set: { ...set, title: 'Two' } }))[0]).toBe('renders/1d6-2.mp4');
  expect((await outputsOf('1d6@2', { set }))[0]).toBe('renders/1d6-3.mp4');
  const before = listing();
  expect(await outputsOf('1d6@2', { set })).toEqual(['renders/1d6-3.mp4', 'renders/1d6-3.recipe.json']);
  expect([listing(), (await readJob('renders/1d6-3.mp4', [])).scene.roll]).toEqual([before, '1d6@2']);
});

test.each([
  [{ at: [0.5, 'rest'] }, 2, '1d6-2-rest.png'],
  [{ out: 'renders/' }, 24, '1d6-2-00023.png'],
])('%j never replaces other pictures, and does not repeat the same', async (options, count, next) => {
  workIn();
  for (const seed of 'aba') await renderNoise('1d6', { ...options, set: { seed } });
  expect(listing()).toHaveLength(2 * count);
  expect(listing()).toContain(next);
});

test('a scene file replaces its own clip, but not one with a new seed; nor does a batch', async () => {
  workIn({ 'a.toml': 'roll = "1d6"\nseed = "own"' });
  const random = await renderNoise('a.toml', { newSeed: true });
  for (const title of ['One', 'Two']) await renderNoise('a.toml', { set: { title } });
  expect(listing()).toEqual(['a-2.mp4', 'a.mp4']);
  expect(await batchNoise(['a.toml'])).toMatchObject([{ status: 'failed', error: expect.stringMatching(/random/) }]);
  expect([await seedOf('renders/a.mp4'), await seedOf('renders/a-2.mp4')]).toEqual([random.seed, 'own']);
  expect(random.seed).toMatch(/^[\da-f]{8}$/);
  await expect(roll('a.toml', { newSeed: true, set: { seed: 'b' } })).rejects.toThrow('Leave one out');
});

test("an earlier cover does not pass for a new clip's, and a user's own picture is left alone", async () => {
  workIn({ 'a.toml': 'roll = "1d6"' });
  await batchNoise(['a.toml'], { cover: true, set: { title: 'Old' } });
  await batchNoise(['a.toml'], { force: true, set: { title: 'Old' } });
  expect(listing()).toEqual(['a-cover.jpg', 'a.mp4']);
  await batchNoise(['a.toml'], { set: { title: 'New' } });
  expect(listing()).toEqual(['a-cover.old.jpg', 'a.mp4']);
  writeFileSync('renders/a-cover.jpg', 'my own');
  await renderNoise('a.toml');
  expect(readFileSync('renders/a-cover.jpg', 'utf8')).toBe('my own');
});

test.each(['kill -9 $$', 'exit 255'])('a check that is ended (%s) is run again', async (end) => {
  workIn();
  const once = `case "$*" in *flags=area*) mkdir ended 2>/dev/null && ${end};; esac; exec "${requireFfmpeg()}" "$@"`;
  vi.stubEnv('FFMPEG_PATH', script(once));
  expect([await outputsOf('1d6'), existsSync('ended')]).toEqual([['renders/1d6.mp4'], true]);
});

test('a clip that cannot be checked at all is kept, with its recipe, until a later run is good', async () => {
  workIn();
  const failing = failingCheck().FFMPEG_PATH;
  const killed = script(`case "$*" in *flags=area*) kill -9 $$;; esac; exec "${requireFfmpeg()}" "$@"`);
  vi.stubEnv('FFMPEG_PATH', killed);
  await expect(renderNoise('1d6@6')).rejects.toThrow(/could not be checked.*SIGKILL/);
  await expect(inspectClip('renders/1d6.failed.mp4', {})).rejects.toThrow('SIGKILL');
  vi.stubEnv('FFMPEG_PATH', failing);
  await expect(renderNoise('1d6@6')).rejects.toThrow('a bad frame');
  expect(listing()).toEqual(['1d6.failed.mp4', '1d6.failed.recipe.json']);
  vi.unstubAllEnvs();
  await renderNoise('1d6@6');
  expect(listing()).toEqual(['1d6.mp4', '1d6.recipe.json']);
});
