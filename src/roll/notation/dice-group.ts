import { totalOf } from '../results/play.ts';
import type { Grammar } from './grammars.ts';
import { checkRange } from './range.ts';
import type { Scanner } from './scanner.ts';
import { type Comparison, type Expression, type Group, type Pool, poolsOf } from './syntax.ts';

interface Terms {
  pools: Pool[];
  /** The sum of the plain numbers. */
  bonus: number;
  labels: string[];
}

/** The terms of some dice and numbers added together. Undefined for any other expression. */
function termsOf(part: Expression): Terms | undefined {
  if (part.kind === 'pool') return { pools: [part], bonus: 0, labels: [] };
  if (part.kind === 'labelled') {
    const inner = termsOf(part.operand);
    return inner && { ...inner, labels: [...inner.labels, part.label] };
  }
  if (poolsOf(part).length === 0) return { pools: [], bonus: totalOf(part), labels: [] };
  if (part.kind !== 'operation' || (part.operator !== '+' && part.operator !== '-')) return undefined;
  const [left, right] = [part.left, part.right].map(termsOf);
  const sign = part.operator === '+' ? 1 : -1;
  if (!left || !right || (sign < 0 && right.pools.length > 0)) return undefined;
  return {
    pools: [...left.pools, ...right.pools],
    bonus: left.bonus + sign * right.bonus,
    labels: [...left.labels, ...right.labels],
  };
}

/**
 * Applies the rules of a group with one member to the dice of that member, as Roll20 does. Its numbers are added to each
 * die where successes are counted, and otherwise to the total. Undefined unless the member is dice and numbers added.
 */
function applyToDice(group: Group): Expression | undefined {
  const terms = termsOf(group.members[0]);
  if (!terms || terms.pools.length === 0 || terms.pools.some(({ success, sets }) => success ?? sets)) return undefined;
  const { pools, bonus, labels } = terms;
  const { span, selections } = group;
  const shifted = (on: Comparison): Comparison => ({ ...on, value: on.value - bonus });
  const scoring = {
    success: group.success && shifted(group.success),
    failure: group.failure && { ...group.failure, on: shifted(group.failure.on) },
  };
  const [first] = pools;
  const dice: Expression =
    pools.length === 1
      ? Object.assign(first, scoring, { selections: [...first.selections, ...selections] })
      : { kind: 'group', of: 'dice', members: pools, span, selections, ...scoring };
  const right: Expression = { kind: 'number', value: Math.abs(bonus) };
  const total: Expression =
    group.success || bonus === 0
      ? dice
      : { kind: 'operation', operator: bonus > 0 ? '+' : '-', left: dice, right, span, exact: true };
  return labels.length > 0 ? { kind: 'labelled', label: labels.join(', '), operand: total } : total;
}

const hasRules = (group: Group): boolean => group.selections.length > 0 || Boolean(group.success ?? group.failure);

/** What a group with rules means. Tools disagree about one that has a single member. */
export function resolveGroup(scanner: Scanner, grammar: Grammar, group: Group): Expression {
  const [{ kind }, ...others] = group.members;
  if (others.length > 0 || kind === 'group' || grammar.loneMember === 'total' || !hasRules(group)) return group;
  const fault = grammar.loneMember
    ? 'These rules go by each die, and need dice and numbers added up. To go by the total, put it in [[ ]].'
    : 'A group of one roll means two things. Add --dialect roll20 for each die, or --dialect foundry for the total.';
  if (grammar.loneMember) checkRange(scanner.text, group.members[0]);
  return (grammar.loneMember && applyToDice(group)) || scanner.fail(group.span.start, fault);
}
