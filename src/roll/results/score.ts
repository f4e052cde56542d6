import { clamp } from '../../core/vector.ts';
import {
  isRank,
  matches,
  picksFace,
  type Rank,
  type RulePass,
  type Scoring,
  type Selection,
  type Selector,
} from '../notation/syntax.ts';

/** A die, or a member of a group, as keep and drop rules see it. */
export interface Ranked {
  value: number;
  /** The value before any `min` or `max`, which ranks those that these make equal. */
  face: number;
}

export const clamped = ({ min, max }: Partial<RulePass>, value: number): number =>
  clamp(value, min ?? -Infinity, max ?? Infinity);

/** What a kept value adds to its total. */
export function scoreOf(rules: Scoring & Partial<RulePass>, face: number): number {
  const { success, failure } = rules;
  const counted = clamped(rules, face);
  if (failure && matches(failure.on, counted)) return failure.costs === 'one' ? -1 : 0 - counted;
  return success ? Number(matches(success, counted)) : counted;
}

/** The total of the kept values. */
export function totalScore({ success, failure, sets }: Scoring, kept: Ranked[]): number {
  if (!sets) return kept.reduce((total, { value }) => total + scoreOf({ success, failure }, value), 0);
  const counts = new Map<number, number>();
  for (const { value } of kept) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].filter(([value, count]) => count >= sets.size && (!sets.on || matches(sets.on, value))).length;
}

/** Whether the rules keep one run of ranks, whatever the dice show. */
export const isByRank = (selections: Selection[]): boolean =>
  selections.every(({ on }) => on.length === 1 && isRank(on[0]));

/** Of `count` values in rising order, rules that go by rank keep those from the first rank up to the second. */
export function keptRanks({ selections }: RulePass, count: number): [number, number] {
  let [from, to] = [0, count];
  for (const { action, on } of selections) {
    const { which, count: some } = on[0] as Rank;
    const named = Math.min(some, to - from);
    const dropped = action === 'drop' ? named : to - from - named;
    if ((action === 'drop') === (which === 'lowest')) from += dropped;
    else to -= dropped;
  }
  return [from, to];
}

/** A predicate for whether the selectors pick one of `all`. Of equal values, a rank picks the earlier. */
export function pickerOf<T extends Ranked>(on: Selector[], all: T[]): (one: T) => boolean {
  const byRank = new Set(
    on
      .filter(isRank)
      .flatMap(({ which, count }) =>
        all.toSorted((a, b) => (which === 'lowest' ? a.value - b.value : b.value - a.value)).slice(0, count),
      ),
  );
  return (one) => byRank.has(one) || picksFace(on, one.value);
}

/** Those that the keep and drop rules leave, in their own order. Of equal ones, the earlier is kept. */
export function keptOf<T extends Ranked>(selections: Selection[], all: T[]): T[] {
  if (selections.length === 0) return all;
  if (!isByRank(selections)) {
    return selections.reduce((left, { action, on }) => {
      const isPicked = pickerOf(on, left);
      return left.filter((one) => isPicked(one) === (action === 'keep'));
    }, all);
  }
  const [from, to] = keptRanks({ selections }, all.length);
  const rising = (from > 0 ? all.toReversed() : [...all]).sort((a, b) => a.value - b.value || a.face - b.face);
  const kept = new Set(rising.slice(from, to));
  return all.filter((one) => kept.has(one));
}
