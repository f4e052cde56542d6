import type { Dialect } from '../../core/dialect.ts';
import type { FunctionName, Operator } from './syntax.ts';

export type RuleName =
  | 'explode'
  | 'explodeUnlessTimes'
  | 'explodeOnce'
  | 'explodeOneDie'
  | 'compound'
  | 'penetrate'
  | 'compoundAndPenetrate'
  | 'rerollOnce'
  | 'rerollAlways'
  | 'min'
  | 'max'
  | 'keepHighest'
  | 'keepLowest'
  | 'keepMatching'
  | 'dropHighest'
  | 'dropLowest'
  | 'dropMatching'
  | 'countSuccesses'
  | 'countFailures'
  | 'countEven'
  | 'countOdd'
  | 'countCalls'
  | 'countSets'
  | 'subtractFailures'
  | 'deductFailures'
  | 'negateFailures'
  | 'margin'
  | 'markCritical'
  | 'markFumble'
  | 'showSorted'
  | 'showMatches';

/** All that one tool's notation does differently from another's. */
export interface Grammar {
  /** Undefined for dicereel's own notation. */
  dialect?: Dialect;
  name: string;
  /** The chat command that may come before a roll. */
  command: RegExp;
  /** What each word after dice means. Of two words for one rule, the first is the one that errors suggest. */
  rules: Record<string, RuleName>;
  /** Operators beyond `+ - * /`. `//` is a division that rounds down. */
  operators: Record<string, Operator>;
  functions: FunctionName[];
  /** What becomes of a total with a fraction. With neither, each division rounds down and numbers are whole. */
  fractions?: 'hundredths' | 'trunc';
  /** Dice that are not the ones of the same name in dicereel's notation. Null if the name stands for no solid. */
  dice: Record<string, string | null>;
  /** What a group is written in. */
  groups: '{' | '(';
  /** What the rules of a group with one member apply to. With neither, such a group is refused as ambiguous. */
  loneMember?: 'dice' | 'total';
  /** What a comparison after a whole roll compares. `total` also takes the place of counting successes. */
  compares?: 'dice' | 'total';
  /** `>` and `<` after dice include equality. */
  inclusive?: boolean;
  /** Rules apply in the order written. With `merged`, neighbours of one kind act as one rule. */
  order?: 'written' | 'merged';
  /** A reroll or an explosion may pick dice by rank, as in `rol1`, and always says which dice it picks. */
  selectors?: boolean;
  /** A number before a comparison limits a reroll or an explosion, as in `x5=10`. */
  caps?: boolean;
  /** `min` and `max` change only the sum: other rules go by the face. */
  limitsOnlySum?: boolean;
  /** Brackets make a number, which may stand for a count, a die's sides or a rule's value. */
  computes?: boolean;
  /** `adv` and `dis` apply to the `last` d20 before them, or from anywhere to a 1d20 that comes `first` in the roll. */
  advantage?: 'first' | 'last';
  /** Words after the roll are its comment, with no `#`. */
  wordsAfter?: boolean;
  /** Options such as `&{tracker}` are read. */
  options?: boolean;
  /** An inline roll may have a label in braces: `[[/r 1d20]]{Attack}`. */
  inlineLabels?: boolean;
}

const KEEP_AND_DROP = {
  kh: 'keepHighest',
  k: 'keepHighest',
  kl: 'keepLowest',
  dh: 'dropHighest',
  dl: 'dropLowest',
  d: 'dropLowest',
} as const;

const ROUNDINGS: FunctionName[] = ['floor', 'ceil', 'round'];

export const OWN_GRAMMAR: Grammar = {
  name: 'dicereel',
  command: /\/r(oll)?/y,
  rules: {
    ...KEEP_AND_DROP,
    '!': 'explode',
    x: 'explodeUnlessTimes',
    '!o': 'explodeOnce',
    xo: 'explodeOnce',
    '!!': 'compound',
    '!p': 'penetrate',
    '!!p': 'compoundAndPenetrate',
    r: 'rerollOnce',
    ro: 'rerollOnce',
    rr: 'rerollAlways',
    min: 'min',
    max: 'max',
    cs: 'countSuccesses',
    cf: 'countFailures',
    f: 'subtractFailures',
  },
  operators: {},
  functions: ROUNDINGS,
  dice: {},
  groups: '{',
  advantage: 'last',
};

export const GRAMMARS: Record<Dialect, Grammar> = {
  roll20: {
    dialect: 'roll20',
    name: 'Roll20',
    command: /\/(roll|r|gmroll|gr)(?![a-ce-z])/y,
    rules: {
      ...KEEP_AND_DROP,
      '!': 'explode',
      '!!': 'compound',
      '!p': 'penetrate',
      ro: 'rerollOnce',
      r: 'rerollAlways',
      f: 'subtractFailures',
      cs: 'markCritical',
      cf: 'markFumble',
      s: 'showSorted',
      sa: 'showSorted',
      sd: 'showSorted',
      m: 'showMatches',
      mt: 'countSets',
    },
    operators: { '%': '%', '**': '**' },
    functions: [...ROUNDINGS, 'abs'],
    fractions: 'hundredths',
    dice: { d66: null },
    groups: '{',
    loneMember: 'dice',
    compares: 'dice',
    inclusive: true,
    computes: true,
    wordsAfter: true,
    options: true,
  },
  foundry: {
    dialect: 'foundry',
    name: 'Foundry',
    command: /\/(roll|r|publicroll|pr|gmroll|gmr|blindroll|broll|br|selfroll|sr)(?![a-ce-z])/y,
    rules: {
      ...KEEP_AND_DROP,
      x: 'explode',
      xo: 'explodeOnce',
      r: 'rerollOnce',
      rr: 'rerollAlways',
      min: 'min',
      max: 'max',
      cs: 'countSuccesses',
      cf: 'countFailures',
      even: 'countEven',
      odd: 'countOdd',
      c: 'countCalls',
      df: 'deductFailures',
      sf: 'negateFailures',
      ms: 'margin',
    },
    operators: { '%': '%' },
    functions: [...ROUNDINGS, 'abs', 'trunc'],
    fractions: 'hundredths',
    dice: { d66: null, dc: 'dc' },
    groups: '{',
    loneMember: 'total',
    order: 'written',
    caps: true,
    limitsOnlySum: true,
    computes: true,
    inlineLabels: true,
  },
  avrae: {
    dialect: 'avrae',
    name: 'Avrae',
    command: /!(roll|r)(?![a-ce-z])/y,
    rules: {
      kh: 'keepHighest',
      kl: 'keepLowest',
      k: 'keepMatching',
      ph: 'dropHighest',
      pl: 'dropLowest',
      p: 'dropMatching',
      e: 'explode',
      ra: 'explodeOneDie',
      ro: 'rerollOnce',
      rr: 'rerollAlways',
      mi: 'min',
      ma: 'max',
    },
    operators: { '%': 'mod', '//': '/' },
    functions: ROUNDINGS,
    fractions: 'trunc',
    dice: { d66: null, 'd%': 'd10-tens' },
    groups: '(',
    loneMember: 'total',
    compares: 'total',
    order: 'merged',
    selectors: true,
    advantage: 'first',
    wordsAfter: true,
  },
};

export const ALL_GRAMMARS = [OWN_GRAMMAR, ...Object.values(GRAMMARS)];
