// Meshes and paints the figure of the template `miniature`: node scripts/adventurer/make.js
import { fileURLToPath } from 'node:url';
import { Document, NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import loadManifold from 'manifold-3d';
import { clamp, size } from './clay.js';
import { PAINTS, PARTS } from './figure.js';

const OUTPUT = new URL('../../styles/tabletop3d/templates/miniature/adventurer.glb', import.meta.url);
/** Positions are stored as whole numbers of this many millimetres. */
const QUANTUM = 0.002;
/** How far a simplified part may stray, as a fraction of its `edge`. */
const TOLERANCE = 0.36;
/** A triangle this many millimetres inside another part is left out. */
const BURIED = 0.12;

const manifold = await loadManifold();
manifold.setup();

const linear = (hex) => [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2);
const whole = (point) => Math.min(...PARTS.map(({ shape }) => shape(...point)));
const moved = (point, direction, by) => point.map((along, axis) => along + by * direction[axis]);

/** Far from the surface, one value serves a whole block, which makes meshing several times as fast. */
function hurried(shape) {
  const blocks = new Map();
  return ([x, y, z]) => {
    const [i, j, k] = [Math.round(2 * x), Math.round(2 * y), Math.round(2 * z)];
    const key = i + 200 * (j + 200 * k);
    if (!blocks.has(key)) blocks.set(key, shape(i / 2, j / 2, k / 2));
    return -(Math.abs(blocks.get(key)) > 0.9 ? blocks.get(key) : shape(x, y, z));
  };
}

function normalAt(shape, [x, y, z], h) {
  const slope = [
    shape(x + h, y, z) - shape(x - h, y, z),
    shape(x, y + h, z) - shape(x, y - h, z),
    shape(x, y, z + h) - shape(x, y, z - h),
  ];
  return slope.map((along) => along / (size(...slope) || 1));
}

/** As a painter does: a dark wash in the hollows, and a lighter coat on what faces up. */
function paintAt({ paint, tint, edge }, point, normal) {
  const open = [2.5 * edge, 6 * edge].reduce(
    (sum, reach) => sum + clamp(whole(moved(point, normal, reach)) / reach) / 2,
    0,
  );
  const light = (0.22 + 0.78 * clamp(1.25 * open) ** 1.5) * (0.88 + 0.12 * normal[1]);
  const tinted = tint ? 0.7 * clamp(1 - tint[0](...point) / 0.22) : 0;
  const second = linear(tint?.[1] ?? '#000000');
  return linear(PAINTS[paint][0]).map((level, channel) => light * (level + tinted * (second[channel] - level)));
}

const document = new Document();
document.createExtension(KHRMeshQuantization).setRequired(true);
const buffer = document.createBuffer();
const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
const mesh = document.createMesh('Adventurer');
for (const part of PARTS) {
  const { shape, box, edge, paint } = part;
  const solid = manifold.Manifold.levelSet(hurried(shape), { min: box[0], max: box[1] }, edge * 1.3);
  const { vertProperties, triVerts, numVert } = solid.simplify(TOLERANCE * edge).getMesh();
  const all = Array.from({ length: numVert }, (_, at) => [...vertProperties.subarray(3 * at, 3 * at + 3)]);
  const triangles = Array.from({ length: triVerts.length / 3 }, (_, at) => [...triVerts.subarray(3 * at, 3 * at + 3)]);
  const isBuried = (corners) =>
    PARTS.some((other) => other !== part && corners.every((at) => other.shape(...all[at]) < -BURIED));
  const corners = triangles.filter((one) => part.isWhole || !isBuried(one)).flat();
  const places = new Map([...new Set(corners)].map((vertex, place) => [vertex, place]));
  const points = [...places.keys()].map((vertex) => all[vertex]);
  const normals = points.map((point) => normalAt(shape, point, edge / 2));
  const colors = points.map((point, at) => paintAt(part, point, normals[at]));
  const packed = (Type, vectors, factor) =>
    accessor(
      'VEC3',
      Type.from(vectors.flat(), (value) => Math.round(value * factor)),
    );
  const [, roughness, metalness] = PAINTS[paint];
  const primitive = document
    .createPrimitive()
    .setIndices(
      accessor(
        'SCALAR',
        Uint16Array.from(corners, (vertex) => places.get(vertex)),
      ),
    )
    .setAttribute('POSITION', packed(Int16Array, points, 1 / QUANTUM))
    .setAttribute('NORMAL', packed(Int8Array, normals, 127).setNormalized(true))
    .setAttribute('COLOR_0', packed(Uint8Array, colors, 255).setNormalized(true))
    .setMaterial(document.createMaterial(paint).setRoughnessFactor(roughness).setMetallicFactor(metalness));
  mesh.addPrimitive(primitive);
  console.log(paint, corners.length / 3, 'triangles');
}
const metres = QUANTUM / 1000;
document.createScene().addChild(document.createNode().setMesh(mesh).setScale([metres, metres, metres]));
await new NodeIO().registerExtensions([KHRMeshQuantization]).write(fileURLToPath(OUTPUT), document);
