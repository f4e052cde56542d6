import { remembered } from '../core/memo.ts';
import { scale } from '../core/vector.ts';
import { marksOf } from './marks.ts';
import { type ShapeName, solidNamed } from './shapes.ts';
import type { DieType } from './solid.ts';

interface DieSpec {
  shape: ShapeName;
  sizeMm: number;
  /** One for each face, in the solid's order; on a tetrahedron, for the corner opposite that face. */
  values: number[];
  /** By default, the values. */
  labels?: string[];
}

const D6_VALUES = [1, 5, 3, 2, 4, 6];
const D10_DIGITS = [1, 7, 3, 5, 9, 6, 4, 0, 8, 2];
const D14_VALUES = [5, 13, 7, 1, 9, 11, 3, 14, 6, 4, 12, 10, 2, 8];

/** Opposite faces have the same sum, and high and low values are spread evenly over the corners. */
const STANDARD_DICE = {
  d2: { shape: 'coin', sizeMm: 24, values: [1, 2] },
  d3: { shape: 'cube', sizeMm: 16, values: [1, 2, 3, 2, 3, 1] },
  d4: { shape: 'tetrahedron', sizeMm: 18, values: [1, 2, 3, 4] },
  d5: { shape: 'pentagonal-trapezohedron', sizeMm: 15, values: D10_DIGITS.map((digit) => (digit % 5) + 1) },
  d6: { shape: 'cube', sizeMm: 16, values: D6_VALUES },
  'd6-tens': { shape: 'cube', sizeMm: 16, values: D6_VALUES.map((value) => value * 10) },
  d7: { shape: 'heptagonal-trapezohedron', sizeMm: 17, values: D14_VALUES.map((value) => value % 7 || 7) },
  d8: { shape: 'octahedron', sizeMm: 15, values: [5, 3, 7, 1, 2, 8, 4, 6] },
  d10: {
    shape: 'pentagonal-trapezohedron',
    sizeMm: 15,
    values: D10_DIGITS.map((digit) => digit || 10),
    labels: D10_DIGITS.map(String),
  },
  'd10-tens': {
    shape: 'pentagonal-trapezohedron',
    sizeMm: 15,
    values: D10_DIGITS.map((digit) => digit * 10),
    labels: D10_DIGITS.map((digit) => `${digit}0`),
  },
  d12: { shape: 'dodecahedron', sizeMm: 8, values: [7, 4, 5, 11, 1, 10, 12, 3, 2, 8, 9, 6] },
  d14: { shape: 'heptagonal-trapezohedron', sizeMm: 17, values: D14_VALUES },
  d16: { shape: 'octagonal-bipyramid', sizeMm: 18, values: [5, 16, 3, 9, 6, 15, 4, 10, 11, 2, 13, 7, 12, 1, 14, 8] },
  d18: {
    shape: 'enneagonal-trapezohedron',
    sizeMm: 17,
    values: [1, 17, 3, 15, 5, 13, 7, 11, 9, 14, 6, 12, 8, 10, 18, 2, 16, 4],
  },
  d20: {
    shape: 'icosahedron',
    sizeMm: 13,
    values: [20, 14, 8, 2, 4, 6, 18, 16, 10, 12, 11, 9, 5, 3, 17, 15, 13, 19, 7, 1],
  },
  d24: {
    shape: 'deltoidal-icositetrahedron',
    sizeMm: 10,
    values: [5, 18, 8, 19, 22, 12, 16, 1, 21, 11, 15, 2, 4, 14, 10, 23, 3, 13, 9, 24, 17, 6, 20, 7],
  },
  d30: {
    shape: 'rhombic-triacontahedron',
    sizeMm: 9,
    values: [
      18, 26, 2, 28, 1, 6, 20, 10, 27, 15, 24, 8, 19, 9, 17, 22, 14, 23, 12, 16, 7, 21, 4, 25, 11, 3, 30, 5, 29, 13,
    ],
  },
  df: { shape: 'cube', sizeMm: 16, values: [1, 0, -1, 0, -1, 1], labels: ['+', '', '−', '', '−', '+'] },
} satisfies Record<string, DieSpec>;

const LONG_D4: DieSpec = { shape: 'elongated-square-bipyramid', sizeMm: 27, values: [1, 2, 3, 4] };
const SCORING_COIN: DieSpec = { ...STANDARD_DICE.d2, values: [1, 0] };

type StandardId = keyof typeof STANDARD_DICE;
export const STANDARD_IDS = Object.keys(STANDARD_DICE) as StandardId[];

export function makeDieType(id: string, { shape, sizeMm, values, labels }: DieSpec): DieType {
  const solid = solidNamed(shape);
  const read = shape === 'tetrahedron' ? 'corner' : 'face';
  const sides = solid.faces.map(({ normal }, i) => ({
    value: values[i],
    label: labels?.[i] ?? String(values[i]),
    direction: read === 'corner' ? scale(normal, -1) : normal,
  }));
  return { id, solid, sizeMm, marks: marksOf(solid, sides, read), sides, read };
}

const cache = new Map<DieSpec, DieType>();
const cached = (id: string, spec: DieSpec): DieType => remembered(cache, spec, () => makeDieType(id, spec));

/** One of the built-in dice. The same id always gives the same object. */
export const dieType = (id: StandardId): DieType => cached(id, STANDARD_DICE[id]);

const placeValueTypes = new Map<number, DieType>();

/** The d10 for a place above the tens: for 100, the one that is marked 000 to 900. */
export const placeValueD10 = (place: number): DieType =>
  remembered(placeValueTypes, place, () =>
    makeDieType(`d10-${place}s`, {
      ...STANDARD_DICE.d10,
      values: D10_DIGITS.map((digit) => digit * place),
      labels: D10_DIGITS.map((digit) => `${digit}${String(place).slice(1)}`),
    }),
  );

/** The d4 that rolls, and is read from its top face. */
export const longD4 = (): DieType => cached('d4', LONG_D4);

/** The coin that is marked 1 and 0. */
export const scoringCoin = (): DieType => cached('d2', SCORING_COIN);
