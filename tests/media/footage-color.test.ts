import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { colorAt, farthest, framesOf, saved } from '../support/footage.ts';
import { folderWith } from '../support/scratch.ts';

/** Grey, dark and light skin, sky, foliage, red and blue, as an SDR picture has them. */
const COLORS = [
  [108, 108, 108],
  [115, 82, 68],
  [194, 150, 130],
  [98, 122, 157],
  [87, 108, 67],
  [175, 54, 60],
  [56, 61, 150],
];
const LIGHT = COLORS.map((color) => color.map((level) => (level / 255) ** 2.4));
/** Diffuse white, and three highlights. */
const WHITES = [1, 1.5, 2.5, 4.9].map((level) => [level, level, level]);

const times = (matrix) => (color) => matrix.map((row) => row.reduce((sum, part, at) => sum + part * color[at], 0));
const toBt2020 = times([
  [0.6274, 0.3293, 0.0433],
  [0.0691, 0.9195, 0.0114],
  [0.0164, 0.088, 0.8956],
]);
const toP3 = times([
  [0.8225, 0.1775, 0],
  [0.0332, 0.9668, 0],
  [0.0171, 0.0724, 0.9105],
]);
const gamma = (color) => color.map((level) => level ** (1 / 2.4));
const pq = (color) =>
  color
    .map((level) => (level * 0.0203) ** (2610 / 16384))
    .map((y) => ((3424 / 4096 + (2413 / 128) * y) / (1 + (2392 / 128) * y)) ** (2523 / 32));
function hlg(color) {
  const [luminance] = times([[0.2627, 0.678, 0.0593]])(color);
  return color
    .map((level) => level * 0.203 * (luminance * 0.203) ** (-0.2 / 1.2))
    .map((e) => (e <= 1 / 12 ? Math.sqrt(3 * e) : 0.17883277 * Math.log(12 * e - 0.28466892) + 0.55991073));
}

/** A patch of 16 pixels a side for each signal. */
function chart(name, signals, conversion, options) {
  const raw = join(folderWith(), 'chart.raw');
  writeFileSync(
    raw,
    Uint16Array.from(signals.flat(), (level) => Math.round(level * 65_535)),
  );
  const size = `${signals.length * 16}:16`;
  const filter = `scale=${size}:flags=neighbor,format=rgb48le,scale=flags=accurate_rnd:${conversion}`;
  return saved(name, `-f rawvideo -pix_fmt rgb48le -s ${signals.length}x1 -i`, [raw], `-vf ${filter} ${options}`);
}

const video = (signals, matrix, primaries, transfer, { range = 'tv', format = 'yuv420p10le' } = {}) =>
  chart(
    'chart.mov',
    signals,
    `out_color_matrix=${matrix.replace('nc', '')}:out_range=${range},format=${format},loop=2:1,` +
      `setparams=colorspace=${matrix}:color_primaries=${primaries}:color_trc=${transfer}:range=${range}`,
    `-c:v libx264 -crf 1 -colorspace ${matrix} -color_primaries ${primaries} -color_trc ${transfer} -color_range ${range}`,
  );

async function patchesOf(path) {
  const [pixels] = await framesOf(path, 2);
  const width = pixels.length / 4 / 16;
  return Array.from({ length: width / 16 }, (_, at) => colorAt(pixels, width, at * 16 + 8, 8));
}

const errorOf = (patches) => farthest(COLORS.flat(), patches.flat());

test.each([
  ['arib-std-b67', hlg],
  ['smpte2084', pq],
])('HDR in %s keeps its colours, white is near white, and highlights roll off', async (transfer, curve) => {
  const signals = [...LIGHT, ...WHITES].map(toBt2020).map(curve);
  const patches = await patchesOf(video(signals, 'bt2020nc', 'bt2020', transfer));
  expect(errorOf(patches)).toBeLessThan(5);
  const whites = patches.slice(COLORS.length).map(([, green]) => green);
  expect(whites[0]).toBeGreaterThan(230);
  expect(whites.slice(1).every((level, at) => level > whites[at])).toBe(true);
  expect(errorOf(await patchesOf(video(signals, 'bt2020nc', 'bt709', 'bt709')))).toBeGreaterThan(25);
});

test.each([
  ['bt2020', 'bt2020nc', toBt2020],
  ['smpte432', 'bt709', toP3],
])('SDR with the primaries %s keeps its colours', async (primaries, matrix, convert) => {
  const signals = LIGHT.map(convert).map(gamma);
  expect(errorOf(await patchesOf(video(signals, matrix, primaries, 'bt709')))).toBeLessThan(4);
  expect(errorOf(await patchesOf(video(signals, matrix, 'bt709', 'bt709')))).toBeGreaterThan(10);
});

test.each([
  ['bt709', { range: 'pc', format: 'yuv420p' }],
  ['bt709', { range: 'pc', format: 'yuv422p10le' }],
  ['smpte170m', { format: 'yuv422p10le' }],
])('the matrix %s with %o keeps its colours', async (matrix, how) => {
  expect(errorOf(await patchesOf(video(LIGHT.map(gamma), matrix, 'bt709', 'bt709', how)))).toBeLessThan(4);
});

test.each(['jpeg', 'png', 'webp', 'tiff'])('a %s with an ICC profile keeps its colours', async (format) => {
  const tagged = await sharp(Uint8Array.from(COLORS.flat()), { raw: { width: COLORS.length, height: 1, channels: 3 } })
    .resize(COLORS.length * 16, 16, { kernel: 'nearest' })
    .withIccProfile('p3')
    .toFormat(format, { quality: 100, lossless: true, compression: 'none' })
    .toBuffer();
  const folder = folderWith({ tagged, plain: await sharp(tagged, { ignoreIcc: true }).png().toBuffer() });
  expect(errorOf(await patchesOf(join(folder, 'tagged')))).toBeLessThan(4);
  expect(errorOf(await patchesOf(join(folder, 'plain')))).toBeGreaterThan(10);
});
