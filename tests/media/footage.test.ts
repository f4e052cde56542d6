import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { layOver } from '../../src/core/lay-over.ts';
import { footageFacts } from '../../src/media/footage/facts.ts';
import { FootageReader } from '../../src/media/footage/reader.ts';
import { folderWith } from '../support/scratch.ts';
import { decodeFrames, describeMedia, ffmpeg } from '../support/video.ts';

function make(name, picture, ...args) {
  const path = join(folderWith(), name);
  ffmpeg('-f', 'lavfi', '-i', picture, ...args, path);
  return path;
}

function reader(path, size, fps) {
  const made = new FootageReader(path, size, fps);
  onTestFinished(() => made.close());
  return made;
}

/** Red on its left half, blue on its right. */
const HALVES = 'color=red:64x32:d=1,drawbox=x=32:c=blue:t=fill';
const isRed = (pixels, at) => pixels[at * 4] > 200 && pixels[at * 4 + 2] < 60;

test('every frame of an odd-sized 29.97 clip comes through exactly, in any order, and the last one holds', async () => {
  const path = make('odd.mov', 'testsrc=51x37:r=30000/1001:d=3', '-c:v', 'png');
  const facts = await footageFacts(path);
  expect(facts).toMatchObject({ width: 51, height: 37, tracks: [], timing: { fps: 29.97 } });
  const frames = decodeFrames(path);
  expect(Math.round(facts.timing.seconds * 29.97)).toBe(frames.length);
  const footage = reader(path, facts, 29.97);
  for (const frame of [0, 1, 2, 5, 80, 3, 89, 95, 400]) {
    expect((await footage.frame(frame)).equals(frames[Math.min(frame, 89)]), `frame ${frame}`).toBe(true);
  }
});

test('a wandering rate becomes the rate that it aimed for, and longer sound does not lengthen it', async () => {
  const dropping = ['-vf', "select='not(between(n,10,16))'", '-fps_mode', 'vfr'];
  const path = make('phone.mp4', 'testsrc=64x48:r=30:d=2', '-f', 'lavfi', '-i', 'sine=d=3', ...dropping);
  expect(await footageFacts(path)).toMatchObject({
    tracks: ['aac'],
    timing: { fps: 30, seconds: expect.closeTo(2, 2) },
  });
  const [footage, kept] = [reader(path, { width: 64, height: 48 }, 30), decodeFrames(path)];
  expect((await footage.frame(14)).equals(kept[9])).toBe(true);
  expect((await footage.frame(20)).equals(kept[13])).toBe(true);
});

test('rotation metadata turns a clip upright', async () => {
  const bytes = readFileSync(make('flat.mp4', HALVES, '-pix_fmt', 'yuv420p'));
  // The track's matrix, as a phone held upright writes it: a quarter turn clockwise.
  const matrix = bytes.indexOf('tkhd') + 44;
  for (const [at, value] of [0, 1, 0, -1, 0].entries()) bytes.writeInt32BE(value * 65_536, matrix + 4 * at);
  const path = join(folderWith({ 'turned.mp4': bytes }), 'turned.mp4');
  expect(describeMedia(path)).toMatch(/rotat/);
  const facts = await footageFacts(path);
  expect(facts).toMatchObject({ width: 32, height: 64 });
  const pixels = await reader(path, facts, 25).frame(3);
  expect([isRed(pixels, 31), isRed(pixels, 32 * 63)]).toEqual([true, false]);
});

test('a photo is turned as its EXIF says, has no length, and fills any frame', async () => {
  const path = make('photo.jpg', HALVES, '-frames:v', '1');
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  writeFileSync(path, Buffer.concat([readFileSync(path).subarray(0, 2), exif, readFileSync(path).subarray(2)]));
  expect(await footageFacts(path)).toMatchObject({ width: 32, height: 64, timing: undefined });
  const pixels = await reader(path, { width: 48, height: 48 }, 24).frame(50);
  expect([isRed(pixels, 47), isRed(pixels, 48 * 47)]).toEqual([true, false]);
});

test('what is no picture is bad input', async () => {
  for (const path of [make('sound.wav', 'sine=d=0.1'), join(folderWith({ 'text.mp4': 'text' }), 'text.mp4')]) {
    await expect(footageFacts(path)).rejects.toMatchObject({ exitCode: 2, key: 'over.clip' });
  }
});

test('laying over leaves empty pixels untouched, and fades by the mix', () => {
  const top = Uint8Array.of(9, 9, 9, 0, 200, 100, 0, 255, 0, 0, 0, 51);
  const frame = Uint8Array.of(1, 2, 3, 255, 100, 100, 100, 255, 250, 100, 0, 255);
  expect([...layOver(top, frame, 1)]).toEqual([1, 2, 3, 255, 200, 100, 0, 255, 200, 80, 0, 255]);
  expect([...layOver(top, frame, 0.5)]).toEqual([1, 2, 3, 255, 150, 100, 50, 255, 225, 90, 0, 255]);
  expect(layOver(top, frame, 0)).toEqual(frame);
});
