import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stream } from '../../src/core/random.ts';
import { sizeLimitOf, withinLimit } from '../../src/jobs/size-limit.ts';
import { EXPORTERS } from '../../src/media/exporters/index.ts';
import { fromRgba } from '../../src/media/raw-video.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { folderWith } from '../support/scratch.ts';
import { decodeFrames, describeMedia } from '../support/video.ts';

describe('before anything is drawn', () => {
  const limitOf = (format, maxMb, film = {}) =>
    sizeLimitOf(sceneSchema.parse({ roll: '2d6', seed: 'a', film }), 96, format, maxMb);

  test('grain is spent as the limit falls, and flicker with the last of it', () => {
    const film = { finish: { grain: 2 }, drawings: [{ flicker: 1.01, grain: 7 }] };
    const [roomy, tight, tiny] = [25, 6, 2].map((maxMb) => withinLimit(film, limitOf('mp4', maxMb)));
    expect(roomy).toEqual(film);
    expect(tight.finish.grain).toBeGreaterThan(0);
    expect(tight.finish.grain).toBeLessThan(2);
    expect(tiny).toEqual({ finish: { grain: 0 }, drawings: [{ flicker: 1, grain: 0 }] });
  });

  test('only a GIF of the usual size has a limit of its own, which can be raised', () => {
    expect(limitOf('gif').bytes).toBeLessThan(10e6);
    expect(limitOf('gif', 50).bytes).toBe(50e6);
    expect([limitOf('gif', undefined, { size: '720x1280' }), limitOf('mp4')]).toEqual([undefined, undefined]);
  });

  test.each([
    ['mp4', /too little for 4.0 s of 1080x1920.*needs 0\.\d+.*--duration.*--size/],
    ['gif', /too little.*--duration/],
    ['mov', /is for an .mp4, a .webm or a .gif/],
  ])('a limit that a .%s cannot meet is refused', (format, message) => {
    expect(() => limitOf(format, 0.1)).toThrow(message);
  });
});

test.each([
  ['mp4', /96x96.*aac/s],
  ['webm', /96x96.*opus/s],
  ['gif', /gif, .* [5-7]\dx[5-7]\d/],
])('a .%s that is too large is made to fit, and keeps its frames', async (format, streams) => {
  const [size, random, folder] = [{ width: 96, height: 96 }, stream('a', 'noise'), folderWith()];
  const noise = () => Uint8Array.from({ length: 96 * 96 * 4 }, (_, at) => (at % 4 === 3 ? 160 : 100 + 60 * random()));
  const drawings = Array.from({ length: 12 }, noise);
  const warnings = [];
  async function written(name, maxBytes) {
    const path = join(folder, `${name}.${format}`);
    const clip = { ...size, fps: 24, hold: 2, frames: 24, alpha: format === 'webm', comment: 'recipe', maxBytes };
    const warn = (message) => warnings.push(message);
    await EXPORTERS[format].write(path, {
      ...clip,
      warn,
      pictures: fromRgba(size, drawings),
      sound: new Float32Array(96_000),
    });
    return { path, bytes: statSync(path).size, frames: decodeFrames(path) };
  }
  const free = await written('free');
  const fitted = await written('fitted', free.bytes / 2.5);
  expect(fitted.bytes).toBeLessThanOrEqual(free.bytes / 2.5);
  expect(fitted.bytes).toBeGreaterThan(free.bytes / 5);
  expect(fitted.frames).toHaveLength(free.frames.length);
  expect(Math.abs(fitted.frames[0][3] - free.frames[0][3])).toBeLessThan(4);
  expect(describeMedia(fitted.path)).toMatch(streams);
  expect(describeMedia(fitted.path).includes('recipe')).toBe(format !== 'gif');
  expect(warnings).toHaveLength(Number(format === 'gif'));
  expect(readdirSync(folder)).toHaveLength(2);
});
