import { InputError } from '../../core/errors.ts';
import type { Random } from '../../core/random.ts';
import { type Expression, type Pool, poolsOf, type Roll } from '../notation/syntax.ts';
import { type Distribution, ExactOdds, isRegular } from '../odds/distribution.ts';
import { Budget, chanceOf, withinBudget } from '../odds/pmf.ts';
import type { PoolOdds } from '../odds/pool.ts';
import { applyUnary, type Fraction, numberOf, operate, whole } from './arithmetic.ts';

const equal = (a: Fraction, b: Fraction): boolean => a[0] === b[0] && a[1] === b[1];

function pickWeighted<T extends { chance: number }>(options: T[], random: Random): T {
  const possible = options.filter(({ chance }) => chance > 0);
  let left = random() * possible.reduce((sum, { chance }) => sum + chance, 0);
  for (const option of possible) {
    left -= option.chance;
    if (left < 0) return option;
  }
  return possible[possible.length - 1];
}

/** Faces for a pool's free dice that make its sum, in a random order. */
function sampleFaces(odds: PoolOdds, free: number, sum: number, random: Random): number[] {
  const faces: number[] = [];
  let left = sum;
  for (const [index, { face }] of odds.faces.entries()) {
    const cases = odds.faceCases(index, free - faces.length);
    const weighted = cases.map((one) => ({ ...one, chance: one.chance * chanceOf(one.later, left - one.score) }));
    const chosen = pickWeighted(weighted, random);
    for (let i = 0; i < chosen.dice; i++) faces.splice(Math.floor(random() * (faces.length + 1)), 0, face);
    left -= chosen.score;
  }
  return faces;
}

function requireReachable(totals: Distribution, total: number): void {
  const values = totals.map(({ value }) => numberOf(value));
  if (values.includes(total)) return;
  const [low, high] = [values[0], values[values.length - 1]];
  const range = low === high ? `only ${low}` : `${low} to ${high}`;
  const nearest = [values.findLast((value) => value < total), values.find((value) => value > total)];
  const gap = total > low && total < high ? `, and the nearest are ${nearest.join(' and ')}` : '';
  throw new InputError(`These dice cannot make a total of ${total}. They make ${range}${gap}.`, 'total');
}

function split(roll: Roll, fixed: Map<Pool, number[]>, total: number, random: Random): Map<Pool, number[]> {
  const odds = new ExactOdds(new Budget(), fixed);
  const of = (part: Expression): Distribution => odds.of(part);
  requireReachable(of(roll.expression), total);

  const faces = new Map<Pool, number[]>();
  const make = (part: Expression, value: Fraction): void => {
    if (part.kind === 'number') return;
    if (part.kind === 'pool' && isRegular(part)) {
      const forced = fixed.get(part) ?? [];
      faces.set(part, [...forced, ...sampleFaces(odds.poolOdds(part), part.count - forced.length, value[0], random)]);
    } else if (part.kind === 'pool' || part.kind === 'group') {
      const values = odds.fold(part).split(value, (options) => pickWeighted(options, random));
      if (part.kind === 'group' && part.of === 'totals')
        for (const [i, one] of values.entries()) make(part.members[i], one);
      else for (const pool of poolsOf(part)) faces.set(pool, values.splice(0, pool.count).map(numberOf));
    } else if (part.kind === 'operation') {
      const ways = of(part.left).flatMap((a) =>
        of(part.right)
          .filter((b) => equal(operate(part, a.value, b.value), value))
          .map((b) => ({ left: a, right: b, chance: a.chance * b.chance })),
      );
      const { left, right } = pickWeighted(ways, random);
      make(part.left, left.value);
      make(part.right, right.value);
    } else {
      const ways = of(part.operand).filter((inner) => equal(applyUnary(part, inner.value), value));
      make(part.operand, pickWeighted(ways, random).value);
    }
  };
  make(roll.expression, whole(total));
  return faces;
}

/**
 * Picks faces for every pool that make the total, with every such combination equally likely: each part of the roll
 * takes a value in proportion to the ways of making it. `fixed` holds the faces already forced.
 */
export function splitTotal(roll: Roll, fixed: Map<Pool, number[]>, total: number, random: Random): Map<Pool, number[]> {
  const faces = withinBudget(() => split(roll, fixed, total, random));
  if (faces) return faces;
  throw new InputError('This roll has too many totals to force one. Force its dice with result.', 'total');
}
