import { isRank, type Selection } from '../notation/syntax.ts';
import { add, type Fraction, type Member, memberOf, whole } from '../results/arithmetic.ts';
import { isByRank, keptOf } from '../results/score.ts';
import type { Budget } from './pmf.ts';

export interface Chance {
  value: Fraction;
  chance: number;
}

/** The values taken so far, or as much of them as the total depends on, in rising order. */
interface State {
  values: Member[];
  chance: number;
}

/** The cost, in steps of the budget, of one transition between states. */
const STEPS_PER_TRANSITION = 3000;
/** The further cost of each value in a state. */
const STEPS_PER_VALUE = 400;

interface FoldRules {
  /** Every keep and drop rule, in order. */
  selections: Selection[];
  /** The total is not a sum of what each kept value adds. */
  isJoint: boolean;
  totalOf(values: Member[]): Fraction;
}

const keyOf = (values: Member[]): string => values.map(({ exact }) => exact.join('/')).join();

/** The exact odds of rules over independent members (dice or rolls), by dynamic programming over the members. */
export class Fold {
  /** `layers[i]` holds the states after `i` members. */
  private readonly layers: Map<string, State>[] = [new Map([['', { values: [], chance: 1 }]])];
  /** Each member adds to the total by itself, so a state need only be the total so far. */
  private readonly isSum: boolean;

  constructor(
    private readonly members: Chance[][],
    private readonly rules: FoldRules,
    budget: Budget,
  ) {
    this.isSum = !rules.isJoint && !rules.selections.some(({ on }) => on.some(isRank));
    for (const [i, member] of members.entries()) {
      const before = this.layers[i];
      const after = new Map<string, State>();
      const [{ values: sample }] = before.values();
      budget.spend(before.size * member.length * (STEPS_PER_TRANSITION + STEPS_PER_VALUE * sample.length));
      for (const state of before.values()) {
        for (const { value, chance } of member) {
          const values = this.advance(state.values, value);
          const key = keyOf(values);
          after.set(key, { values, chance: state.chance * chance + (after.get(key)?.chance ?? 0) });
        }
      }
      this.layers.push(after);
    }
  }

  /** One entry for each final state, so a total may be there more than once. */
  get totals(): Chance[] {
    return this.finals.map((state) => ({ value: this.totalOf(state), chance: state.chance }));
  }

  /** A value for each member that together make the total. `pick` chooses in proportion to the chances. */
  split(total: Fraction, pick: <T extends { chance: number }>(options: T[]) => T): Fraction[] {
    let { values } = pick(this.finals.filter((state) => this.totalOf(state).join() === total.join()));
    const chosen: Fraction[] = [];
    for (let i = this.members.length - 1; i >= 0; i--) {
      const key = keyOf(values);
      const way = pick(
        [...this.layers[i].values()].flatMap((state) =>
          this.members[i]
            .filter(({ value }) => keyOf(this.advance(state.values, value)) === key)
            .map(({ value, chance }) => ({ state, value, chance: state.chance * chance })),
        ),
      );
      chosen.unshift(way.value);
      values = way.state.values;
    }
    return chosen;
  }

  private get finals(): State[] {
    return [...this.layers[this.members.length].values()];
  }

  private totalOf({ values }: State): Fraction {
    return this.isSum ? values[0].exact : this.rules.totalOf(values);
  }

  private advance(values: Member[], value: Fraction): Member[] {
    const { selections, totalOf } = this.rules;
    if (this.isSum) return [memberOf(add(values[0]?.exact ?? whole(0), totalOf([memberOf(value)])))];
    const all = [...values, memberOf(value)].sort((a, b) => a.value - b.value);
    // What a first rule such as kh2 leaves out now, it would leave out of any larger number too.
    const first = selections.slice(0, 1);
    return first[0]?.action === 'keep' && isByRank(first) ? keptOf(first, all) : all;
  }
}
