import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readJob } from '../../src/jobs/read-job.ts';
import { renderJob } from '../../src/jobs/render.ts';
import { splitKey } from '../../src/scene/read/key-schema.ts';
import { browserRenderer } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';
import { decodeFrames, decodeSamples, describeMedia, ffmpeg, meanDifference, peakDecibels } from '../support/video.ts';

const folder = folderWith();
const FOOTAGE = join(folder, 'phone.mov');
ffmpeg(
  '-f',
  'lavfi',
  '-i',
  'testsrc=97x129:r=30000/1001:d=1.2',
  '-f',
  'lavfi',
  '-i',
  'sine=d=1.2',
  '-c:v',
  'png',
  FOOTAGE,
);
const footage = decodeFrames(FOOTAGE);

async function make(out, keys, outputOptions = {}) {
  const all = { seed: 'test', 'film.quality': 'draft', 'throw.roll_time': 0.6, 'dice.material': 'plastic', ...keys };
  const flags = Object.entries(all).map(([key, value]) => ({ key: splitKey(key), value, origin: key, folder }));
  return renderJob(await readJob('1d6', flags), { out: join(folder, out), ...outputOptions }, browserRenderer, {
    warn() {},
    progress() {},
  });
}

const readPng = (path) => PNG.sync.read(readFileSync(path)).data;
const progressIn = (pixels, holds) =>
  [...Array(pixels.length / 4).keys()].filter((at) => holds(at * 4)).length / (pixels.length / 4);
const untouched = (pixels, frame) => progressIn(pixels, (at) => pixels.readUInt32LE(at) === frame.readUInt32LE(at));
const centreOf = (
  {
    dice: [
      {
        faceBox: [x, y, width, height],
      },
    ],
  },
  across,
) => 4 * (Math.round(y + height / 2) * across + Math.round(x + width / 2));

test('a transparent clip has solid dice, soft shadows and nothing else, and is refused as .mp4', async () => {
  const keys = { 'table.look': 'none', 'film.size': '96x128', 'film.duration': 1 };
  const report = await make('dice.mov', keys);
  const rest = decodeFrames(report.outputs[0]).at(-1);
  const still = readPng((await make('dice.png', keys, { at: ['rest'] })).outputs[0]);
  expect(rest[centreOf(report, 96) + 3]).toBe(255);
  expect(progressIn(rest, (at) => rest[at + 3] === 0)).toBeGreaterThan(0.5);
  expect(progressIn(rest, (at) => rest[at + 3] > 20 && rest[at + 3] < 235)).toBeGreaterThan(0.005);
  expect(meanDifference(rest, still)).toBeLessThan(1);
  await expect(make('dice.mp4', keys)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(/\.mov.*\.webm.*\.gif.*PNG/),
  });
});

test('over footage, each frame is its own, untouched but for the dice, and a still is that very frame', async () => {
  const keys = { 'over.clip': FOOTAGE, 'throw.start': 0.3 };
  const report = await make('frames/', keys);
  const frames = readdirSync(join(folder, 'frames')).map((name) => readPng(join(folder, 'frames', name)));
  expect([frames.length, report.frames]).toEqual([footage.length, footage.length]);
  for (const at of [0, 1, 2, 3, 7]) expect(frames[at].equals(footage[at]), `frame ${at}`).toBe(true);
  expect(frames[1].equals(footage[0])).toBe(false);
  expect(untouched(frames.at(-1), footage.at(-1))).toSatisfy((share) => share > 0.5 && share < 0.99);
  const { outputs } = await make('stills/', keys, { at: [31.5 / 29.97, 30.5 / 29.97, 'rest'] });
  expect(outputs.map((path, at) => readPng(path).equals(frames.at([31, 30, -1][at])))).toEqual([true, true, true]);
  const [faded] = (await make('faded.png', { ...keys, 'over.mix': 0 }, { at: ['rest'] })).outputs;
  expect(readPng(faded).equals(footage.at(-1))).toBe(true);
});

test('an .mp4 over footage has its rate, length and sound, plus knocks; so has a .wav, without Chrome', async () => {
  const keys = { 'over.clip': FOOTAGE, 'throw.start': 0.3 };
  const [clip] = (await make('over.mp4', keys)).outputs;
  expect(describeMedia(clip)).toMatch(/96x128.*29.97 fps/);
  expect(decodeFrames(clip)).toHaveLength(footage.length);
  const wav = await make('over.wav', keys);
  expect(wav.renderer).toBe('none');
  const opening = (samples) => peakDecibels(samples.subarray(4800, 19_200));
  for (const heard of [clip, wav.outputs[0]].map(decodeSamples)) {
    expect(Math.abs(opening(heard) - opening(decodeSamples(FOOTAGE)))).toBeLessThan(1);
    expect(peakDecibels(heard)).toBeGreaterThan(-5);
  }
});

test('the material "clip" shows the footage on a die at rest, in drawings from the store too', async () => {
  const lights = join(folder, 'lights.mp4');
  ffmpeg('-f', 'lavfi', '-i', "color=red:96x128:d=2,drawbox=c=blue:t=fill:enable='gte(t,1.5)'", lights);
  const keys = {
    'over.clip': lights,
    'dice.material': 'clip',
    'dice.d6_faces': 'numbers',
    'dice.number_size': 0.3,
  };
  const rednessAt = async (store) => {
    const report = await make('faces/', keys, { at: [1, 1.8], store });
    return report.outputs
      .map(readPng)
      .map((pixels) => Math.sign(pixels[centreOf(report, 96) + 12] - pixels[centreOf(report, 96) + 14]));
  };
  expect(await rednessAt(join(folder, 'store'))).toEqual([1, -1]);
  ffmpeg('-f', 'lavfi', '-i', 'color=blue:96x128:d=2', lights);
  expect(await rednessAt(join(folder, 'store'))).toEqual([-1, -1]);
  await expect(make('none.mp4', { 'dice.material': 'clip' })).rejects.toThrow(/over.clip/);
});

test('transparent footage stays so in a .mov, and lies over black in an .mp4', async () => {
  const logo = join(folder, 'logo.png');
  ffmpeg('-f', 'lavfi', '-i', 'color=s=48x48,format=gbrap,geq=r=255:g=0:b=0:a=255*gte(X\\,24)', '-frames:v', '1', logo);
  const keys = { 'over.clip': logo, 'film.duration': 1, 'throw.start': 0.2 };
  const [[kept], [flat]] = [await make('logo.mov', keys), await make('logo.mp4', keys)].map(({ outputs }) =>
    decodeFrames(outputs[0]),
  );
  expect([kept[3], kept[47 * 4 + 3]]).toEqual([0, 255]);
  expect([flat[0] < 9, flat[47 * 4] > 245]).toEqual([true, true]);
});
