import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFootage, footageDefaults } from '../../src/jobs/footage.ts';
import { inspectClip } from '../../src/jobs/inspect.ts';
import { platformNotes } from '../../src/media/check/format.ts';
import { footageFacts } from '../../src/media/footage/facts.ts';
import { readFootageSound } from '../../src/media/sound/decode.ts';
import { colorAt, farthest, framesOf, saved, stored } from '../support/footage.ts';
import { savedPictures } from '../support/saved-pictures.ts';
import { folderWith } from '../support/scratch.ts';
import { describeMedia, peakDecibels } from '../support/video.ts';

/** Grey that is four levels lighter in each frame, so that a picture tells its number. */
const counter = (rate = 25, seconds = 2, size = '64x48') =>
  `-f lavfi -i color=s=${size}:r=${rate}:d=${seconds},format=gbrp,geq=r=4*N:g=4*N:b=4*N`;
const H264 = '-c:v libx264 -crf 8 -pix_fmt yuv420p';
const numbersAt = async (path, ...frames) => (await framesOf(path, ...frames)).map((rgba) => Math.round(rgba[1] / 4));
const fileOf = (name, bytes) => join(folderWith({ [name]: bytes }), name);
const warningsOf = (clip, format, tracks = undefined) => checkFootage({ over: { clip, tracks }, sound: {} }, format);
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

/** An MP4 with the first numbers of its track's matrix replaced. */
function withMatrix(matrix) {
  const halves = '-f lavfi -i color=red:64x32:d=0.2,drawbox=x=32:c=blue:t=fill';
  const bytes = readFileSync(saved('flat.mp4', halves, H264));
  for (const [at, value] of matrix.entries()) bytes.writeInt32BE(value * 65_536, bytes.indexOf('tkhd') + 44 + 4 * at);
  return fileOf('turned.mp4', bytes);
}

test.each([
  ['b-frames.avi', H264],
  ['camera.mts', H264],
  ['dvd.mpg', '-c:v mpeg2video -bf 2 -q:v 1'],
  ['late.mkv', `${H264} -output_ts_offset 7`],
  ['fragments.mp4', `${H264} -movflags frag_keyframe+empty_moov`],
  ['no-duration.webm', '-c:v libvpx -b:v 1M -pix_fmt yuv420p -live 1'],
  ['prores.mov', '-c:v prores_ks -pix_fmt yuv422p10le'],
])('%s has its rate, its length and each frame in its place, with no extension', async (name, options) => {
  const path = stored(saved(name, counter(), options));
  expect(await footageDefaults(path)).toMatchObject({ keys: { 'film.fps': 25, 'film.duration': 2 }, warnings: [] });
  expect(await numbersAt(path, 0, 1, 2, 30, 48, 49, 55)).toEqual([0, 1, 2, 30, 48, 49, 49]);
});

test('an MP4 that its edit list trims at both ends has the trimmed length', async () => {
  const bytes = readFileSync(saved('cut.mp4', '-ss 0.4 -i', [saved('whole.mp4', counter(), H264)], '-c copy'));
  const ticksToASecond = bytes.readUInt32BE(bytes.indexOf('mvhd') + 16);
  bytes.writeUInt32BE(0.6 * ticksToASecond, bytes.indexOf('elst') + 12);
  const path = fileOf('trimmed.mp4', bytes);
  expect(await footageDefaults(path)).toMatchObject({ keys: { 'film.duration': 0.6 }, warnings: [] });
  expect(await numbersAt(path, 0, 14)).toEqual([10, 24]);
});

test.each([
  ['120', 60, 2],
  ['120000/1001', 59.94, 2],
  ['100', 50, 2],
  ['144', 48, 3],
  ['60', 60, 1],
])('%s frames a second become %d', async (rate, fps, step) => {
  const path = saved('fast.mp4', counter(rate, 0.25), H264, `-r ${rate}`);
  expect((await footageFacts(path)).timing.fps).toBe(fps);
  const [a, b] = await numbersAt(path, 4, 5);
  expect(b - a).toBe(step);
});

test('a recording that changes size midway keeps its time', async () => {
  const first = saved('a.h264', counter(25, 1), H264, '-bf 0');
  const second = saved('b.h264', counter(25, 2, '128x96'), '-ss 1', H264, '-bf 0');
  const joined = fileOf('both.h264', Buffer.concat([first, second].map((part) => readFileSync(part))));
  const path = saved('resized.mkv', '-r 25 -i', [joined], '-c copy');
  expect(await numbersAt(path, 20, 24, 25, 40)).toEqual([20, 24, 25, 40]);
  expect(await numbersAt(path, 30)).toEqual([30]);
});

test('interlaced footage has no combs', async () => {
  const woven = '-f lavfi -i color=s=64x48:r=50:d=0.4,geq=lum=16+200*lt(X\\,3*N):cb=128:cr=128,interlace=lowpass=0';
  const combing = async (path) => {
    const [rgba] = await framesOf(path, 4);
    return Math.max(
      ...Array.from({ length: 64 }, (_, x) => farthest(colorAt(rgba, 64, x, 20), colorAt(rgba, 64, x, 21))),
    );
  };
  const path = saved('woven.mts', woven, H264, '-flags +ildct+ilme');
  expect((await footageFacts(path)).timing.fps).toBe(25);
  expect(await combing(path)).toBeLessThan(40);
  expect(await combing(saved('untagged.mp4', woven, '-vf setfield=prog', H264))).toBeGreaterThan(200);
});

test('anamorphic footage gets square pixels, and mirrored footage is mirrored', async () => {
  expect(await footageFacts(saved('wide.mp4', counter(), '-vf setsar=3/2', H264))).toMatchObject({ width: 96 });
  const [rgba] = await framesOf(withMatrix([-1, 0, 0, 0, 1]), 0);
  expect(farthest(colorAt(rgba, 64, 4, 4), BLUE)).toBeLessThan(9);
});

test.each([
  ['cut.mp4', '-movflags +faststart'],
  ['cut.mkv', '-g 10'],
])('%s that breaks off gives both lengths, and longer sound is no such sign', async (name, options) => {
  const whole = saved(name, '-f lavfi -i testsrc2=64x48:d=2', H264, options);
  const bytes = readFileSync(whole);
  const path = fileOf(name, bytes.subarray(0, bytes.length * 0.6));
  expect((await footageDefaults(path)).warnings).toEqual([expect.stringMatching(/at [01][.\d]* s.* says 2 s/)]);
  expect(await framesOf(path, 0, 49)).toHaveLength(2);
  expect((await footageDefaults(saved(name, counter(), '-f lavfi -i sine=d=3', H264))).warnings).toEqual([]);
});

test('a file that cannot be used is refused with its cause', async () => {
  const mp4 = readFileSync(saved('whole.mp4', counter(), H264));
  await expect(footageFacts(fileOf('a.mp4', mp4.subarray(0, mp4.indexOf('moov') - 9)))).rejects.toThrow(/cut short/);
  await expect(footageFacts(fileOf('a.mp4', ''))).rejects.toThrow(/empty/);
  await expect(footageFacts(saved('a.m4a', '-f lavfi -i sine=d=0.1'))).rejects.toThrow(/no picture/);
});

test.each(['my%20desk.png', '100%d.jpg', 'desk.tga'])('%s is a picture, in a store too', async (name) => {
  const path = saved(name, '-f lavfi -i color=red:320x240 -frames:v 1');
  for (const copy of [path, stored(path)]) {
    expect((await footageFacts(copy)).timing).toBeUndefined();
    expect(farthest(colorAt((await framesOf(copy, 9))[0], 320, 300, 200), RED)).toBeLessThan(9);
  }
});

test('an SVG is a picture in a store too, and may name no other file', async () => {
  const svg = (body) => stored(fileOf('a.svg', `<svg width="8" height="8">${body}</svg>`));
  expect(colorAt((await framesOf(svg('<rect width="8" height="8" fill="red"/>'), 0))[0], 8, 4, 4)).toEqual(RED);
  await expect(footageFacts(svg('<image href="b.png"/>'))).rejects.toThrow(/refers to "b.png"/);
});

test('a photo is turned as its EXIF says, and one that is cut short is refused', async () => {
  const photo = (await savedPictures())['photo.jpg'];
  const [pixels] = await framesOf(stored(fileOf('a.jpg', photo)), 0);
  expect(farthest(colorAt(pixels, 96, 88, 8), [208, 40, 40])).toBeLessThan(4);
  await expect(footageFacts(fileOf('a.jpg', photo.subarray(0, -200)))).rejects.toMatchObject({ key: 'over.clip' });
});

test.each(['a.gif', 'a.apng'])('%s of 0.8 s loops under a film of the usual length and rate', async (name) => {
  const colors = (seconds) => `-f lavfi -i color=s=16x16:r=10:d=${seconds},format=gbrp,geq=r=255*lt(T\\,0.35):g=0:b=0`;
  const path = stored(saved(name, colors(0.8)));
  expect(Object.keys((await footageDefaults(path)).keys)).toEqual(['film.size', 'table']);
  const frames = await framesOf(path, 0, 3, 4, 7, 8, 11, 12, 39, 40, 8);
  expect(frames.map(([red]) => Number(red > 128))).toEqual([1, 1, 0, 0, 1, 1, 0, 0, 1, 1]);
  expect((await footageDefaults(saved(name, colors(6)))).keys['film.duration']).toBe(6);
});

test('a tiled HEIC is whole or refused, and never one tile', async () => {
  // Two by two tiles of 64 pixels, made with libheif: red and blue above red and green.
  const path = stored(join(import.meta.dirname, 'fixtures/tiled.heic'));
  const outcome = await framesOf(path, 3).catch((error) => error);
  if (outcome instanceof Error) expect(outcome.message).toMatch(/HEIC.*JPEG/);
  else expect(farthest(colorAt(outcome[0], 128, 100, 100), GREEN)).toBeLessThan(9);
});

test.each([
  ['logo.png', '-frames:v 1'],
  ['overlay.webm', '-c:v libvpx-vp9 -pix_fmt yuva420p -auto-alt-ref 0'],
])('what is transparent in %s is laid over black, with a warning for an .mp4', async (name, options) => {
  const path = saved(name, '-f lavfi -i color=s=64x48:d=0.2,format=gbrap,geq=r=255:g=0:b=0:a=128*gte(X\\,32)', options);
  const [rgba] = await framesOf(path, 0);
  expect(farthest([...colorAt(rgba, 64, 4, 4), ...colorAt(rgba, 64, 60, 4)], [0, 0, 0, 128, 0, 0])).toBeLessThan(5);
  expect(await warningsOf(path, 'mp4')).toEqual([expect.stringContaining('over black')]);
  expect(await warningsOf(path, 'mov')).toEqual([]);
});

test('a screenshot whose alpha is opaque gets no warning', async () => {
  expect(await warningsOf(saved('shot.png', counter(), '-frames:v 1 -pix_fmt rgba'), 'mp4')).toEqual([]);
});

test('over.tracks picks and mixes sound tracks, mono and 5.1 alike', async () => {
  const sounds = '-f lavfi -i sine=d=1 -f lavfi -i sine=d=1,adelay=1000,pan=5.1|FC=c0';
  const path = saved('obs.mkv', counter(), sounds, '-map 0 -map 1 -map 2 -c:a flac', H264);
  const heard = async (tracks) => {
    const samples = await readFootageSound(path, 2, tracks);
    return [samples.subarray(0, 90_000), samples.subarray(100_000)].map((half) => peakDecibels(half) > -25);
  };
  expect([await heard(undefined), await heard([2]), await heard([1, 2])].flat().map(Number)).toEqual([
    1, 0, 0, 1, 1, 1,
  ]);
  expect(await warningsOf(path, 'mp4')).toEqual([expect.stringContaining('over.tracks')]);
  expect([...(await warningsOf(path, 'mp4', [1])), ...(await warningsOf(path, 'gif'))]).toEqual([]);
  await expect(warningsOf(path, 'mp4', [3])).rejects.toMatchObject({ exitCode: 2, key: 'over.tracks' });
});

test('in an MTS, picture and sound stay in step, whichever starts first', async () => {
  const [tone, options] = ['-f lavfi -i sine=d=1', `${H264} -c:a ac3 -fps_mode passthrough`];
  const samples = await readFootageSound(saved('late-sound.mts', counter(), '-itsoffset 0.6', tone, options), 2);
  expect(samples.findIndex((sample) => Math.abs(sample) > 0.02) / 96_000).toBeCloseTo(0.6, 1);
  const latePicture = saved('late-picture.mts', '-itsoffset 0.6', counter(), tone, options);
  expect(await numbersAt(latePicture, 10, 25)).toEqual([0, 10]);
});

test('Dolby Vision is refused only with no HLG or PQ picture under it', async () => {
  const withProfile = (profile, compatibility) => {
    // The box of bit rates is as long as the start of Dolby Vision's, which is all that is read.
    const bytes = readFileSync(saved('dolby.mp4', counter(), H264));
    bytes.set([...Buffer.from('dvvC'), 1, 0, profile << 1, 0b1101, compatibility << 4], bytes.indexOf('btrt'));
    const path = fileOf('dolby.mp4', bytes);
    expect(describeMedia(path)).toContain('DOVI');
    return footageDefaults(path);
  };
  await expect(withProfile(5, 0)).rejects.toMatchObject({ exitCode: 2, message: expect.stringMatching(/Dolby.*SDR/) });
  expect((await withProfile(8, 4)).warnings).toEqual([]);
});

test("`check` sees a rotated clip upright, and notes Reels' limits", async () => {
  const turned = await inspectClip(withMatrix([0, 1, 0, -1, 0]), {});
  expect(turned.video).toMatchObject({ width: 32, height: 64 });
  expect(turned.notes.join()).not.toContain('wider');
  expect((await inspectClip(withMatrix([1]), {})).notes.join()).toContain('wider');
  expect(platformNotes({ width: 2160, height: 3840 }, 901, 301e6).join()).toMatch(/1,920 columns.*300 MB.*15 minutes/);
  expect(platformNotes({ width: 1920, height: 3840 }, 900, 300e6).join()).not.toContain('Reels');
});
