import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { VIDEO_CODECS } from '../../src/media/exporters/codecs.ts';
import { EXPORTERS } from '../../src/media/exporters/index.ts';
import { videoExporter } from '../../src/media/exporters/video.ts';
import { fromRgba } from '../../src/media/raw-video.ts';
import { folderWith } from '../support/scratch.ts';
import { decodeFrames, decodeSamples, describeMedia, ffmpeg } from '../support/video.ts';

const SIDE = 32;
const COLORS = [
  [200, 30, 40],
  [20, 180, 60],
  [30, 60, 210],
  [240, 220, 30],
  [0, 0, 0],
  [255, 255, 255],
  [122, 16, 32],
];
const colorOf = (drawing) => COLORS[drawing % COLORS.length];
const error = (frame, color) => Math.max(...color.map((level, channel) => Math.abs(frame[channel] - level)));

async function clip({ fps = 24, hold = 2, frames = 14, sound = undefined, name = 'clip.mp4', isDraft = false }) {
  async function* drawings() {
    for (let drawing = 0; drawing < frames / hold; drawing++) {
      yield Buffer.alloc(SIDE * SIDE * 4, Uint8Array.of(...colorOf(drawing), 255));
    }
  }
  const path = join(folderWith(), name);
  const size = { width: SIDE, height: SIDE };
  await EXPORTERS.mp4.write(path, { ...size, fps, hold, frames, sound, isDraft, pictures: fromRgba(size, drawings()) });
  return path;
}

describe('the picture', () => {
  test.each([
    [24, 2, 96],
    [24, 2, 7],
    [24, 1, 5],
    [25, 3, 10],
    [29.97, 2, 31],
    [60, 5, 61],
    [1, 12, 1],
  ])('at %s fps, held for %s, has its %s frames, each of the right drawing and colour', async (fps, hold, frames) => {
    const path = await clip({ fps, hold, frames });
    const decoded = decodeFrames(path);
    expect(decoded).toHaveLength(frames);
    expect(Math.max(...decoded.map((frame, at) => error(frame, colorOf(Math.floor(at / hold)))))).toBeLessThanOrEqual(
      3,
    );
    if (frames > 1) expect(describeMedia(path)).toContain(`${fps} fps`);
  });

  test('the same tags without the conversion fail that colour test', () => {
    const path = join(folderWith(), 'wrong.mp4');
    const source = ['-f', 'lavfi', '-i', 'color=0x14b43c:32x32:d=0.1,format=rgb24'];
    ffmpeg(
      ...source,
      '-vf',
      'scale=out_color_matrix=bt601,format=yuv420p,setparams=colorspace=bt709',
      '-colorspace',
      'bt709',
      path,
    );
    expect(error(decodeFrames(path)[0], COLORS[1])).toBeGreaterThan(10);
  });

  test('is H.264 High, tagged BT.709, with its index first, under any name', async () => {
    const path = await clip({ name: "-100% it's: é%d.mp4" });
    expect(describeMedia(path)).toMatch(/h264 \(High\).*yuv420p\(tv, bt709[,)]/);
    const bytes = readFileSync(path);
    expect(bytes.indexOf('moov')).toBeLessThan(bytes.indexOf('mdat'));
  });

  test('a draft is still High and of the right colours, and x264 searches less for it', async () => {
    const [final, draft] = [await clip({}), await clip({ isDraft: true })];
    expect(describeMedia(draft)).toMatch(/h264 \(High\)/);
    expect(error(decodeFrames(draft)[2], colorOf(1))).toBeLessThanOrEqual(3);
    const settings = (path) => /subme=\d.*crf=\d+/.exec(readFileSync(path, 'latin1'))[0].replace(/ .* /, ' ');
    expect([final, draft].map(settings)).toEqual(['subme=1 crf=17', 'subme=0 crf=21']);
  });
});

test('heavy grain stays under the 25 Mbit/s that Reels takes, and would not without the cap', async () => {
  const [width, height, seconds] = [1080, 1920, 3];
  const random = seedrandom('grain');
  const grain = new Uint8Array(width * height * 2).map(() => 120 + (random.int32() & 15));
  async function megabits(codec) {
    async function* yuvPictures() {
      for (let drawing = 0; drawing < 4 * seconds; drawing++)
        yield grain.subarray(drawing * 60_001).subarray(0, width * height * 1.5);
    }
    const path = join(folderWith(), 'grain.mp4');
    await videoExporter(codec).write(path, {
      width,
      height,
      fps: 24,
      hold: 6,
      frames: 24 * seconds,
      pictures: yuvPictures,
    });
    return (readFileSync(path).length * 8) / 1e6 / seconds;
  }
  expect(await megabits(VIDEO_CODECS.mp4)).toBeLessThan(25);
  expect(await megabits({ ...VIDEO_CODECS.mp4, bitRateCap: undefined })).toBeGreaterThan(25);
});

describe('the sound', () => {
  function knockAt(seconds, length) {
    const samples = new Float32Array(length * 96_000);
    for (let at = 0; at < 960; at++) samples[seconds * 96_000 + at] = 0.7 * Math.sin((at >> 1) / 4) * (1 - at / 960);
    return samples;
  }

  test('is AAC at 48 kHz, and a knock is heard within a millisecond of its time', async () => {
    const path = await clip({ frames: 24, sound: knockAt(0.5, 1) });
    expect(describeMedia(path)).toMatch(/aac \(LC\).*48000 Hz, stereo/);
    expect(decodeSamples(path).findIndex((sample) => Math.abs(sample) > 0.3) / 96_000).toBeCloseTo(0.5, 3);
  });
});
