import { remembered } from '../../core/memo.ts';
import {
  type Expression,
  type Group,
  isRank,
  mayExplode,
  type Operation,
  type Pool,
  passesOf,
} from '../notation/syntax.ts';
import { applyUnary, fromDecimal, groupTotal, type Member, numberOf, operate, whole } from '../results/arithmetic.ts';
import { clamped, isByRank, keptOf, totalScore } from '../results/score.ts';
import { explodingSum } from './explosion.ts';
import { type Chance, Fold } from './fold.ts';
import { type Budget, convolve, type Pmf, TooCostlyError } from './pmf.ts';
import { faceChances, PoolOdds } from './pool.ts';

/** Every value that can occur, from the lowest up. */
export type Distribution = Chance[];

/** The cost, in steps of the budget, of combining one pair of values as fractions and storing the result. */
const STEPS_PER_PAIR = 400;

function mergeEqual(chances: Iterable<Chance>): Distribution {
  const byValue = new Map<string | number, Chance>();
  for (const { value, chance } of chances) {
    const key = value[1] === 1 ? value[0] : value.join('/');
    byValue.set(key, { value, chance: chance + (byValue.get(key)?.chance ?? 0) });
  }
  return [...byValue.values()].sort((a, b) => numberOf(a.value) - numberOf(b.value));
}

function fromPmf({ low, chances }: Pmf): Distribution {
  return [...chances].map((chance, i) => ({ value: whole(low + i), chance })).filter(({ chance }) => chance > 0);
}

/** Undefined unless the values are whole and close together. */
function toPmf(distribution: Distribution, sign: number): Pmf | undefined {
  const ends = [distribution[0], distribution[distribution.length - 1]].map(({ value }) => value[0] * sign);
  const low = Math.min(...ends);
  const width = Math.max(...ends) - low + 1;
  if (width > 20 * distribution.length || distribution.some(({ value }) => value[1] !== 1)) return undefined;
  const chances = new Float64Array(width);
  for (const { value, chance } of distribution) chances[value[0] * sign - low] = chance;
  return { low, chances };
}

function* pairs(operation: Operation, left: Distribution, right: Distribution): Iterable<Chance> {
  for (const a of left) {
    for (const b of right) yield { value: operate(operation, a.value, b.value), chance: a.chance * b.chance };
  }
}

function combine(operation: Operation, left: Distribution, right: Distribution, budget: Budget): Distribution {
  if (operation.operator === '+' || operation.operator === '-') {
    const [a, b] = [toPmf(left, 1), toPmf(right, operation.operator === '+' ? 1 : -1)];
    if (a && b) return fromPmf(convolve(a, b, budget));
  }
  budget.spend(left.length * right.length * STEPS_PER_PAIR);
  return mergeEqual(pairs(operation, left, right));
}

/** Whether each die is rerolled or explodes independently of the others. */
const hasIndependentRethrows = (pool: Pool): boolean =>
  pool.later.every(({ reroll, explode }) => !reroll && !explode) &&
  [pool.reroll, pool.explode].every((rule) => !rule || (rule.most === undefined && !rule.on.some(isRank)));

/** Whether a pool keeps one run of ranks and scores each die by itself, which `PoolOdds` works out far faster. */
export const isRegular = (pool: Pool): boolean => pool.later.length === 0 && isByRank(pool.selections) && !pool.sets;

function poolTotal(pool: Pool, dice: Member[]): number {
  const kept = passesOf(pool).reduce((left, pass) => {
    const counted = left.map((die) => ({ ...die, value: clamped(pass, die.value) }));
    return keptOf(pass.selections, counted);
  }, dice);
  return totalScore(pool, kept);
}

/** The exact odds of the parts of a roll, each worked out once. Throws a TooCostlyError for what must be sampled. */
export class ExactOdds {
  private readonly known = new Map<Expression, Distribution>();
  private readonly pools = new Map<Pool, PoolOdds>();
  private readonly folds = new Map<Pool | Group, Fold>();

  /** `fixed` holds the faces of the dice that are forced. */
  constructor(
    private readonly budget: Budget,
    private readonly fixed = new Map<Pool, number[]>(),
  ) {}

  of(part: Expression): Distribution {
    return remembered(this.known, part, () => {
      const distribution = this.compute(part);
      this.budget.spend(distribution.length * STEPS_PER_PAIR);
      return distribution;
    });
  }

  /** For a regular pool that does not explode. */
  poolOdds(pool: Pool): PoolOdds {
    return remembered(this.pools, pool, () => new PoolOdds(pool, this.fixed.get(pool) ?? [], this.budget));
  }

  /** For a group, or a pool that is not regular. Its members are dice, except in a group of totals. */
  fold(part: Pool | Group): Fold {
    return remembered(this.folds, part, () => {
      if (part.kind === 'pool') {
        const selections = passesOf(part).flatMap((pass) => pass.selections);
        const totalOf = (dice: Member[]) => whole(poolTotal(part, dice));
        return new Fold(this.diceOf(part), { selections, isJoint: part.sets !== undefined, totalOf }, this.budget);
      }
      if (part.of === 'dice' && part.members.some(({ selections }) => selections.length > 0))
        throw new TooCostlyError();
      const members =
        part.of === 'dice'
          ? part.members.flatMap((pool) => this.diceOf(pool))
          : part.members.map((one) => this.of(one));
      const totalOf = (values: Member[]) => groupTotal(part, keptOf(part.selections, values));
      return new Fold(members, { selections: part.selections, isJoint: false, totalOf }, this.budget);
    });
  }

  private diceOf(pool: Pool): Distribution[] {
    if (mayExplode(pool)) throw new TooCostlyError();
    const free = faceChances(pool).map(({ face, chance }) => ({ value: whole(face), chance }));
    const forced = (this.fixed.get(pool) ?? []).map((face) => [{ value: whole(face), chance: 1 }]);
    return Array.from({ length: pool.count }, (_, i) => forced[i] ?? free);
  }

  private compute(part: Expression): Distribution {
    if (part.kind === 'number') return [{ value: fromDecimal(part.value), chance: 1 }];
    if (part.kind === 'operation') return combine(part, this.of(part.left), this.of(part.right), this.budget);
    if (part.kind === 'group') return mergeEqual(this.fold(part).totals);
    if (part.kind !== 'pool') {
      return mergeEqual(this.of(part.operand).map(({ value, chance }) => ({ value: applyUnary(part, value), chance })));
    }
    if (!hasIndependentRethrows(part)) throw new TooCostlyError();
    if (!isRegular(part)) return mergeEqual(this.fold(part).totals);
    return fromPmf(part.explode ? explodingSum(part, this.budget) : this.poolOdds(part).sum);
  }
}
