import { targetInWords } from '../../core/target.ts';
import { listed } from './refusals.ts';
import {
  type Comparison,
  type Explosion,
  type Expression,
  type FunctionName,
  type Group,
  isRank,
  type Operation,
  type Operator,
  type Pool,
  passesOf,
  type Rethrow,
  type Roll,
  type RulePass,
  type Scoring,
  type Selector,
} from './syntax.ts';

type Clause = string | false | undefined;

const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const OPERATORS: Record<Operator, string> = {
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'divided by',
  '%': 'modulo',
  mod: 'modulo',
  '**': 'to the power of',
  '=': 'equals',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is more than',
  '>=': 'is at least',
};
const FUNCTIONS: Record<FunctionName, string> = {
  floor: 'rounded down',
  ceil: 'rounded up',
  round: 'rounded to the nearest',
  trunc: 'without its fraction',
  hundredths: 'to two decimal places',
  abs: 'without its sign',
};

const inWords = (count: number): string => SMALL_NUMBERS[count] ?? String(count);
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();
const joined = (clauses: Clause[]): string => clauses.filter(Boolean).join(', ');

function condition({ relation, value }: Comparison): string {
  const phrases = {
    '=': `${value}`,
    '!=': `anything but ${value}`,
    '<': `less than ${value}`,
    '<=': `${value} or less`,
    '>': `more than ${value}`,
    '>=': `${value} or more`,
    even: 'an even number',
    odd: 'an odd number',
  };
  return phrases[relation];
}

const selected = (on: Selector): string =>
  isRank(on) ? `the ${on.which}${on.count > 1 ? ` ${inWords(on.count)}` : ''}` : condition(on);

const anyOf = (on: Selector[]): string => on.map(selected).join(' or ');
const cap = ({ most }: Rethrow): string =>
  most ? `, for ${inWords(most)} ${most === 1 ? 'die' : 'dice'} at most` : '';

function explosionClause(explode: Explosion): string {
  const { on, compound, once, penetrates } = explode;
  const less = penetrates ? ', with 1 off each extra die' : '';
  return `${compound ? 'compounding' : 'exploding'}${once ? ' once' : ''} on ${anyOf(on)}${cap(explode)}${less}`;
}

/** `those` introduces a condition: "the dice that show". */
function passClauses({ reroll, explode, min, max, selections }: RulePass, those: string): Clause[] {
  const picked = (on: Selector): string => (isRank(on) ? selected(on) : `${those} ${condition(on)}`);
  return [
    reroll && `rerolling ${anyOf(reroll.on)} ${reroll.once ? 'once' : 'every time'}${cap(reroll)}`,
    explode && explosionClause(explode),
    min !== undefined && `counting each as at least ${min}`,
    max !== undefined && `counting each as at most ${max}`,
    ...selections.map(
      ({ action, on }) => `${action === 'keep' ? 'keeping' : 'dropping'} ${on.map(picked).join(' and ')}`,
    ),
  ];
}

function scoringClauses({ success, failure, sets }: Scoring, those: string): Clause[] {
  const cost = failure?.costs === 'one' ? 'as minus 1 each' : 'as negative';
  return [
    success && success !== failure?.on && `counting ${those} ${condition(success)}`,
    failure && `counting ${success === failure.on ? 'only ' : ''}${those} ${condition(failure.on)} ${cost}`,
    sets &&
      `counting the sets of ${inWords(sets.size)} or more alike${sets.on ? ` that show ${condition(sets.on)}` : ''}`,
  ];
}

const DICE = 'the dice that show';

function describePool(pool: Pool): string {
  const { count, die, critical, fumble, display } = pool;
  return joined([
    `${inWords(count)} ${die.name}${die.types[0].isCustom ? (count === 1 ? ' die' : ' dice') : ''}`,
    passesOf(pool)
      .map((pass) => joined(passClauses(pass, DICE)))
      .join(', then '),
    ...scoringClauses(pool, DICE),
    critical.length > 0 && `with a critical on ${anyOf(critical)}`,
    fumble.length > 0 && `with a fumble on ${anyOf(fumble)}`,
    display && `${display} only in the chat`,
  ]);
}

function describeGroup(group: Group): string {
  const those = group.of === 'dice' ? DICE : 'those that make';
  const rules = joined([...passClauses(group, those), ...scoringClauses(group, those)]);
  if (group.members.length === 1 && !rules) return describe(group.members[0]);
  const members = group.members.map((member) => {
    const words = describe(member);
    return member.kind === 'operation' || words.includes(',') ? `(${words})` : words;
  });
  const subject = group.of === 'dice' ? 'the dice' : members.length > 1 ? 'the totals' : 'the total';
  return `${subject} of ${listed(members, 'and')}, ${rules || 'added up'}`;
}

/** Describes an operand. A reading is understood left to right, so a compound operand goes in brackets. */
function grouped(expression: Expression): string {
  const words = describe(expression);
  const isPhrase =
    expression.kind === 'group' ? words.includes(',') : !['number', 'pool', 'labelled'].includes(expression.kind);
  return isPhrase ? `(${words})` : words;
}

function describeOperation({ operator, left, right, exact }: Operation): string {
  if (/[<>=]/.test(operator)) return `1 if ${grouped(left)} ${OPERATORS[operator]} ${grouped(right)}, or else 0`;
  const isSum = operator === '+' || operator === '-';
  const isTest = left.kind === 'operation' && /[<>=]/.test(left.operator);
  const first = isSum && !isTest ? describe(left) : grouped(left);
  const comma = left.kind === 'number' ? '' : ',';
  const rounding = operator === '/' && !exact ? ' and rounded down' : '';
  return `${first}${comma} ${OPERATORS[operator]} ${grouped(right)}${rounding}`;
}

function describe(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
      return String(expression.value);
    case 'pool':
      return describePool(expression);
    case 'group':
      return describeGroup(expression);
    case 'operation':
      return describeOperation(expression);
    case 'negation':
      return `minus ${grouped(expression.operand)}`;
    case 'function':
      return `${grouped(expression.operand)}, ${FUNCTIONS[expression.name]}`;
    case 'labelled':
      return `${grouped(expression.operand)} [${expression.label}]`;
  }
}

/** The roll in plain words, since dialects of dice notation give the same signs different meanings. */
export function readingOf({ expression, target, comment, options }: Roll): string {
  const remarks = [comment, ...options.map((option) => `${option} changes no result`)].filter(Boolean);
  const aim = target === undefined ? '' : `, against ${target.word ?? 'a target of'} ${targetInWords(target)}`;
  return oneLine([describe(expression) + aim, ...remarks.map((remark) => `(${remark})`)].join(' '));
}
