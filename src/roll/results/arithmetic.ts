import { InputError } from '../../core/errors.ts';
import { gcd } from '../../core/gcd.ts';
import { type Expression, type FunctionName, type Group, matches, type Operation } from '../notation/syntax.ts';
import { type Ranked, scoreOf } from './score.ts';

/** A numerator and a positive denominator in lowest terms. In doubles, ceil(1d6/3*3) can come out one too high. */
export type Fraction = readonly [number, number];

/** A number in a roll has at most this many decimal places. */
export const DECIMAL_PLACES = 6;

/** Adding 0 turns -0 into 0. */
export const whole = (value: number): Fraction => [value + 0, 1];
export const numberOf = ([top, bottom]: Fraction): number => top / bottom;

function fraction(top: number, bottom: number): Fraction {
  const divisor = gcd(Math.abs(requireSafe(top)), Math.abs(requireSafe(bottom))) * Math.sign(bottom);
  return [top / divisor + 0, bottom / divisor];
}

export const fromDecimal = (value: number): Fraction =>
  Number.isInteger(value) ? whole(value) : fraction(Math.round(value * 10 ** DECIMAL_PLACES), 10 ** DECIMAL_PLACES);

function requireSafe(value: number): number {
  if (Number.isSafeInteger(value)) return value;
  throw new InputError('The numbers in this roll grow too large to count exactly. Use smaller ones.', 'roll');
}

function floor([top, bottom]: Fraction): Fraction {
  const rest = top % bottom;
  return whole((top - rest) / bottom - (rest < 0 ? 1 : 0));
}

export const add = ([a, b]: Fraction, [c, d]: Fraction): Fraction =>
  fraction(requireSafe(a * d) + requireSafe(c * b), b * d);
const round = ([top, bottom]: Fraction): Fraction => floor(fraction(2 * top + bottom, 2 * bottom));

export function operate({ operator, exact }: Operation, [a, b]: Fraction, [c, d]: Fraction): Fraction {
  switch (operator) {
    case '+':
    case '-':
      return add([a, b], [operator === '+' ? c : -c, d]);
    case '*':
      return fraction(a * c, b * d);
    case '/':
      return exact ? fraction(a * d, b * c) : floor(fraction(a * d, b * c));
    case '%':
    case 'mod': {
      const divisor = requireSafe(b * c);
      const rest = requireSafe(a * d) % divisor;
      return fraction(operator === 'mod' && rest * divisor < 0 ? rest + divisor : rest, b * d);
    }
    case '**':
      return fraction(Math.round(a ** c), Math.round(b ** c));
    default:
      return whole(Number(matches({ relation: operator, value: requireSafe(c * b) }, requireSafe(a * d))));
  }
}

/** Each function on a fraction, and on a double for bounds. `round` takes a half up. */
export const FUNCTIONS: Record<FunctionName, { exact(x: Fraction): Fraction; approximate(x: number): number }> = {
  floor: { exact: floor, approximate: Math.floor },
  ceil: { exact: ([top, bottom]) => floor([top + bottom - 1, bottom]), approximate: Math.ceil },
  round: { exact: round, approximate: Math.round },
  trunc: { exact: ([top, bottom]) => whole((top - (top % bottom)) / bottom), approximate: Math.trunc },
  hundredths: {
    exact: ([top, bottom]) => fraction(round([100 * top, bottom])[0], 100),
    approximate: (value) => Math.round(100 * value) / 100,
  },
  abs: { exact: ([top, bottom]) => [Math.abs(top), bottom], approximate: Math.abs },
};

/** Applies a label, a negation or a function. */
export function applyUnary(expression: Extract<Expression, { operand: Expression }>, value: Fraction): Fraction {
  if (expression.kind === 'labelled') return value;
  return expression.kind === 'negation' ? [0 - value[0], value[1]] : FUNCTIONS[expression.name].exact(value);
}

/** The value of one of a group's members. */
export interface Member extends Ranked {
  exact: Fraction;
}

export const memberOf = (exact: Fraction): Member => ({ exact, value: numberOf(exact), face: numberOf(exact) });

/** What the members that a group keeps make together. */
export function groupTotal(group: Group, kept: Member[]): Fraction {
  return kept.reduce((total, { exact, value }) => {
    const score = scoreOf(group, value);
    return add(total, Number.isInteger(score) ? whole(score) : [exact[0] * Math.sign(score * value), exact[1]]);
  }, whole(0));
}
