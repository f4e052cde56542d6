import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXPORTERS } from '../../src/media/exporters/index.ts';
import { markVersionOne } from '../../src/media/exporters/prores.ts';
import { fromRgba } from '../../src/media/raw-video.ts';
import { folderWith } from '../support/scratch.ts';
import { decodeFrames } from '../support/video.ts';

/** Each frame's bitstream version, and the byte with its kind of alpha. */
const headersOf = (path) =>
  [...readFileSync(path, 'latin1').matchAll(/icpf.{18}/gs)].map(([header]) =>
    [7, 21].map((at) => header.charCodeAt(at)),
  );

test('every frame of a transparent .mov is version 1, with any ffmpeg, and keeps its alpha', async () => {
  const size = { width: 32, height: 32 };
  const pictures = fromRgba(size, Array(3).fill(Buffer.alloc(32 * 32 * 4, Buffer.of(200, 30, 30, 128))));
  const path = join(folderWith(), 'a.mov');
  const sound = new Float32Array(2 * 48000 * 3);
  await EXPORTERS.mov.write(path, { ...size, fps: 1, hold: 1, frames: 3, alpha: true, pictures, sound });
  expect(headersOf(path)).toEqual(Array(3).fill([1, 1]));
  for (const frame of decodeFrames(path)) expect(Math.abs(frame[3] - 128)).toBeLessThan(3);
});

test('frames are found at any distance from each other', async () => {
  const frame = Buffer.from(`\0\0\0\x20icpf\0\x94\0\0apl0${'\x41'.repeat(16)}`, 'latin1');
  const gaps = [0, 0, 200_000, ...Array.from({ length: 64 }, (_, at) => 65_500 + at)];
  const path = join(folderWith(), 'a.mov');
  writeFileSync(path, Buffer.concat(gaps.flatMap((gap) => [Buffer.alloc(gap), frame])));
  expect(headersOf(path)).toEqual(gaps.map(() => [0, 0x41]));
  await markVersionOne(path);
  expect(headersOf(path)).toEqual(gaps.map(() => [1, 1]));
});
