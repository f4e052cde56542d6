import { expect, test } from 'vitest';
import { facesOf, NUMERALS, read, readDice, sceneFor, upTo } from '../support/read-faces.ts';
import { readLabel } from '../support/reader.ts';

test.each([5, 7, 14, 16, 24, 30])('every value of the d%i is read back from the picture', async (sides) => {
  const kind = `d${sides}`;
  // Six at a time, or the numerals are ten pixels high.
  for (let first = 0; first < sides; first += 6) {
    const values = upTo(sides).slice(first, first + 6);
    const shown = await readDice(`${values.length}${kind}`, values, Array(values.length).fill(kind));
    expect(shown).toEqual(values.map(String));
  }
});

// One pair at a time, since later pairs have colours of their own.
test.each([16, 25, 34, 43, 52, 61])('a d66 that shows %i is read back from the picture', async (value) => {
  expect(await readDice('d66', [value], [])).toEqual([`${value - (value % 10)}`, `${value % 10}`]);
});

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

test('the d5, d7, d14, d16, d24, d30 and d66 are read back', async () => {
  const kinds = ['d5', 'd7', 'd14', 'd16', 'd24', 'd30', 'd66'];
  const shown = await readDice(kinds.join('+'), [5, 7, 14, 16, 23, 27, 42], kinds);
  expect(shown.join(' ')).toBe('5 7 14 16 23 27 40 2');
});
