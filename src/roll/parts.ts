import { DAMAGE_TYPES } from '../core/labels.ts';
import { nameKey } from '../dice/symbols.ts';
import { type Expression, type Pool, partsOf, poolsOf, type Roll } from './notation/syntax.ts';

/** One of the things that a roll adds up. */
interface Term {
  expression: Expression;
  sign: 1 | -1;
  label?: string;
}

/** The labels within an expression, if they are all one. */
function soleLabel(expression: Expression): string | undefined {
  const labels = partsOf(expression).flatMap((part) => (part.kind === 'labelled' && part.label ? part.label : []));
  return new Set(labels.map(nameKey)).size === 1 ? labels[0] : undefined;
}

function summands(expression: Expression, sign: 1 | -1): Term[] {
  if (expression.kind === 'labelled') return [{ expression, sign, label: expression.label || undefined }];
  if (expression.kind === 'negation') return summands(expression.operand, sign > 0 ? -1 : 1);
  if (expression.kind !== 'operation' || (expression.operator !== '+' && expression.operator !== '-')) {
    return [{ expression, sign, label: soleLabel(expression) }];
  }
  const isAdded = (expression.operator === '+') === sign > 0;
  return [...summands(expression.left, sign), ...summands(expression.right, isAdded ? 1 : -1)];
}

const isDamage = (label: string): boolean =>
  nameKey(label)
    .split(' ')
    .some((word) => DAMAGE_TYPES.some((type) => type === word));

/** A roll's terms. In `1d8+3[slashing]` the kind of damage is also that of the die, as players mean it. */
function termsOf(expression: Expression): Term[] {
  const terms = summands(expression, 1);
  let carried: string | undefined;
  for (const term of terms.toReversed()) {
    const hasDice = poolsOf(term.expression).length > 0;
    if (term.label) carried = !hasDice && isDamage(term.label) ? term.label : undefined;
    else term.label = carried;
    if (hasDice) carried = undefined;
  }
  return terms;
}

/** The label of each pool that has one: the innermost around it, or else its term's. */
export function labelsOf(expression: Expression): Map<Pool, string> {
  const plain = termsOf(expression).filter((term) => !soleLabel(term.expression));
  const written = partsOf(expression).flatMap((part) =>
    part.kind === 'labelled' ? { expression: part, label: part.label } : [],
  );
  return new Map(
    [...plain, ...written].flatMap(({ expression: part, label }) =>
      label ? poolsOf(part).map((pool): [Pool, string] => [pool, label]) : [],
    ),
  );
}

/** The sum of each label's terms, in the order written. Undefined if no dice have a label. */
export function sumsByLabel(
  expression: Expression,
  totalOf: (term: Expression) => number,
): Record<string, number> | undefined {
  const terms = termsOf(expression);
  if (!terms.some((term) => term.label && poolsOf(term.expression).length > 0)) return undefined;
  const sums = new Map<string, [label: string, sum: number]>();
  for (const { expression: term, sign, label } of terms) {
    if (!label) continue;
    const [first, sum] = sums.get(nameKey(label)) ?? [label, 0];
    sums.set(nameKey(label), [first, sum + sign * totalOf(term)]);
  }
  return Object.fromEntries(sums.values());
}

/** Whether a roll is only of dice that are read by their symbols, so that its total means nothing. */
export const isUnscored = ({ expression }: Roll): boolean =>
  partsOf(expression).every((part) =>
    part.kind === 'pool' ? part.die.types[0].isUnscored && !part.success : part.kind !== 'number',
  );
