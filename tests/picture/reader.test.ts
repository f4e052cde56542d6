import { expect, test } from 'vitest';
import { compose } from '../../src/core/pose.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';
import { facesOf, middleOf, NUMERALS, pixelsOf, read, SIDE, sceneFor, upTo } from '../support/read-faces.ts';
import { patchesOf, readLabel } from '../support/reader.ts';

test('every value of a d20 is read back from the picture', async () => {
  const result = [1, 6, 9, 13, 20];
  const faces = await facesOf(sceneFor('5d20', result));
  expect(faces.map(({ ink }) => readLabel(ink, NUMERALS, 0, 65))).toEqual(result.map(String));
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

test.each(upTo(4))('a d4 that shows %i is read at its top corner, in the shot of the result', async (value) => {
  const keys = sceneFor('1d4', [value], { frame_share: 0.25 });
  const [{ ink }] = await facesOf({ ...keys, camera: { move: 'cut' } }, false);
  const topmost = patchesOf(ink).reduce((a, b) => (middleOf(b)[1] < middleOf(a)[1] ? b : a));
  expect(readLabel(topmost, NUMERALS, 0, 24)).toBe(String(value));
});
