import { FUNCTIONS } from '../results/arithmetic.ts';
import { clamped, isByRank, keptRanks, scoreOf } from '../results/score.ts';
import { rollError } from './scanner.ts';
import {
  asksReroll,
  type Expression,
  type Group,
  isRank,
  matches,
  mayExplode,
  type Operation,
  type Pool,
  passesOf,
  type RulePass,
  type Selection,
} from './syntax.ts';

/** Well inside the whole numbers that a double holds exactly. */
const MAX_TOTAL = 1e14;
/** Stands in for "any number" of explosions of one die. */
const LONG_CHAIN = 1000;

type Bounds = readonly [least: number, most: number];

const spanOf = (values: number[]): Bounds => [
  values.reduce((a, b) => Math.min(a, b)),
  values.reduce((a, b) => Math.max(a, b)),
];
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** Snaps to a whole or a half, the only places where rounding changes: in doubles, 1/49*49 would round down to 0. */
function snapped(value: number): number {
  const nearest = Math.round(2 * value) / 2;
  return Math.abs(value - nearest) < 1e-14 * Math.max(1, Math.abs(value)) ? nearest : value;
}

/** The faces on which a die can be left once the rerolls of its first pass are done. */
export function finalFaces(pool: Pool): number[] {
  const isEndless = pool.reroll && !pool.reroll.once && pool.reroll.most === undefined;
  return pool.die.landings.map(({ value }) => value).filter((face) => !isEndless || !asksReroll(pool, face));
}

/** The values that a die may count as after every pass, leaving compounding aside. */
export function countedValues(pool: Pool): number[] {
  const faces = pool.die.landings.map(({ value }) => value);
  const afterPass = (values: number[], pass: RulePass, i: number): number[] => {
    const { reroll, explode } = pass;
    const thrown = i > 0 && (reroll ?? explode) ? [...values, ...faces] : values;
    const all = explode?.penetrates ? thrown.flatMap((value) => [value, value - 1]) : thrown;
    return [...new Set(all.map((value) => clamped(pass, value)))];
  };
  return passesOf(pool).reduce(afterPass, finalFaces(pool));
}

/** Whether a pool counts successes, and can only ever count all its dice. */
export function alwaysSucceeds(pool: Pool): boolean {
  const { success, failure } = pool;
  if (!success || failure || mayExplode(pool)) return false;
  return countedValues(pool).every((value) => matches(success, value));
}

/** The fewest and the most of some dice that keep and drop rules can leave. */
function keptCounts(selections: Selection[], counts: Bounds): Bounds {
  return selections.reduce(([fewest, most], { action, on }): Bounds => {
    const ranks = on.filter(isRank).map(({ count }) => count);
    const least = Math.max(0, ...ranks);
    const greatest = ranks.length < on.length ? Infinity : sum(ranks);
    if (action === 'keep') return [Math.min(fewest, least), Math.min(most, greatest)];
    return [Math.max(0, fewest - greatest), Math.max(0, most - least)];
  }, counts);
}

function poolRange(pool: Pool): Bounds {
  const selections = passesOf(pool).flatMap((pass) => pass.selections);
  const counts = keptCounts(selections, [pool.count, pool.count]);
  const chain = mayExplode(pool) ? [1, LONG_CHAIN] : [1];
  if (pool.sets) return [0, Math.floor((counts[1] * chain[chain.length - 1]) / pool.sets.size)];
  const scoring = { success: pool.success, failure: pool.failure };
  const totals = pool.explode?.compound
    ? finalFaces(pool).flatMap((face) => chain.map((times) => scoreOf(pool, face * times)))
    : countedValues(pool).flatMap((value) => chain.map((times) => scoreOf(scoring, value) * times));
  return spanOf(totals.flatMap((total) => counts.map((count) => total * count)));
}

function groupRange(text: string, group: Group): Bounds {
  const { success, failure, selections } = group;
  const members =
    group.of === 'totals'
      ? group.members.map((member) => checkRange(text, member))
      : group.members.flatMap((pool) => {
          const [from, to] = keptRanks(pool, pool.count);
          const one = poolRange({ ...pool, count: 1, selections: [] });
          return Array<Bounds>(Math.max(1, to - from)).fill(one);
        });
  const [from, to] = isByRank(selections) ? keptRanks(group, members.length) : [0, members.length];
  const most = group.of === 'dice' && group.members.some(mayExplode) ? LONG_CHAIN * members.length : to - from;
  if (success && failure?.costs !== 'value') return [failure ? -most : 0, most];
  const ends = (end: number): number[] => members.map((range) => range[end]).sort((a, b) => a - b);
  if (failure)
    return spanOf([-1, 1].map((sign) => sign * sum(members.map((range) => Math.max(1, -range[0], range[1])))));
  if (isByRank(selections)) return [sum(ends(0).slice(from, to)), sum(ends(1).slice(from, to))];
  return [sum(ends(0).filter((low) => low < 0)), sum(ends(1).filter((high) => high > 0))];
}

function operationRange(text: string, { operator, exact, span, ...operands }: Operation): Bounds {
  const [left, right] = [checkRange(text, operands.left), checkRange(text, operands.right)];
  const corners = (apply: (a: number, b: number) => number): Bounds =>
    spanOf(left.flatMap((a) => right.map((b) => apply(a, b))));
  if (['/', '%', 'mod'].includes(operator) && right[0] <= 0 && right[1] >= 0) {
    throw rollError(text, span, `This ${right[0] === right[1] ? 'divides' : 'could divide'} by zero.`);
  }
  const divisor = Math.max(-right[0], right[1]);
  switch (operator) {
    case '+':
      return corners((a, b) => a + b);
    case '-':
      return corners((a, b) => a - b);
    case '*':
      return corners((a, b) => a * b);
    case '/':
      return corners((a, b) => (exact ? a / b : Math.floor(a / b)));
    case '%':
      return [left[0] < 0 ? -divisor : 0, left[1] > 0 ? divisor : 0];
    case 'mod':
      return spanOf([0, ...right]);
    case '**': {
      if (right[0] < 0) throw rollError(text, span, 'Negative powers are not supported. Divide instead.');
      const [low, high] = corners((a, b) => Math.abs(a) ** b);
      return [left[0] < 0 ? -high : low, high];
    }
    default:
      return [0, 1];
  }
}

export function mayBeFractional(part: Expression): boolean {
  if (part.kind === 'number') return !Number.isInteger(part.value);
  if (part.kind === 'pool') return false;
  if (part.kind === 'group') return !part.success && part.members.some(mayBeFractional);
  if (part.kind === 'function' && part.name !== 'abs') return false;
  if (part.kind !== 'operation') return mayBeFractional(part.operand);
  if (part.operator === '/') return part.exact;
  return !/[<>=]/.test(part.operator) && (mayBeFractional(part.left) || mayBeFractional(part.right));
}

/**
 * Bounds on an expression's value; refuses one that may divide by zero or outgrow exact arithmetic. The bounds are
 * reached, unless the expression has explosions, a comparison, a remainder, a power or rules that go by several dice.
 */
export function checkRange(text: string, expression: Expression): Bounds {
  if (expression.kind === 'number') return [expression.value, expression.value];
  if (expression.kind === 'pool') return poolRange(expression);
  if (expression.kind === 'group' || expression.kind === 'operation') {
    const range = expression.kind === 'group' ? groupRange(text, expression) : operationRange(text, expression);
    if (Math.max(-range[0], range[1]) <= MAX_TOTAL) return range;
    throw rollError(text, expression.span, 'The total could grow too large to count exactly. Use smaller numbers.');
  }
  const inner = checkRange(text, expression.operand);
  if (expression.kind === 'labelled') return inner;
  if (expression.kind === 'negation') return spanOf(inner.map((end) => -end));
  const ends = inner.map((end) => FUNCTIONS[expression.name].approximate(snapped(end)));
  return spanOf(expression.name === 'abs' && inner[0] < 0 && inner[1] > 0 ? [0, ...ends] : ends);
}
