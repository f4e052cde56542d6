import type { Expression, Roll } from '../notation/syntax.ts';
import { type Played, totalOf } from '../results/play.ts';

/** A number in a sum, with the sign and brackets that go with it: "+ 5". */
interface SumTerm {
  text: string;
  /** Whether dice gave the number. */
  isRolled: boolean;
}

/** With more kept dice than this, each pool is one number. */
const MAX_DICE = 6;
const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×' };

export const signed = (value: number): string => String(value).replace('-', '−');

const prefixed = (prefix: string, [first, ...rest]: SumTerm[]): SumTerm[] => [
  { ...first, text: prefix + first.text },
  ...rest,
];

function bracketed(terms: SumTerm[]): SumTerm[] {
  if (terms.length === 1) return terms;
  const last = terms[terms.length - 1];
  return prefixed('(', terms.with(-1, { ...last, text: `${last.text})` }));
}

/** What adds up to a roll's total. A part that is not plain arithmetic, such as a group, stands as its own total. */
export function termsOf({ expression }: Roll, { counted }: Pick<Played, 'counted'>): SumTerm[] {
  const isFew = [...counted.values()].flat().length <= MAX_DICE;
  const added = (sign: string, terms: SumTerm[]): SumTerm[] => {
    if (!terms[0].text.startsWith('−')) return prefixed(`${sign} `, terms);
    const opposite = { ...terms[0], text: terms[0].text.slice(1) };
    return prefixed(sign === '+' ? '− ' : '+ ', terms.with(0, opposite));
  };
  function written(part: Expression): SumTerm[] {
    if (part.kind === 'number') return [{ text: signed(part.value), isRolled: false }];
    if (part.kind === 'labelled') return written(part.operand);
    if (part.kind === 'operation' && part.operator in SIGNS) {
      const [left, right] = [written(part.left), written(part.right)];
      if (part.operator === '*') return [...bracketed(left), ...prefixed('× ', bracketed(right))];
      return [...left, ...added(SIGNS[part.operator], part.operator === '-' ? bracketed(right) : right)];
    }
    const isPlain = part.kind === 'pool' && isFew && !part.success && !part.failure && !part.sets;
    const dice = isPlain ? (counted.get(part) ?? []).map(({ value }) => value) : [];
    return (dice.length > 0 ? dice : [totalOf(part, counted)]).flatMap((value, at) => {
      const term = [{ text: signed(value), isRolled: true }];
      return at === 0 ? term : added('+', term);
    });
  }
  return written(expression);
}
