import { InputError } from '../../core/errors.ts';
import { marginOf, type TargetNumber } from '../../core/target.ts';
import { nameKey } from '../../dice/symbols.ts';
import { checkRange } from '../notation/range.ts';
import type { Roll } from '../notation/syntax.ts';
import type { Question } from '../odds/cases.ts';
import type { Extreme, Facts } from '../results/facts.ts';
import { symbolsOn } from '../results/symbols.ts';
import { type Choices, choiceAt, entryKey } from './choices.ts';

/** What an `[[outcome]]` asks of a roll. */
export type Condition =
  | { of: 'total' | 'natural' | 'alike' | 'straight'; least: number; most: number }
  | { of: 'choice'; indices: number[] }
  | { of: 'symbol'; symbol: string; count: number }
  | { of: 'not'; condition: Condition }
  | { of: (typeof NAMED)[number] };

const NAMED = ['success', 'failure', 'critical', 'fumble', 'full house'] as const;

/** What a roll is for. */
export interface Aim {
  target?: TargetNumber;
  choices?: Choices;
}

/** A total has two decimal places at most, so this turns a strict comparison into an inclusive one. */
const EPSILON = 0.001;
const NUMBER = '(-?\\d+(?:\\.\\d+)?)';
const SPAN = new RegExp(`^${NUMBER}(?:(?:-|\\.\\.|to)${NUMBER}|(\\+))?$`);
const COMPARISON = new RegExp(`^([<>])(=?)${NUMBER}$`);
const FORMS =
  '"7", "2-6", ">=10", "natural 20", "doubles", "3 of a kind", "full house", "straight 4", "success", "failure", ' +
  '"critical", "fumble" or "not critical"';

function spanOf(written: string): { least: number; most: number } | undefined {
  const [, from, to = from, orMore] = SPAN.exec(written) ?? [];
  if (from) return { least: Number(from), most: orMore ? Infinity : Number(to) };
  const [, sign, orEqual, value] = COMPARISON.exec(written) ?? [];
  const margin = orEqual ? 0 : EPSILON;
  if (sign === '>') return { least: Number(value) + margin, most: Infinity };
  return sign ? { least: -Infinity, most: Number(value) - margin } : undefined;
}

/** Whether `00` can only mean 100, as it does in a table for percentile dice. */
const isPercentile = (rolls: Roll[]): boolean =>
  rolls.some(({ pools }) => pools.some(({ die }) => die.name === 'd100')) &&
  rolls.every(({ text, expression }) => checkRange(text, expression)[0] > 0);

/** A condition on the dice's numbers or on the target. */
export function builtInCondition(when: string, rolls: Roll[]): Condition | undefined {
  const signs: Record<string, string> = { '–': '-', '−': '-', '≥': '>=', '≤': '<=' };
  const written = when.toLowerCase().replace(/[\s–−≥≤]/g, (character) => signs[character] ?? '');
  const named = NAMED.find((name) => name.replace(' ', '') === written);
  if (named) return { of: named };
  const alike = written === 'doubles' ? '2' : /^([2-9]|[1-9]\d)ofakind$/.exec(written)?.[1];
  if (alike) return { of: 'alike', least: Number(alike), most: Infinity };
  const straight = /^straight([2-9]|[1-9]\d)$/.exec(written)?.[1];
  if (straight) return { of: 'straight', least: Number(straight), most: Infinity };
  const numbers = written.replace(/^nat(ural)?/, '');
  const endsAtHundred = numbers === '00' ? isPercentile(rolls) : /^0*[1-9]\d?(-|\.\.|to)00$/.test(numbers);
  const span = spanOf(endsAtHundred ? numbers.replace(/00$/, '100') : numbers);
  return span && { of: written.startsWith('nat') ? 'natural' : 'total', ...span };
}

/** "2 skull", or "2 skulls" as a caption has it. With no number, one is enough. */
function symbolCondition(when: string, symbols: string[]): Condition | undefined {
  const [, count = 1, name = ''] = /^\s*(?:([1-9]\d*)\+?\s+)?(.+)$/.exec(when) ?? [];
  const written = nameKey(name);
  const singulars = [written, written.replace(/s$/, ''), written.replace(/es$/, ''), written.replace(/ies$/, 'y')];
  const symbol = singulars.find((singular) => symbols.some((one) => nameKey(one) === singular));
  return symbol === undefined ? undefined : { of: 'symbol', symbol, count: Number(count) };
}

/** Reads an outcome's `when`, for a scene with these rolls and choices. Errors carry the scene `key`. */
export function readCondition(when: string, key: string, rolls: Roll[], choices: string[] = []): Condition {
  const symbols = rolls.flatMap(symbolsOn);
  const ofDice = (text: string) => builtInCondition(text, rolls) ?? symbolCondition(text, symbols);
  const ofChoices = (text: string): Condition | undefined => {
    // "A-B" also names "A B", unless the list has both.
    const keyOf = choices.some((name) => entryKey(name) === entryKey(text)) ? entryKey : nameKey;
    const indices = choices.flatMap((name, at) => (keyOf(name) === keyOf(text) ? at : []));
    return indices.length > 0 ? { of: 'choice', indices } : undefined;
  };
  const negated = (read: typeof ofDice): Condition | undefined => {
    const rest = /^\s*not\s+(.+)/i.exec(when)?.[1];
    const condition = rest && read(rest);
    return condition ? { of: 'not', condition } : undefined;
  };
  // "Not today" is the choice of that text, even beside "Today".
  const condition = ofDice(when) ?? negated(ofDice) ?? ofChoices(when) ?? negated(ofChoices);
  if (condition) return condition;
  const own = [
    ...choices.slice(0, 1).map((choice) => `a choice, such as ${JSON.stringify(choice)}, or `),
    ...symbols.slice(0, 1).map((symbol) => `a count of a symbol, such as ${JSON.stringify(`1 ${symbol}`)}, or `),
  ];
  const remedy = `Write ${own.join('')}one such as ${FORMS}.`;
  throw new InputError(`${key} ${JSON.stringify(when)} is not a condition. ${remedy}`, key);
}

/** What a condition asks about, with or without `not` before it. */
export const subjectOf = (condition: Condition): Exclude<Condition, { of: 'not' }> =>
  condition.of === 'not' ? subjectOf(condition.condition) : condition;

/** Whether the total is all that a condition needs to know of a roll. */
export const isOfTotal = (condition: Condition): boolean =>
  ['total', 'choice', 'success', 'failure'].includes(subjectOf(condition).of);

/** What the odds must tell apart for these conditions; undefined if that is every hand. */
export function questionOf(conditions: Condition[]): Question | undefined {
  const subjects = conditions.map(subjectOf);
  if (subjects.some(({ of }) => of === 'alike' || of === 'straight' || of === 'full house')) return undefined;
  return { symbols: subjects.flatMap((subject) => (subject.of === 'symbol' ? subject.symbol : [])) };
}

/** Games that roll under do not agree on what a 1 or a 20 is, so there only `cs` and `cf` say. */
export const extremeIn = ({ extreme }: Facts, { target, choices }: Aim): Extreme | undefined =>
  choices || (target?.isUnder && !extreme?.isMarked) ? undefined : extreme?.kind;

export function holds(condition: Condition, facts: Facts, aim: Aim = {}): boolean {
  const { target, choices } = aim;
  switch (condition.of) {
    case 'not':
      return !holds(condition.condition, facts, aim);
    case 'choice':
      return choices !== undefined && condition.indices.includes(choiceAt(choices, facts.total));
    case 'symbol':
      return (facts.symbols?.get(condition.symbol) ?? 0) >= condition.count;
    case 'full house':
      return facts.isFullHouse ?? false;
    case 'critical':
    case 'fumble':
      return extremeIn(facts, aim) === condition.of;
    case 'success':
    case 'failure':
      return target !== undefined && marginOf(target, facts.total) >= 0 === (condition.of === 'success');
    default:
      return facts[condition.of] >= condition.least && facts[condition.of] <= condition.most;
  }
}
