import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { cross, dot } from '../../src/core/vector.ts';
import { packageOrder } from '../../src/dice/package-order.ts';
import { solidNamed } from '../../src/dice/shapes.ts';
import { loadPackages } from '../../src/scene/packages/load.ts';
import { FACE_COUNTS } from '../../src/scene/packages/package.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { compiledFilm, compiledThrow } from '../support/compile.ts';
import { folderWith } from '../support/scratch.ts';
import { texelsIn } from '../support/texels.ts';

const HEAD = 'format = 1\n[set]\nid = "bone"\nname = "Bone"\nversion = "1"\n';
const packageOf = (body, files = {}) => folderWith({ 'diceset.toml': HEAD + body, ...files });
const sceneOf = (keys) =>
  sceneSchema.parse({ roll: '1d6', seed: 'kit', caption: false, stage: { bare: true }, ...keys });
const counting = (count) => JSON.stringify(Array.from({ length: count }, (_, i) => i + 1));
const die = (id, shape, more = '') =>
  `[[die]]\nid = "${id}"\nshape = "${shape}"\nfaces = ${counting(FACE_COUNTS[shape])}\n${more}\n`;
const typeOf = (body, id) => loadPackages(sceneOf({ dice: { package: packageOf(body) } })).diceSet.find(id);

describe("a package's dice", () => {
  test.each(Object.entries(FACE_COUNTS))('put each of the faces of a %s on a face of its own', (shape, count) => {
    expect(new Set(packageOrder(solidNamed(shape), count).map(({ face }) => face)).size).toBe(count);
  });

  test('run from the top down, then anticlockwise', () => {
    const { sides } = typeOf(die('d6', 'cube'), 'd6');
    const [top, east, north, west, south, bottom] = sides.toSorted((a, b) => a.value - b.value).map((s) => s.direction);
    expect([dot(top, bottom), dot(east, west), dot(north, south)].map(Math.round)).toEqual([-1, -1, -1]);
    expect(dot(cross(east, north), top)).toBeCloseTo(1);
  });

  test('measure size_mm through the corners', () => {
    expect(typeOf(die('d6', 'cube', 'size_mm = 30'), 'd6').sizeMm).toBeCloseTo(30 / Math.sqrt(3));
  });

  test('are rolled by id with their own values and labels, and a missing one falls back with a warning', async () => {
    const skull = '[[die]]\nid = "skull"\nshape = "coin"\nfaces = [0, 7]\nlabels = ["", "VII"]\n';
    const { report, warnings } = await compiledThrow(
      sceneOf({ roll: '1{bone:skull}@7+1d8@2', dice: { package: packageOf(skull) } }),
    );
    expect(report.total).toBe(9);
    expect(report.dice[0]).toMatchObject({ type: 'skull', label: 'VII' });
    expect(warnings).toContain('The package "bone" has no d8, so the built-in one is used.');
  });

  test('carry each cell of an atlas to its face, the right way up, and show a label where it is clear', async () => {
    // The second face, +x, is red on the half toward +z: the first face.
    const context = createCanvas(192, 128).getContext('2d');
    context.fillStyle = '#ff0000';
    context.fillRect(64, 0, 64, 32);
    const folder = packageOf(die('d6', 'cube', 'texture = "a.png"'), { 'a.png': context.canvas.toBuffer('image/png') });
    const scene = sceneOf({ dice: { package: folder } });
    const { film } = await compiledFilm(scene);
    const [numerals, art] = film.movers[0].textures.map((name) => texelsIn(film, name));
    const { sides, solid } = loadPackages(scene).diceSet.find('d6');
    const [first, second] = [1, 2].map((value) => sides.findIndex((side) => side.value === value));
    const { normal, up } = solid.faces[second];
    const [x, y] = [dot(sides[first].direction, cross(up, normal)), dot(sides[first].direction, up)];
    const red = ({ data, width }, face, across, along) => {
      const [column, row] = [(face % 3) + 0.5 + across, Math.floor(face / 3) + 0.5 - along];
      return data[(Math.floor((row * width) / 3) * width + Math.floor((column * width) / 3)) * 4];
    };
    expect([red(art, second, x / 4, y / 4), red(art, second, -x / 4, -y / 4)]).toEqual([255, 0]);
    expect([red(numerals, first, 0, 0) > 128, red(numerals, second, 0, 0)]).toEqual([true, 0]);
  });
});

describe('a table', () => {
  const rolled = (fields) =>
    compiledThrow(sceneOf({ table: { package: packageOf(`[[table]]\nid = "own"\n${fields}`) } }));

  test('gives the throw its friction, restitution and sound', async () => {
    const throws = await Promise.all(['', 'friction = 0.2', 'restitution = 0.6', 'sound = "stone"'].map(rolled));
    expect(new Set(throws.slice(0, 3).map(({ report }) => report.posesHash)).size).toBe(3);
    expect(new Set(throws[3].impacts.map(({ against }) => against))).toEqual(new Set(['stone']));
  });

  test('is felt-green by default, and an unknown look gets a suggestion', () => {
    expect(loadPackages(sceneOf({ table: {} })).table.id).toBe('felt-green');
    expect(loadPackages(sceneOf({})).table).toBeUndefined();
    expect(() => loadPackages(sceneOf({ table: { look: 'oke' } }))).toThrow(/"oke" is unknown/);
    expect(() => loadPackages(sceneOf({ table: { look: 'felt-blak' } }))).toThrow(/Did you mean "felt-black"/);
  });
});
