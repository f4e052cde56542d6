import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadScan } from '../../src/graphics/scan.ts';
import { roll } from '../../src/index.ts';
import { inputsOf } from '../../src/jobs/input-files.ts';
import { recipeBeforeThrow } from '../../src/jobs/recipe/recipe.ts';
import { filesToWatch } from '../../src/preview/scene-files.ts';
import { scanFilesOf } from '../../src/scene/scan-files.ts';
import { mapOf } from '../support/scans.ts';
import { folderWith } from '../support/scratch.ts';
import { ffmpeg } from '../support/video.ts';

const GREY = mapOf(() => [128, 128, 128]);
const NOISY = mapOf((x, y) => [(x * y * 1e5) & 255, (x * 1e4) & 255, 9]);
const folderOf = (...names) => folderWith(Object.fromEntries(names.map((name) => [name, GREY])));

/** An EXR with these linear values; with one, it is grey. */
function exrOf(red, green, blue) {
  const file = join(folderWith(), 'a.exr');
  const fill = green ? `gbrpf32le,geq=r=${red}:g=${green}:b=${blue}` : `grayf32,geq=lum=${red}`;
  const source = `nullsrc=s=64x64,format=${fill}`;
  ffmpeg('-f', 'lavfi', '-i', source, '-frames:v', '1', file);
  return readFileSync(file);
}

test.each([
  [
    ['W1_2K-JPG_Color.jpg', 'W1_2K-JPG_Roughness.jpg', 'W1_2K-JPG_NormalGL.jpg'],
    ['W1_2K-JPG_NormalDX.jpg', 'W1.png'],
    false,
  ],
  [['rough_wood_diff_4k.jpg', 'rough_wood_rough_4k.exr', 'rough_wood_nor_dx_4k.png'], ['rough_wood_disp_4k.png'], true],
  [['oak_01_col_02_1k.png', 'oak_01_arm_1k.jpg', 'oak_01_nor_gl_1k.exr'], ['._oak_01_col_02_1k.png'], false],
])('%s are the colour, the roughness and the normals', (maps, others, isDirectX) => {
  const { color, roughness, normal, ...rest } = scanFilesOf(folderOf(...maps, ...others));
  expect([[color, roughness, normal].map((path) => basename(path)), rest]).toEqual([maps, { isDirectX }]);
});

test('a colour map picks its own surface from a folder of several', () => {
  const folder = folderOf('a_diff.png', 'a_rough.png', 'b_diff.png', 'b_rough.png');
  expect(scanFilesOf(join(folder, 'b_diff.png')).roughness).toBe(join(folder, 'b_rough.png'));
});

test("an EXR's colour is linear, and its other maps hold their numbers as they are", async () => {
  const maps = {
    'a_diff.exr': exrOf(0.5, 0.2, 0.05),
    'a_rough.exr': exrOf(0.2),
    'a_nor_gl.exr': exrOf(0.6, 0.8, 1),
  };
  const { color, relief } = await loadScan(folderWith(maps));
  expect([...gunzipSync(color.data).subarray(0, 3)]).toEqual([188, 124, 63]);
  expect([...gunzipSync(relief.data).subarray(0, 3)]).toEqual([153, 51, 51]);
});

test('a map of 8,192 pixels is read, and keeps its shape', async () => {
  const { color } = await loadScan(
    folderWith({ 'a_Color.png': mapOf(() => [9, 9, 9], 8192, 4), 'a_Roughness.png': GREY }),
  );
  expect([color.width, color.height]).toEqual([4096, 2]);
});

const half = (bytes) => bytes.subarray(0, bytes.length / 2);

test.each([
  ['no colour map', () => ({ scan: folderOf('a_Roughness.png') }), 'has no colour map'],
  ['an archive', () => ({ scan: join(folderOf('a.zip'), 'a.zip') }), 'unzipped'],
  ['several surfaces', () => ({ scan: folderOf('a_Color.png', 'b_Color.png') }), 'Name the colour map of one'],
  ['text for a map', () => ({ scan: folderWith({ 'a_Color.jpg': 'Not found' }) }), 'a_Color.jpg is damaged'],
  [
    'half a PNG',
    () => ({ scan: folderWith({ 'a_diff.png': GREY, 'a_rough.png': half(NOISY) }) }),
    'a_rough.png is damaged',
  ],
  ['half an EXR', () => ({ scan: folderWith({ 'a_diff.exr': half(exrOf(1, 1, 1)) }) }), 'a_diff.exr is damaged'],
  ['a PNG named as an EXR', () => ({ scan: folderOf('a_diff.exr') }), 'a_diff.exr is damaged'],
  [
    'too large a map',
    () => ({ scan: folderWith({ 'a_Color.png': mapOf(() => [9, 9, 9], 8193, 1) }) }),
    'the limit is 8192',
  ],
  [
    'a photo too',
    () => ({ scan: folderOf('a_Color.png'), photo: join(folderOf('b.png'), 'b.png') }),
    'both the ground',
  ],
  ['no desk', () => ({ scan: folderOf('a_Color.png'), preset: 'none' }), 'draws none'],
  ['only a size', () => ({ scan_size: 20 }), 'Name one in stage.scan'],
])('a scan with %s is refused, even by a roll', async (_, stage, words) => {
  const refusal = { exitCode: 2, message: expect.stringContaining(words) };
  await expect(roll({ roll: '1d6', stage: stage() })).rejects.toMatchObject(refusal);
});

test('its maps are inputs, which are never overwritten and which the preview watches', () => {
  const maps = ['a_Color.png', 'a_Roughness.png', 'a_NormalGL.png'];
  const scan = folderOf(...maps, 'clip.png');
  const paths = maps.map((map) => join(scan, map));
  expect(inputsOf({ name: 'a', scene: { stage: { scan } } }).map(({ path }) => path)).toEqual(paths);
  expect(filesToWatch('', [{ path: scan, key: ['stage', 'scan'] }])).toEqual(expect.arrayContaining([...paths, scan]));
});

test("a recipe hashes each of the scan's maps", async () => {
  const hashesOf = async (maps) => {
    const scene = { stage: { scan: folderWith({ 'a_Color.png': GREY, 'a_Roughness.png': GREY, ...maps }) } };
    const { assets, companions } = await recipeBeforeThrow({ scene, settings: {} });
    return JSON.stringify([assets, companions]);
  };
  const changes = [{}, { 'notes.txt': 'Oak' }, { 'a_Color.png': NOISY }, { 'a_Roughness.png': NOISY }];
  const [plain, ...others] = await Promise.all(changes.map(hashesOf));
  expect(others.map((hashes) => hashes === plain)).toEqual([true, false, false]);
});
