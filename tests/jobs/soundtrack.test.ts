import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { inspectClip } from '../../src/jobs/inspect.ts';
import { manifestOf } from '../../src/jobs/manifest.ts';
import { checkSoundFiles } from '../../src/jobs/sound-files.ts';
import { soundtrack } from '../../src/jobs/soundtrack.ts';
import { keysOf } from '../../src/jobs/store/keys.ts';
import { Store } from '../../src/jobs/store/store.ts';
import { EXPORTERS } from '../../src/media/exporters/index.ts';
import { fromRgba } from '../../src/media/raw-video.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { compiledFilm } from '../support/compile.ts';
import { folderWith } from '../support/scratch.ts';
import { between, decibels, levelsIn, mono, RATE } from '../support/sound.ts';
import { decodeSamples, ffmpeg } from '../support/video.ts';

const folder = folderWith({ 'text.mp3': 'not music', 'list.m4a': '#EXTM3U\n#EXTINF:1,\nvoice.m4a\n' });
const file = (name) => join(folder, name);
const SOURCES = {
  'tone.wav': 'sine=300:r=44100:d=0.7021',
  'steps.opus': "aevalsrc='0.02*sin(2*PI*t*if(lt(t,3),300,500))':d=4",
  'voice.m4a': "aevalsrc='0.05*sin(2*PI*900*t)*(1.1+sin(25*t))':s=22050:d=1.5",
  'drums.wav': "aevalsrc='0.3*(random(0)-0.5)*exp(-12*mod(t,0.25))':d=5",
  'gong.wav': 'sine=700:d=1',
  'silent.wav': 'anullsrc=d=1',
  'whole.mp3': 'sine=d=3',
};

const sceneOf = (keys) =>
  sceneSchema.parse({
    roll: '1d20@20',
    seed: 'a',
    caption: false,
    stage: { bare: true },
    film: { size: '90x160' },
    ...keys,
  });
const settings = { quality: 'draft', scale: 1, dof: false };

const names = Object.keys(SOURCES);
ffmpeg(
  ...names.flatMap((name) => ['-f', 'lavfi', '-i', SOURCES[name]]),
  ...names.flatMap((name, at) => ['-map', String(at), file(name)]),
);
writeFileSync(file('half.mp3'), readFileSync(file('whole.mp3')).subarray(0, 12_000));
const { film } = await compiledFilm(sceneOf({}));

/** One throw serves every mix. */
const loadedWith = (keys, changes = {}) =>
  manifestOf({ scene: sceneOf(keys), settings, film: { ...film, ...changes } }, false);
const mixOf = async (sound, changes = {}, keys = {}) =>
  mono(await soundtrack(await loadedWith({ sound, ...keys }, changes)));
const NO_KNOCKS = { impacts: [], rolling: undefined };
const TRIUMPH = { cues: [{ time: 2.5, effect: 'triumph' }] };

async function encoded(format, sound, changes = {}) {
  const size = { width: 16, height: 16 };
  const path = join(folderWith(), `clip.${format}`);
  const samples = await soundtrack(await loadedWith({ sound }, changes), EXPORTERS[format].lossySound);
  const pictures = fromRgba(size, [new Uint8Array(1024)]);
  await EXPORTERS[format].write(path, { ...size, fps: 24, hold: 96, frames: 96, pictures, sound: samples });
  return path;
}

/** The level of one frequency between two times, in decibels. */
function levelOf(samples, hertz, from, to) {
  const part = between(samples, from, to);
  const sum = (wave) => part.reduce((total, sample, i) => total + sample * wave((2 * Math.PI * hertz * i) / RATE), 0);
  return decibels((sum(Math.sin) ** 2 + sum(Math.cos) ** 2) / (part.length / 2) ** 2);
}

describe('the encoded file', () => {
  const [music, voice] = [file('drums.wav'), file('voice.m4a')];
  test.each([
    ['knocks alone', 'mp4', {}, {}, [-23, -18]],
    ['music and a pay-off', 'mp4', { music }, TRIUMPH, [-15, -13]],
    ['a voice', 'webm', { voice }, {}, [-15, -13]],
    ['a loudness of its own', 'mp4', { music, loudness: -24 }, TRIUMPH, [-25, -23]],
  ])('with %s has its loudness, and a true peak under -1', async (_, format, sound, changes, [least, most]) => {
    const { loudness, truePeak } = levelsIn(await encoded(format, sound, changes));
    expect(loudness).toBeGreaterThanOrEqual(least);
    expect(loudness).toBeLessThanOrEqual(most);
    expect(truePeak).toBeLessThanOrEqual(-1);
  });

  test('keeps the level of its music with loudness = false, which check reports and notes as too quiet', async () => {
    const music = file('steps.opus');
    const path = await encoded('mp4', { music, loudness: false }, NO_KNOCKS);
    const [found, levels] = [await inspectClip(path, {}), levelsIn(path)];
    expect(Math.abs(levels.loudness - levelsIn(music).loudness)).toBeLessThan(1);
    expect(Math.abs(found.loudness - levels.loudness)).toBeLessThan(0.5);
    expect(Math.abs(found.truePeak - levels.truePeak)).toBeLessThan(0.5);
    expect(found.notes.join()).toContain('too quiet');
  });
});

test("footage's own sound keeps its level under the knocks", async () => {
  const clip = join(folderWith(), 'quiet.mov');
  ffmpeg('-f', 'lavfi', '-i', 'color=s=90x160:d=4', '-i', file('steps.opus'), '-ac', '2', '-c:a', 'pcm_s16le', clip);
  const levels = [await mixOf({}, {}, { over: { clip } }), mono(decodeSamples(clip))].map((mix) =>
    levelOf(mix, 500, 3.5, 3.9),
  );
  expect(levels[0]).toBeCloseTo(levels[1], 1);
});

describe('music', () => {
  test('starts where asked, and goes on from its beginning', async () => {
    const mix = await mixOf({ music: file('steps.opus'), music_start: 2 }, NO_KNOCKS);
    const pitchAt = (time) => (levelOf(mix, 300, time, time + 0.1) > levelOf(mix, 500, time, time + 0.1) ? 300 : 500);
    expect([0.1, 0.85, 1.05, 1.85, 2.05, 3.4].map(pitchAt)).toEqual([300, 300, 500, 500, 300, 300]);
  });

  test('repeats without the click that a plain join has, and fades out', async () => {
    const mix = await mixOf({ music: file('tone.wav') }, NO_KNOCKS);
    const largestStep = (samples) =>
      samples.reduce((most, x, i) => Math.max(most, Math.abs(x - (samples[i - 1] ?? x))), 0);
    const steady = largestStep(between(mix, 0.1, 0.6));
    const joined = mix.map((_, i) => mix[4800 + (i % 20_060)]);
    expect(largestStep(mix)).toBeLessThan(1.2 * steady);
    expect(largestStep(joined)).toBeGreaterThan(5 * steady);
    expect(levelOf(mix, 300, 3, 3.1)).toBeCloseTo(levelOf(mix, 300, 0.2, 0.3), 0);
    expect(largestStep(between(mix, 3.99, 4))).toBeLessThan(steady / 100);
  });

  test('is lowered by music_volume', async () => {
    const mixes = await Promise.all([1, 0.5].map((music_volume) => mixOf({ music: file('tone.wav'), music_volume })));
    const [whole, half] = mixes.map((mix) => levelOf(mix, 300, 3, 3.1));
    expect(Math.abs(whole - half - 6)).toBeLessThan(1.5);
  });

  test('ducks under a voice, which starts when asked', async () => {
    const mix = await mixOf({ music: file('tone.wav'), voice: file('voice.m4a'), voice_at: 'rest-1.5' }, NO_KNOCKS);
    const [before, during, after] = [0.3, 1.6, 3.1].map((time) => levelOf(mix, 300, time, time + 0.2));
    expect(before - during).toBeGreaterThan(10);
    expect(after).toBeCloseTo(before, 0);
    expect(levelOf(mix, 900, 1.01, 1.11) - levelOf(mix, 900, 0.89, 0.99)).toBeGreaterThan(30);
  });
});

describe('a pay-off', () => {
  test('changes nothing before it, and is heard on time', async () => {
    const sound = { music: file('drums.wav') };
    const [won, lost] = await Promise.all([mixOf(sound, TRIUMPH), mixOf(sound)]);
    expect(won.findIndex((sample, at) => sample !== lost[at]) / RATE).toBeGreaterThanOrEqual(2.5);
    expect(levelOf(won, 392, 2.5, 2.58) - levelOf(lost, 392, 2.5, 2.58)).toBeGreaterThan(10);
  });

  test("is replaced by its outcome's sound, which a store carries with the voice", async () => {
    const outcome = [
      { when: '1', text: 'Oh', sound: file('tone.wav') },
      { text: 'Gong', effect: 'triumph', sound: file('gong.wav') },
    ];
    const keys = { outcome, sound: { voice: file('voice.m4a'), voice_at: 0 } };
    const loaded = await loadedWith(keys, (await compiledFilm(sceneOf(keys))).film);
    const [store, kind] = [new Store(folderWith()), { format: 'mp4' }];
    const { manifestId } = await keysOf(loaded.manifest, kind);
    await store.putManifest(manifestId, loaded, kind);
    const mix = mono(await soundtrack(await store.getManifest(manifestId)));
    const [gong, chime, other] = [700, 784, 300].map((hertz) => levelOf(mix, hertz, 3, 3.4));
    expect(gong).toBeGreaterThan(-20);
    expect(Math.max(chime, other)).toBeLessThan(-45);
    expect(levelOf(mix, 900, 0.2, 1.2)).toBeGreaterThan(-20);
  });
});

describe('before anything is drawn', () => {
  const checked = async (keys) => checkSoundFiles((await planScene(sceneOf(keys))).scene, 4);

  test.each([
    [{ music: file('text.mp3') }, 'sound.music', 'holds no sound'],
    [{ music: file('list.m4a') }, 'sound.music', 'is a playlist'],
    [{ music: file('gong.wav'), music_start: 2 }, 'sound.music_start', 'less than its 1 s'],
    [{ voice: file('silent.wav') }, 'sound.voice', 'is silent'],
    [{ voice: file('half.mp3') }, 'sound.voice', 'cut short'],
  ])('a bad file is refused (%#)', async (sound, key, cause) => {
    await expect(checked({ sound })).rejects.toMatchObject({
      exitCode: 2,
      key,
      message: expect.stringContaining(cause),
    });
  });

  test("silent or damaged music, or an outcome's, is warned of, and a whole file is not", async () => {
    const outcome = ['half.mp3', 'whole.mp3'].map((name, at) => ({ when: `${at + 1}`, text: 'A', sound: file(name) }));
    expect(await checked({ sound: { music: file('silent.wav') }, outcome })).toEqual([
      expect.stringMatching(/^sound.music .* is silent/),
      expect.stringMatching(/^outcome.0.sound .* is damaged or cut short/),
    ]);
  });

  test('a key that needs a file is refused without it', () => {
    expect(() => sceneOf({ sound: { voice_at: 1 } })).toThrow('needs sound.voice');
  });
});
