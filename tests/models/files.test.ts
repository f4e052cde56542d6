import { readdirSync, readFileSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { withModels } from '../../src/compile/models.ts';
import { inputsOf } from '../../src/jobs/input-files.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { recipeBeforeThrow } from '../../src/jobs/recipe/recipe.ts';
import { filesToWatch } from '../../src/preview/scene-files.ts';
import { filesOf } from '../../src/scene/read/files.ts';
import { binaryStl, box, gltfOf, ROD, textStl, textured } from '../support/meshes.ts';
import { mapOf } from '../support/scans.ts';
import { folderWith } from '../support/scratch.ts';

const SMALL = box([0, 0, 0], [0.01, 0.03, 0.01]);
const PICTURE = mapOf(() => [200, 30, 30]);
const gltf = (change?) => gltfOf(SMALL, change).text;
const requiring = (name) => gltf((json) => Object.assign(json, { extensionsUsed: [name], extensionsRequired: [name] }));
const apart = gltfOf(SMALL, textured('maps/my%20label.png'), 'm.bin');
const read = (...props) => withModels({ roll: '1d6', stage: { props: props.map((prop) => ({ scale: 1, ...prop })) } });

let cache: string;
beforeEach(() => {
  const home = folderWith();
  vi.stubEnv('XDG_CACHE_HOME', home);
  vi.stubEnv('DBC_MODEL_CACHE_MB', '');
  cache = join(home, 'dicereel', 'models');
});

const refusal = (pattern) => ({ exitCode: 2, message: expect.stringMatching(pattern) });

test.each([
  ['m.fbx', 'x', /is not an STL, OBJ, glTF or GLB/],
  ['m.stl', '', /is an empty file/],
  ['m.stl', binaryStl([]), /has no triangles/],
  ['m.stl', binaryStl([Array(3).fill([1, 2, 3])]), /has no triangles/],
  ['m.stl', binaryStl([[0, 10, 20].map((x) => [x, 0, 0])]), /has no triangles/],
  ['m.stl', binaryStl(ROD, 'solid').subarray(0, 300), /cut short/],
  ['m.stl', textStl(ROD).slice(0, 400), /cut short|line \d+/],
  ['m.stl', '<!doctype html><title>Sign in</title>', /is not an STL file/],
  ['m.stl', binaryStl(box([0, 0, 0], [Number.NaN, 9, 9])), /is not a number/],
  ['m.stl', textStl(ROD).replace('0.1', 'nan'), /the vertex on line \d+ is not three numbers/],
  ['m.obj', 'v 0 0 0\nv 9 0 0\nf 1 2 3', /the face on line 3 names a vertex that is not there/],
  ['m.obj', 'v 0 0 0\nv 9 0 0\nv 0 9 0', /has no triangles/],
  ['m.obj', 'v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\nf 1 2', /the face on line 5 has too few corners/],
  ['m.obj', 'v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\nv 1 2', /the vertex on line 5 is not three numbers/],
  ['m.stl', textStl(ROD).replace(/endsolid.*/, ''), /cut short/],
  ['m.stl', textStl(ROD).replace(/vertex.*/, ''), /cut short/],
  ['m.stl', binaryStl(box([0, 0, 0], [0.1, 0.1, 0.2])), /would be 0.2 mm long.*millimetres.*height = /],
  ['m.gltf', gltfOf(box([0, 0, 0], [9, 40, 9])).text, /would be 40 m long.*metres.*height = /],
  ['m.gltf', requiring('KHR_draco_mesh_compression'), /compressed with Draco.*without compression/],
  ['m.gltf', requiring('EXT_meshopt_compression'), /compressed with meshopt/],
  ['m.gltf', requiring('KHR_texture_basisu'), /compressed with KTX2/],
  ['m.gltf', requiring('ACME_magic'), /needs the extension "ACME_magic"/],
  ['m.gltf', gltf(textured('gone.png')), /needs "gone.png", which is missing/],
  ['m.gltf', gltf(textured('data:image/png;base64,AAAA')), /a texture is not a PNG/],
  ['m.gltf', gltf().slice(0, 99), /holds no JSON/],
  ['m.gltf', gltf((json) => json.accessors.splice(0)), /damaged|no triangles/],
  ['m.gltf', gltf((json) => Object.assign(json.accessors[0], { count: 3000 })), /lists more data than it holds/],
  ['m.gltf', '{"asset":{"version":"1.0"}}', /is not glTF 2.0/],
  ['m.glb', Buffer.from('glTF\x02\0\0\0\0\x10\0\0\x08\0\0\0JSON{}'), /cut short/],
])('%s, case %#, is refused by its name and its cause', async (name, content, cause) => {
  const model = join(folderWith({ [name]: content }), name);
  await expect(read({ model })).rejects.toMatchObject(refusal(RegExp(`${name} .*(${cause.source})`)));
});

test('a buffer that is cut short is named', async () => {
  const folder = folderWith({ 'm.gltf': apart.text, 'm.bin': apart.bin.subarray(9), 'maps/my label.png': PICTURE });
  await expect(read({ model: join(folder, 'm.gltf') })).rejects.toMatchObject(refusal(/"m.bin" is cut short/));
});

test('a glTF reads nothing outside its folder', async () => {
  const folder = folderWith({ 'private.png': PICTURE, 'in/m.gltf': '' });
  symlinkSync(join(folder, 'private.png'), join(folder, 'in/link.png'));
  symlinkSync(folder, join(folder, 'in/up'));
  const outside = join(folder, 'private.png');
  const uris = [
    '../private.png',
    '%2e%2e/private.png',
    '..\\private.png',
    outside,
    `file://${outside}`,
    'link.png',
    'up/private.png',
  ];
  for (const uri of [...uris, 'https://example.invalid/a.png', 'C:\\a.png']) {
    const model = join(folder, 'in/m.gltf');
    writeFileSync(model, gltf(textured(uri)));
    await expect(read({ model }), uri).rejects.toMatchObject(refusal(/outside its folder/));
  }
});

test('a model past 200 MB with its files, or past 5 million triangles, is refused', async () => {
  const crowd = gltfOf(Array(2000).fill(SMALL[0]), (json) => {
    json.nodes = Array(2501).fill({ mesh: 0 });
    json.scenes[0].nodes = [...json.nodes.keys()];
  });
  const folder = folderWith({
    'm.gltf': apart.text,
    'm.bin': '',
    'maps/my label.png': PICTURE,
    'crowd.gltf': crowd.text,
  });
  truncateSync(join(folder, 'm.bin'), 200e6);
  const props = ['m.gltf', 'crowd.gltf'].map((name) => ({ model: join(folder, name) }));
  await expect(read(...props)).rejects.toMatchObject(refusal(/limit is 200 MB.*over 5 million triangles/s));
});

test("a glTF's buffers and pictures are protected, hashed and watched", async () => {
  const files = { 'm.gltf': apart.text, 'm.bin': apart.bin, 'maps/my label.png': PICTURE };
  const folder = folderWith({ ...files, 's.toml': 'roll = "1d6"\nstage.props = [{ model = "m.gltf" }]' });
  const job = await readJob(join(folder, 's.toml'), []);
  const paths = expect.arrayContaining(Object.keys(files).map((name) => join(folder, name)));
  expect(inputsOf(job).map(({ path }) => path)).toEqual(paths);
  expect(filesToWatch('', filesOf(job.scene))).toEqual(paths);
  const before = await recipeBeforeThrow(job);
  expect(before.companions['stage.props.0.model'].map(([name]) => name)).toEqual(['m.bin', 'my label.png']);
  writeFileSync(join(folder, 'm.bin'), 'other');
  expect(await recipeBeforeThrow(job)).not.toEqual(before);
});

test('the preview waits for a missing texture, and the files beside it stay protected', async () => {
  const folder = folderWith({
    'm.gltf': apart.text,
    'm.bin': apart.bin,
    's.toml': 'stage.props = [{ model = "m.gltf" }]',
  });
  const job = await readJob(join(folder, 's.toml'), []);
  expect(filesToWatch('', filesOf(job.scene))).toContain(join(folder, 'maps/my label.png'));
  expect(inputsOf(job).map(({ path }) => path)).toContain(join(folder, 'm.bin'));
});

/** As a new run would: with nothing in memory. */
async function load(model, keys = {}) {
  vi.resetModules();
  return (await import('../../src/models/load.ts')).loadModel({ model, scale: 1, ...keys }, 'stage.props.0');
}

test('a model is baked once, whatever its name and size, and again if the cache is damaged', async () => {
  const folder = folderWith({ 'a.stl': binaryStl(ROD), 'b.stl': binaryStl(ROD) });
  const first = await load(join(folder, 'a.stl'));
  const file = join(cache, readdirSync(cache)[0]);
  const { ino } = statSync(file);
  const taller = await load(join(folder, 'b.stl'), { height: 6 });
  expect([readdirSync(cache).length, statSync(file).ino, taller.shape.voxel / first.shape.voxel]).toEqual([
    1,
    ino,
    expect.closeTo(2),
  ]);
  const whole = readFileSync(file);
  writeFileSync(file, Buffer.concat([whole.subarray(0, -500), Buffer.alloc(100), whole.subarray(-400)]));
  expect((await load(join(folder, 'a.stl'))).shape).toEqual(first.shape);
  expect(readFileSync(file).equals(whole)).toBe(true);

  vi.stubEnv('DBC_MODEL_CACHE_MB', String((1.5 * whole.length) / 1e6));
  await load(join(folder, 'a.stl'), { up: '-z' });
  expect(readdirSync(cache)).toHaveLength(1);
});

test('a cache that cannot be written is done without', async () => {
  const folder = folderWith({ 'a.stl': binaryStl(ROD), home: '' });
  vi.stubEnv('XDG_CACHE_HOME', join(folder, 'home'));
  expect((await load(join(folder, 'a.stl'))).volumes).toHaveLength(2);
});
