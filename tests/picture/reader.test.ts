import { expect, test } from 'vitest';
import { compose } from '../../src/core/pose.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';
import { patchesOf, readLabel } from '../support/reader.ts';

const SIDE = 760;
const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const NUMERALS = ['0', ...upTo(20).map(String), '00', ...[3, 4, 5, 6, 7, 8, 9].map((tens) => `${tens}0`)];

/** Red dice with green lettering, from far off. */
const sceneFor = (roll, result, { angle = 90, ...dice } = {}, side = SIDE) => ({
  roll,
  result,
  film: { size: `${side}x${side}`, safe_zone: [0, 0, 0, 0] },
  camera: { angle, fov: 8 },
  stage: { preset: 'studio', bare: true },
  caption: false,
  dice: {
    material: 'plastic',
    color: '#ff0000',
    ink: '#00ff00',
    font: 'inter',
    number_weight: 700,
    number_style: 'painted',
    mark: 'none',
    ...dice,
  },
});

const pixelsOf = ([left, top, width, height]) =>
  Array.from({ length: width * height }, (_, i) => [left + (i % width), top + Math.floor(i / width)]);

/** For each die, the pixels of its faceBox that are its ink, and those that are its face. */
async function facesOf(keys, isLevelOnly = true, spoil = (pose) => pose) {
  const film = await filmOf(keys);
  film.setups.at(-1).poses = film.setups.at(-1).poses.map(spoil);
  const last = [film.drawings.length - 1];
  const [[colors], [normals]] = [
    await drawFilm(film, last, { debug: 'albedo', dof: false }),
    await drawFilm(film, last, { debug: 'normals', dof: false }),
  ];
  // The corner of the picture shows the desk, whose normal is that of a top face.
  const isLevel = (at) =>
    !isLevelOnly || [0, 2].every((channel) => Math.abs(normals[at + channel] - normals[channel]) < 22);
  return film.report.dice.map(({ faceBox }) => {
    const box = pixelsOf(faceBox);
    const where = (test) => box.filter(([x, y]) => test(4 * (y * SIDE + x)) && isLevel(4 * (y * SIDE + x)));
    const isDie = (at) => colors[at + 2] < 60;
    const [face] = patchesOf(where(isDie)).sort((a, b) => b.length - a.length);
    const onFace = new Set(face.map(String));
    return {
      face,
      ink: where((at) => isDie(at) && colors[at + 1] > colors[at]).filter((point) => onFace.has(String(point))),
    };
  });
}

const middleOf = (points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/** A numeral is within 65 degrees of upright, or on a kite it points at the sharp corner. */
function read({ ink, face }, isKite, labels = NUMERALS) {
  if (!isKite) return readLabel(ink, labels, 0, 65);
  const [x, y] = middleOf(ink);
  const tip = face.reduce((a, b) => (Math.hypot(b[0] - x, b[1] - y) > Math.hypot(a[0] - x, a[1] - y) ? b : a));
  return readLabel(ink, labels, (Math.atan2(tip[0] - x, y - tip[1]) * 180) / Math.PI, 12);
}

test.each([
  ['20d20', upTo(20), false],
  ['8d8+12d12', [...upTo(8), ...upTo(12)], false],
  ['6d6+3d3+4d4', [...upTo(6), ...upTo(3), ...upTo(4)], false],
  ['18d18', upTo(18), true],
])('every value of %s is read back from the picture', async (roll, result, isKite) => {
  const faces = await facesOf(sceneFor(roll, result, { d6_faces: 'numbers', d4_shape: 'long' }));
  // The long d4 has only two ways up.
  const freedom = (i) => (roll.includes('d4') && i >= 9 ? 92 : 65);
  const shown = faces.map((face, i) => (isKite ? read(face, true) : readLabel(face.ink, NUMERALS, 0, freedom(i))));
  expect(shown).toEqual(result.map(String));
});

test('every face of the d10 and the tens die is read back', async () => {
  const faces = await facesOf(sceneFor('10d10+10d00', [...upTo(10), ...upTo(10).map((i) => 10 * i - 10)]));
  expect(faces.map((face) => read(face, true)).join(' ')).toBe('1 2 3 4 5 6 7 8 9 0 00 10 20 30 40 50 60 70 80 90');
});

test('pips, coins and Fate dice are read back', async () => {
  const faces = await facesOf(sceneFor('6d6+2d2+3dF', [...upTo(6), 1, 2, -1, 0, 1]));
  expect(faces.slice(0, 6).map(({ ink }) => patchesOf(ink).length)).toEqual(upTo(6));
  expect(faces.slice(6, 8).map((face) => read(face, false))).toEqual(['1', '2']);
  expect(faces.slice(8).map((face) => read(face, false, ['+', '−']))).toEqual(['−', '', '+']);
});

test('dice that lie the wrong way up are read as other values', async () => {
  const overturn = ({ position, rotation }) => ({ position, rotation: compose([0, 0, 1, 0], rotation) });
  const faces = await facesOf(sceneFor('6d6', upTo(6)), true, overturn);
  expect(faces.map(({ ink }) => patchesOf(ink).length)).toEqual(upTo(6).reverse());
});

test('Hako faces are read by their triangles', async () => {
  const names = ['day', 'dusk', 'split', 'cross', 'dawn', 'night'];
  const keys = sceneFor('6dH', names, { hako: { gap_mm: 1 } });
  const film = await filmOf(keys);
  const [colors] = await drawFilm(film, [film.drawings.length - 1], { debug: 'albedo', dof: false });
  const shown = film.report.dice.map(({ faceBox }) => {
    const triangles = patchesOf(pixelsOf(faceBox).filter(([x, y]) => colors[4 * (y * SIDE + x)] < 60)).filter(
      ({ length }) => length > 200,
    );
    if (triangles.length !== 2) return ['day', 'dusk', '', 'dawn', 'night'][triangles.length];
    const [x, y] = middleOf(triangles.flat());
    return Math.hypot(x - faceBox[0] - faceBox[2] / 2, y - faceBox[1] - faceBox[3] / 2) < faceBox[2] / 20
      ? 'cross'
      : 'split';
  });
  expect(shown).toEqual(names);
});

test('a d4 is read at its top corner', async () => {
  const faces = await facesOf(sceneFor('4d4', upTo(4), { angle: 20 }), false);
  const topmost = ({ ink }) => patchesOf(ink).reduce((a, b) => (middleOf(b)[1] < middleOf(a)[1] ? b : a));
  expect(faces.map((face) => readLabel(topmost(face), NUMERALS, 0, 24))).toEqual(['1', '2', '3', '4']);
});

test('a forced result moves no pixel of an outline, and another seed does', async () => {
  const outlines = async (result, seed = 'test') => {
    const film = await filmOf({ ...sceneFor('1d20+1d8', result, { angle: 40 }, 160), seed });
    const pictures = await drawFilm(film, [8, 16, 40], { debug: 'albedo', dof: false });
    return pictures.flatMap((pixels) => [...pixels.filter((_, i) => i % 4 === 2)]);
  };
  const [low, high, other] = [await outlines([1, 1]), await outlines([20, 8]), await outlines([1, 1], 'other')];
  const changed = (picture) => picture.filter((blue, i) => Math.abs(blue - low[i]) > 60).length;
  expect(changed(high)).toBeLessThanOrEqual(2);
  expect(changed(other)).toBeGreaterThan(500);
});
