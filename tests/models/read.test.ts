import { Document, NodeIO } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, KHRMeshQuantization } from '@gltf-transform/extensions';
import { expect, test } from 'vitest';
import { neverPause } from '../../src/core/pause.ts';
import { cross, dot, length, subtract } from '../../src/core/vector.ts';
import { boundsOfMesh, standUp } from '../../src/models/mesh.ts';
import { readGltf } from '../../src/models/read/gltf.ts';
import { readObj } from '../../src/models/read/obj.ts';
import { readStl } from '../../src/models/read/stl.ts';
import { binaryStl, box, gltfOf, textStl } from '../support/meshes.ts';

const BOX = box([0, 0, 0], [1, 2.5, 3]);

const soupOf = ({ positions, indices }) =>
  Array.from({ length: indices.length / 3 }, (_, at) =>
    [...indices.subarray(3 * at, 3 * at + 3)].map((vertex) => [...positions.subarray(3 * vertex, 3 * vertex + 3)]),
  );
const areaOf = (mesh) =>
  soupOf(mesh).reduce((sum, [a, b, c]) => sum + length(cross(subtract(b, a), subtract(c, a))) / 2, 0);
/** Negative if it is inside out. */
const volumeOf = (mesh) => soupOf(mesh).reduce((sum, [a, b, c]) => sum + dot(a, cross(b, c)) / 6, 0);
const gltf = (change) => readGltf(Buffer.from(gltfOf(BOX, change).text), new Map(), neverPause);

test.each([
  ['binary', binaryStl(BOX)],
  ['binary, starting with "solid"', binaryStl(BOX, 'solid box\n')],
  ['binary, with bytes after its end', Buffer.concat([binaryStl(BOX, 'solid'), Buffer.from('\r\n')])],
  ['text', Buffer.from(textStl(BOX))],
  [
    'text from Windows',
    Buffer.from(`\ufeff${textStl(BOX).toUpperCase().replaceAll('\n', '\r\n').replaceAll('.', ',')}`),
  ],
  ['text with normals that are not numbers', Buffer.from(textStl(BOX).replace(/normal.*/g, 'normal nan nan nan'))],
  ['text with two solids', Buffer.from(`${textStl(BOX.slice(0, 5))}\n${textStl(BOX.slice(5))}`)],
  ['text in UTF-16', Buffer.from(`\ufeff${textStl(BOX)}`, 'utf16le')],
])('an STL in %s gives its triangles', (_, bytes) => {
  expect(soupOf(readStl(bytes))).toEqual(BOX);
});

test('an OBJ may have quads, negative indices, normals, comments and loose lines', () => {
  const text = 'o square\nv 0 0 0\nv 2 0 0 # two\nv 2 2 0\nv 0 2 0\nvn 0 0 1\nl 1 3\nf -4/1/1 -3//-1 \\\n 3//1 4//1';
  const mesh = readObj(Buffer.from(text));
  expect([areaOf(mesh), mesh.indices.length]).toEqual([4, 6]);
  expect([...mesh.shading.normals]).toEqual(Array(6).fill([0, 0, 1]).flat());
});

test('a concave face is not filled in, whichever corner it starts at', () => {
  const corners = ['0 0', '3 0', '3 1', '1 1', '1 3', '0 3'].map((place) => `v ${place} 0\n`).join('');
  for (let first = 0; first < 6; first++) {
    const face = [0, 1, 2, 3, 4, 5].map((at) => 1 + ((first + at) % 6)).join(' ');
    expect(areaOf(readObj(Buffer.from(`${corners}f ${face}`)))).toBe(5);
  }
});

test('the faces of a concave prism, in several groups, are wound as they were', () => {
  const outline = ['0 0', '3 0', '3 1', '1 1', '1 3', '0 3'];
  const points = [0, 2].flatMap((z) => outline.map((place) => `v ${place} ${z}\r`)).join('');
  const sides = [1, 2, 3, 4, 5, 6].map((at) => `g side${at}\rf ${at} ${(at % 6) + 1} ${(at % 6) + 7} ${at + 6}\r`);
  const mesh = readObj(Buffer.from(`${points}f 2 1 6 5 4 3\r${sides.join('')}o top\rf 9 10 11 12 7 8`));
  expect([areaOf(mesh), volumeOf(mesh)]).toEqual([34, expect.closeTo(10)]);
});

test.each([
  ['x', 0, 1],
  ['y', 0, 2.5],
  ['z', 0, 3],
  ['-x', -1, 0],
  ['-y', -2.5, 0],
  ['-z', -3, 0],
])('up = %s turns a mesh and never mirrors it', (up, bottom, top) => {
  const mesh = readStl(binaryStl(BOX));
  standUp(mesh, up);
  const { min, max } = boundsOfMesh(mesh);
  expect([min[1] + 0, max[1] + 0, volumeOf(mesh)]).toEqual([bottom, top, expect.closeTo(7.5)]);
});

test("a glTF's nodes move, scale and mirror each use of a mesh", async () => {
  const mesh = await gltf((json) => {
    json.nodes = [
      { children: [1, 2], translation: [10, 0, 0] },
      { mesh: 0, scale: [2, 2, 2] },
      { mesh: 0, scale: [-1, 1, 1] },
      { mesh: 0 },
    ];
  });
  expect(boundsOfMesh(mesh)).toEqual({ min: [9, 0, 0], max: [12, 5, 6] });
  expect(volumeOf(mesh)).toBeCloseTo(9 * 7.5);
});

test('a clear part is left out with a warning, unless it is all that there is', async () => {
  const withGlass = (primitives) =>
    gltf((json) => {
      json.materials = [{ alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 0.2] } }];
      json.meshes[0].primitives = primitives.map((material) => ({ attributes: { POSITION: 0 }, material }));
    });
  const [partly, wholly] = [await withGlass([0, undefined]), await withGlass([0])];
  expect([partly.indices.length, partly.warnings.length, wholly.indices.length, wholly.warnings]).toEqual([
    36,
    1,
    36,
    undefined,
  ]);
});

test('a GLB may be quantised, instanced and skinned, with strips, vertex colours and several materials', async () => {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const square = (material) =>
    document
      .createPrimitive()
      .setMode(5)
      .setAttribute(
        'POSITION',
        accessor('VEC3', Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 255, 0, 255, 255, 0)).setNormalized(true),
      )
      .setAttribute('COLOR_0', accessor('VEC3', new Float32Array(12).fill(0.5)))
      .setMaterial(material);
  document.createExtension(KHRMeshQuantization).setRequired(true);
  const instances = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
  instances.setAttribute('TRANSLATION', accessor('VEC3', Float32Array.of(0, 0, 0, 4, 0, 0)));
  const red = square(document.createMaterial().setBaseColorFactor([1, 0, 0, 1]).setRoughnessFactor(0.25));
  const skinned = square(document.createMaterial().setMetallicFactor(0))
    .setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(16)))
    .setAttribute('WEIGHTS_0', accessor('VEC4', new Float32Array(16).fill(0.25)));
  const joint = document.createNode().setTranslation([0, 7, 0]);
  const nodeOf = (primitive) => document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  document
    .createScene()
    .addChild(nodeOf(red).setExtension('EXT_mesh_gpu_instancing', instances))
    .addChild(nodeOf(skinned).setSkin(document.createSkin().addJoint(joint)).setScale([100, 100, 100]))
    .addChild(joint);
  const glb = await new NodeIO().registerExtensions([KHRMeshQuantization, EXTMeshGPUInstancing]).writeBinary(document);

  const mesh = await readGltf(Buffer.from(glb), new Map(), neverPause);
  const { colors, materials, materialIds } = mesh.shading;
  expect([boundsOfMesh(mesh), areaOf(mesh)]).toEqual([{ min: [0, 0, 0], max: [5, 8, 0] }, 3]);
  expect([[...colors.subarray(0, 3)], [...materialIds]]).toEqual([
    [0.5, 0, 0],
    [0, 0, 0, 0, 1, 1],
  ]);
  expect(materials).toMatchObject([
    { roughness: 0.25, metalness: 1 },
    { roughness: 1, metalness: 0 },
  ]);
});
