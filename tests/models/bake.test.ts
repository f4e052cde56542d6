import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { neverPause } from '../../src/core/pause.ts';
import { add, addScaled, distance, normalize, scale, subtract } from '../../src/core/vector.ts';
import { bake } from '../../src/models/bake/bake.ts';
import { boundsOfMesh } from '../../src/models/mesh.ts';
import { distanceTo } from '../../src/physics/clearance.ts';
import { box, sheet, sphere } from '../support/meshes.ts';

const BALL = [0, 5, 0];
const insideOut = (triangles) => triangles.map((corners) => corners.toReversed());
/** One of each fault that a real mesh has, in millimetres. */
const PARTS = [
  // A ball with a hole in its top, and a bar through it that is inside out.
  ...sphere(BALL, 5, 64).slice(256),
  ...insideOut(box([3, 4, -1], [9, 6, 1])),
  // A block with no bottom, a sheet, and a blade that is thinner than a voxel.
  ...box([-14, 0, -3], [-8, 5, 3]).filter((_, at) => at >> 1 !== 2),
  ...sheet(1, 1, (u, v) => [11 + 3 * u, 8 * v, 2 * u + v]),
  // This one is at the grid's edge, and so lies midway between two layers of samples.
  ...sheet(1, 1, (u, v) => [11 + 3 * u, 3 * v, -5]),
  ...box([16, 0, 0], [17, 10, 0.01]),
];
const mesh = { positions: Float32Array.from(PARTS.flat(2)), indices: Uint32Array.from(PARTS.flat().keys()) };
const bounds = boundsOfMesh(mesh);

const baked = await bake(mesh, bounds, neverPause);
const distanceAt = samplerOf(baked);
const inVoxels = (point) => add(scale(subtract(point, bounds.min), 1 / baked.shape.voxel), baked.shape.bounds.min);

/** Reads the volumes as the shader does, and gives voxels. */
function samplerOf({ shape: { nodes }, volumes }) {
  const [blocks, atlas] = volumes.map(({ data }) => gunzipSync(data));
  const texel = ([x, y, z]) => {
    const bits = atlas.readUInt16LE(2 * (x + 256 * (y + 256 * z)));
    return bits === 0 ? 0 : (bits >> 15 ? -1 : 1) * 2 ** (((bits >> 10) & 31) - 15) * (1 + (bits & 1023) / 1024);
  };
  return (point) => {
    const cells = scale(inVoxels(point), 1 / 7);
    const block = 4 * cells.reduceRight((index, along, axis) => index * nodes[axis] + Math.floor(along), 0);
    const at = blocks[block + 3] ? cells.map((along, axis) => 8 * blocks[block + axis] + 7 * (along % 1)) : cells;
    return [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, corner) => {
      const weight = at.reduce(
        (product, along, axis) => product * ((corner >> axis) & 1 ? along % 1 : 1 - (along % 1)),
        1,
      );
      return sum + weight * texel(at.map((along, axis) => Math.floor(along) + ((corner >> axis) & 1)));
    }, 0);
  };
}

/** Directions to the ball's side away from its hole and the bar. */
const DIRECTIONS = Array.from({ length: 300 }, (_, at) => normalize([-1, Math.sin(at) * 0.8, Math.cos(1.7 * at)]));

test('near a smooth surface the distance is right to a small part of a voxel, and so has no terraces', () => {
  for (const voxels of [-0.5, 0.25, 1]) {
    const errors = DIRECTIONS.map(
      (way) => distanceAt(addScaled(BALL, way, 5 + voxels * baked.shape.voxel)) - voxels + 0.25,
    );
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.12);
  }
});

test('farther off it is still the distance, which soft shadows need', () => {
  for (const away of [0.3, 0.6]) {
    const found = DIRECTIONS.filter(([, , z]) => Math.abs(z) < 0.5).map(
      (way) => distanceAt(addScaled(BALL, way, 5 + away)) * baked.shape.voxel,
    );
    expect(Math.max(...found.map((one) => Math.abs(one / away - 1)))).toBeLessThan(0.15);
  }
});

test.each([
  ['a ball with a hole', [-2, 4, 0]],
  ['where parts overlap', [4, 5, 0]],
  ['a part that is inside out', [7, 5, 0]],
  ['a block with no bottom', [-11, 3, 0]],
  ['a sheet', [12.5, 4, 1.5]],
  ['a sheet between the samples', [12.5, 1.5, -5]],
  ['a thin blade', [16.5, 5, 0]],
])('%s is solid', (_, point) => {
  expect(distanceAt(point)).toBeLessThan(-0.3);
});

test('the air beside thin parts is left empty', () => {
  for (const side of [-0.15, 0.15])
    expect([distanceAt([12.5, 4, 1.5 + 2 * side]), distanceAt([16.5, 5, side])].every((one) => one > 0)).toBe(true);
});

test('the colliders cover the mesh and leave the air round it', () => {
  const gap = (point) =>
    Math.min(...baked.shape.solids.map((solid) => distanceTo(solid, inVoxels(point)))) * baked.shape.voxel;
  expect(Math.max(...PARTS.flat().map(gap))).toBeLessThan(0.6);
  const air = [...DIRECTIONS.map((way) => addScaled(BALL, way, 6.5)), [7, 8, 0], [7, 2, 0], [10, 1, 0], [-11, 7, 0]];
  expect(air.filter((point) => gap(point) === 0).map((point) => distance(point, BALL))).toEqual([]);
});

test('an abort stops it at once', async () => {
  let pauses = 0;
  const pause = async () => {
    if (++pauses === 3) throw new Error('aborted');
  };
  await expect(bake(mesh, bounds, pause)).rejects.toThrow('aborted');
  expect(pauses).toBe(3);
});
