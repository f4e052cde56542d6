import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { exportFile } from '../../src/jobs/export.ts';
import { inspectClip } from '../../src/jobs/inspect.ts';
import { manifestOf } from '../../src/jobs/manifest.ts';
import { planJob } from '../../src/jobs/plan-job.ts';
import { jobFrom } from '../../src/jobs/read-job.ts';
import { compileJob, renderJob } from '../../src/jobs/render.ts';
import { fromRgba } from '../../src/media/raw-video.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { dicereel } from '../support/cli.ts';
import { browserRenderer, drawFilm } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';
import { decodeFrames, decodeSamples, describeMedia, ffmpeg } from '../support/video.ts';

const quiet = { warn() {}, progress() {} };
const FILM = { size: '90x160', quality: 'draft', duration: 3 };
const job = (keys = {}) =>
  jobFrom(
    sourceFromData({ roll: '2d6', seed: 'a;b=c#\\é', stage: { preset: 'studio' }, film: FILM, ...keys }, 'clip'),
    [],
    {},
  );

const folder = folderWith();
const good = join(folder, 'good.mp4');
const made = { loaded: undefined, pictures: [] };

const exportPictures = (path, pictures) =>
  exportFile(made.loaded, { path, format: 'mp4' }, fromRgba(made.loaded.film, pictures));

beforeAll(async () => {
  made.loaded = await manifestOf(await compileJob(await planJob(await job(), 'mp4'), quiet), true);
  made.pictures = await drawFilm(made.loaded.film, [...made.loaded.film.drawings.keys()]);
  await exportPictures(good, made.pictures);
});

const kindsIn = async (clip) => (await inspectClip(clip, {})).faults.map(({ kind }) => kind);

function altered(...args) {
  const path = join(folderWith(), 'altered.mp4');
  const tags = ['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709', '-color_range', 'tv'];
  ffmpeg('-i', good, '-preset', 'veryfast', ...tags, ...args, path);
  return path;
}

const FREEZE = ['-filter_complex', 'split[a][b];[a][b]freezeframes=first=10:last=27:replace=10'];

test.each([
  ['only encoded again', [], []],
  ['without its recipe', ['-map_metadata', '-1'], []],
  ['with a black stretch', ['-vf', "drawbox=c=black:t=fill:enable='between(n,64,67)'"], ['black']],
  ['with a flat stretch', ['-vf', "drawbox=c=gray:t=fill:enable='between(n,64,67)'"], ['flat']],
  ['frozen in the tumble', FREEZE, ['frozen']],
  ['frozen, without its recipe', [...FREEZE, '-map_metadata', '-1'], ['frozen']],
  ['with its pairs shifted', ['-vf', 'tpad=start=1:start_mode=clone,trim=end_frame=72'], ['twos']],
  ['too long', ['-vf', 'tpad=stop=2:stop_mode=clone'], ['length']],
  ['with other colour tags', ['-vf', 'setparams=colorspace=bt470bg', '-colorspace', 'bt470bg'], ['color']],
  ['with late sound', ['-af', 'adelay=120:all=1'], ['sound']],
  ['with early sound', ['-af', 'atrim=start=0.1,asetpts=PTS-STARTPTS'], ['sound']],
  ['with no sound', ['-an'], ['sound']],
  ['in 4:4:4', ['-pix_fmt', 'yuv444p'], ['platform']],
  ['with sound at 96 kHz', ['-ar', '96000'], ['platform']],
])('the faults of a clip %s are found', async (_, args, kinds) => {
  expect(await kindsIn(altered(...args))).toEqual(kinds);
});

test('a clip of hops with no dice knocks as they land, and its sound is checked', async () => {
  const keys = [{ time: 0.5, hop: 1 }, { time: 2.25 }, { time: 2.75, hop: 1.5 }];
  const hops = await job({ roll: undefined, stage: { preset: 'studio', props: [{ type: 'coin', keys }] } });
  const loaded = await manifestOf(await compileJob(await planJob(hops, 'mp4'), quiet), true);
  const [clip, late] = ['hops.mp4', 'late.mp4'].map((name) => join(folder, name));
  await exportFile(loaded, { path: clip, format: 'mp4' }, fromRgba(loaded.film, made.pictures));
  const samples = decodeSamples(clip);
  const onsetAfter = (time) => samples.findIndex((sample, at) => at > time * 96000 && Math.abs(sample) > 0.1) / 96000;
  expect(onsetAfter(0)).toBeCloseTo(0.5, 2);
  expect(onsetAfter(1)).toBeCloseTo(2.75, 2);
  expect(await kindsIn(clip)).toEqual([]);
  ffmpeg('-i', clip, '-c:v', 'copy', '-af', 'adelay=120:all=1', late);
  expect(await kindsIn(late)).toEqual(['sound']);
});

test('check exits 0 and draws a sheet for a good clip, and 1 for one cut short', async () => {
  const passed = await dicereel(folder, ['check', 'good.mp4', '--sheet', 'sheet.png', '--json']);
  expect([passed.code, passed.json()]).toMatchObject([
    0,
    { ok: true, frames: 72, recipe: { seed: 'a;b=c#\\é', forced: false } },
  ]);
  const sheet = PNG.sync.read(readFileSync(join(folder, 'sheet.png')));
  expect(sheet.width / sheet.height).toBeCloseTo((8 * 9) / (3 * 16), 1);

  const cut = join(folderWith({ 'cut.mp4': readFileSync(good) }), 'cut.mp4');
  truncateSync(cut, Math.round(readFileSync(good).length * 0.6));
  const failed = await dicereel(folder, ['check', cut]);
  expect([failed.code, failed.stdout]).toEqual([1, expect.stringMatching(/should have 72/)]);
});

test.each([
  ['black', (pictures) => pictures.with(20, new Uint8Array(pictures[0].length))],
  ['frozen', (pictures) => pictures.toSpliced(5, 8, ...Array(8).fill(pictures[5]))],
  ['frames', (pictures) => pictures.slice(1)],
])('a render whose check finds "%s" is kept under another name', async (word, spoil) => {
  const empty = folderWith();
  await expect(exportPictures(join(empty, 'bad.mp4'), spoil(made.pictures))).rejects.toThrow(word);
  expect(readdirSync(empty)).toEqual(['bad.failed.mp4']);
});

test.each([
  [
    'dark',
    { light: { key: 0, lamp: 0, fill: 0 }, caption: false, film: { ...FILM, duration: 1 }, throw: { roll_time: 0.5 } },
  ],
  ['still', { throw: { start: 1, roll_time: 0.4 }, caption: false, film: { ...FILM, grain: 0, flicker: 0 } }],
])('a scene that is %s on purpose passes', async (_, keys) => {
  const out = join(folderWith(), 'meant.mp4');
  await renderJob(await job(keys), { out }, browserRenderer, quiet);
  expect((await kindsIn(out)).filter((kind) => kind !== 'platform')).toEqual([]);
});

test('a clip is made again from its recipe, which holds no path; or its missing assets are named', async () => {
  const scene =
    'roll = "d20"\nresult = [20]\nsound.music = "tunes/theme.wav"\nstage.preset = "studio"\n' +
    'throw.roll_time = 0.4\n[film]\nsize = "72x128"\nduration = 0.5\nquality = "draft"';
  const home = folderWith({ 'crit.toml': scene, 'tunes/theme.wav': '' });
  ffmpeg('-f', 'lavfi', '-i', 'sine=d=1', join(home, 'tunes/theme.wav'));
  const first = await dicereel(home, ['crit.toml', '--no-dof', '--json']);
  const clip = join(home, 'renders/crit.mp4');
  const recipe = readFileSync(join(home, 'renders/crit.recipe.json'), 'utf8');
  expect(recipe).toMatch(/"music":"theme.wav".*"forced":true/);
  expect(recipe + readFileSync(clip, 'latin1')).not.toMatch(/tunes|test-dicereel/);

  const again = await dicereel(home, ['render', clip, '-o', 'again.mp4', '--no-recipe', '--json']);
  expect(again.json()).toEqual({ ...first.json(), outputs: ['again.mp4'] });
  expect(Buffer.concat(decodeFrames(join(home, 'again.mp4'))).equals(Buffer.concat(decodeFrames(clip)))).toBe(true);
  expect(describeMedia(join(home, 'again.mp4'))).not.toContain('comment');
  expect(await dicereel(home, ['again.mp4'])).toMatchObject({ code: 2, stderr: expect.stringContaining('no recipe') });

  writeFileSync(join(home, 'tunes/theme.wav'), 'another tune');
  expect(await dicereel(home, [clip])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('sound.music needs theme.wav'),
  });
  expect(existsSync(join(home, 'renders/crit-again.mp4'))).toBe(false);
});
