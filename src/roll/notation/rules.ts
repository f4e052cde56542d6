import { describeValues, highest, lowest } from '../rollable.ts';
import type { Grammar, RuleName } from './grammars.ts';
import { takeRuleWord } from './rule-words.ts';
import type { Scanner } from './scanner.ts';
import {
  type Comparison,
  type Explosion,
  type Expression,
  type Group,
  isRank,
  matches,
  type Pool,
  passesOf,
  picksFace,
  type Rank,
  type Relation,
  type Rethrow,
  type RulePass,
  type Selection,
  type Selector,
} from './syntax.ts';

/** No table holds more dice than this. */
const MAX_CAP = 100;

/** Where each kind of rule comes in a pass. */
const STEPS = { rethrow: 0, limit: 1, select: 2 };

/** The parts of a rule that may be written as expressions, which the parser reads. */
export interface Operands {
  number(): number | undefined;
  value(): number | undefined;
  bracketed(): Expression | undefined;
}

const isCounted = ({ success, failure, sets }: Pool | Group): boolean => Boolean(success ?? failure ?? sets);

/** Reads the rules that follow some dice or a group, and adds them to it. */
export class RuleReader {
  /** The margin of success that `ms` asks for: the total less a target, or if `under`, the target less the total. */
  margin?: { target: Expression; under: boolean };
  private start = 0;
  private word = '';
  /** The last rule's word, with `k` for `kh` and `kl`, and `p` for `ph` and `pl`. */
  private lastKind?: string;
  private joinsLast = false;
  private countsFailures = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly grammar: Grammar,
    private readonly operands: Operands,
    private readonly target: Pool | Group,
  ) {}

  /** Takes the next rule; false if no rule is next. */
  take(): boolean {
    const { scanner, grammar } = this;
    this.start = scanner.next;
    const isBare = grammar.compares !== 'total' && scanner.peek(/[<>=]/y);
    const word = isBare ? '' : takeRuleWord(scanner, grammar);
    if (word === undefined) return false;
    const kind = word.replace(/^([kp])[hl]$/, '$1');
    this.word = word;
    this.joinsLast = grammar.order === 'merged' && kind === this.lastKind;
    this.lastKind = kind;
    this.readers[isBare ? 'countSuccesses' : grammar.rules[word]]();
    this.target.span.end = scanner.end;
    if (isBare && this.target.kind === 'pool') this.target.hasBareComparison = true;
    return true;
  }

  private readonly readers: Record<RuleName, () => void> = {
    explode: () => this.explode({}),
    explodeUnlessTimes: () => {
      const factor = this.scanner.take(/\d+/y);
      if (factor) this.fail(`x${factor} means two things. Write *${factor} to multiply, or !${factor} to explode.`);
      this.explode({});
    },
    explodeOnce: () => this.explode({ once: true }),
    explodeOneDie: () => this.explode({ once: true, most: 1 }),
    compound: () => this.explode({ compound: true }),
    penetrate: () => this.explode({ penetrates: true }),
    compoundAndPenetrate: () => this.explode({ compound: true, penetrates: true }),
    rerollOnce: () => this.reroll(true),
    rerollAlways: () => this.reroll(false),
    min: () => this.limit('min'),
    max: () => this.limit('max'),
    keepHighest: () => this.select('keep', this.rank('highest', 'keep')),
    keepLowest: () => this.select('keep', this.rank('lowest', 'keep')),
    keepMatching: () => this.select('keep', this.selector()),
    dropHighest: () => this.select('drop', this.rank('highest', 'drop')),
    dropLowest: () => this.select('drop', this.rank('lowest', 'drop')),
    dropMatching: () => this.select('drop', this.selector()),
    countSuccesses: () => this.count(this.comparisonOr(highest)),
    countFailures: () => {
      this.count(this.comparisonOr(lowest));
      this.countsFailures = true;
    },
    countEven: () => this.count({ relation: 'even', value: 0 }),
    countOdd: () => this.count({ relation: 'odd', value: 0 }),
    countCalls: () => {
      if (this.pool.die.name !== 'dc') this.fail('c calls a side of a coin, as in 4dcc1. For other dice, write cs.');
      this.count(this.comparisonOr(highest));
    },
    countSets: () => {
      const sets = this.sets();
      this.requireFirst(this.pool.success ?? this.pool.sets);
      this.pool.sets = sets;
    },
    subtractFailures: () => this.subtractFailures(),
    deductFailures: () => this.failure('one', this.comparison() ?? this.impliedFailure()),
    negateFailures: () => this.failure('value', this.comparison() ?? this.impliedFailure()),
    margin: () => {
      const under = this.scanner.take(/[<>]=?|=/y)?.startsWith('<') ?? false;
      const target = this.operands.bracketed() ?? { kind: 'number', value: this.value() };
      this.requireFirst(this.margin);
      this.margin = { target, under };
    },
    markCritical: () => this.pool.critical.push(this.comparisonOr(highest)),
    markFumble: () => this.pool.fumble.push(this.comparisonOr(lowest)),
    showSorted: () => {
      this.pool.display = 'sorted';
    },
    showMatches: () => {
      this.sets();
      this.pool.display = 'matched';
    },
  };

  private fail(message: string): never {
    return this.scanner.fail(this.start, message);
  }

  /** The target of a rule that only dice can have. */
  private get pool(): Pool {
    if (this.target.kind === 'pool') return this.target;
    return this.fail(`${this.word} is for dice, and this follows a group. Write it inside, after the dice.`);
  }

  private requireFirst(earlier: unknown): void {
    if (earlier !== undefined) this.fail('These dice already have a rule of this kind. Leave one out.');
  }

  private value(): number {
    return (
      this.operands.value() ?? this.scanner.expected(`a number ${this.word ? `after ${this.word}` : 'to compare with'}`)
    );
  }

  /** Takes a comparison such as `>=8`, or a bare `8` for `=8`. */
  private comparison(): Comparison | undefined {
    if (this.scanner.take(/<>/y)) this.fail('<> (not equal) is not supported. Use < or >.');
    const sign = this.scanner.take(/[<>]\s*=?|=/y)?.replace(/\s/g, '');
    const value = sign ? this.value() : this.operands.number();
    if (value === undefined) return undefined;
    const relation = this.grammar.inclusive ? sign?.replace(/^[<>]$/, '$&=') : sign;
    return { relation: (relation ?? '=') as Relation, value };
  }

  private comparisonOr(face: typeof highest): Comparison {
    const { target } = this;
    const usual = target.kind === 'pool' && !this.grammar.selectors;
    return this.comparison() ?? { relation: '=', value: usual ? face(target.die) : this.value() };
  }

  private rank(which: Rank['which'], action: string): Rank {
    const count = this.operands.number() ?? 1;
    if (count === 0) this.fail(`This would ${action} no dice. Give a count of 1 or more.`);
    return { which, count };
  }

  private selector(face = highest): Selector {
    const end = this.grammar.selectors && this.scanner.take(/[hl]/y);
    return end ? this.rank(end === 'h' ? 'highest' : 'lowest', 'pick') : this.comparisonOr(face);
  }

  private sets(): NonNullable<Pool['sets']> {
    const size = this.operands.number() ?? 2;
    if (size < 2) this.fail('A match takes 2 dice or more.');
    return { size, on: this.comparison() };
  }

  /** The pass for a rule. Where rules apply as written, that is a new one if the last has got past this step. */
  private passFor(step: keyof typeof STEPS): RulePass {
    const { pool, grammar } = this;
    if (!grammar.order) return pool;
    const pass = pool.later.at(-1) ?? pool;
    if (step !== 'select' && isCounted(pool)) {
      this.fail(`${this.word} after a count would mix faces into it. Write ${this.word} before the count.`);
    }
    if (step === 'rethrow') this.refuseAfterLimit();
    const isLimited = (pass.min ?? pass.max) !== undefined;
    const reached = pass.selections.length > 0 ? 2 : isLimited ? 1 : (pass.reroll ?? pass.explode) ? 0 : -1;
    const fits = step === 'rethrow' ? reached < 0 || this.joinsLast : STEPS[step] >= reached;
    return fits ? pass : this.newPass();
  }

  private newPass(): RulePass {
    const pass = { selections: [] };
    this.pool.later.push(pass);
    return pass;
  }

  private refuseAfterLimit(): void {
    const { target, grammar } = this;
    if (!grammar.limitsOnlySum || target.kind !== 'pool') return;
    if (passesOf(target).every(({ min, max }) => (min ?? max) === undefined)) return;
    this.fail(`In ${grammar.name}, this rule takes no notice of the min or max before it. Leave one out.`);
  }

  /** Takes what triggers a reroll or an explosion. */
  private trigger(face: typeof highest): { on: Selector; most?: number } {
    const { die, count } = this.pool;
    const most = this.grammar.caps && this.scanner.peek(/\d+[<>=]/y) ? this.operands.number() : undefined;
    const on = this.selector(face);
    if (most === 0 || (most ?? 1) > MAX_CAP) this.fail(`The limit before a comparison is 1 to ${MAX_CAP}.`);
    if (isRank(on) && on.count > count) this.fail(`This picks ${on.count} of only ${count}. Roll more dice.`);
    const limits = passesOf(this.pool).flatMap(({ min, max }) => (this.grammar.order ? [min ?? [], max ?? []] : []));
    const faces = [...die.landings.map(({ value }) => value), ...limits.flat()];
    if (!isRank(on) && !faces.some((value) => matches(on, value))) {
      this.fail(`No face matches this: a ${die.name} shows ${describeValues(die)}.`);
    }
    return { on, most };
  }

  private requireEnd({ on, once, most }: Rethrow, what: string): void {
    if (once || most !== undefined || !this.pool.die.landings.every(({ value }) => picksFace(on, value))) return;
    this.fail(`Every face would ${what}, so the roll would never end. Narrow the comparison.`);
  }

  private explode(how: Partial<Explosion>): void {
    const { on, most } = this.trigger(highest);
    const pass = this.passFor('rethrow');
    if (!this.joinsLast) this.requireFirst(pass.explode);
    const all = [...(pass.explode?.on ?? []), on];
    pass.explode = { on: all, most, once: false, compound: false, penetrates: false, ...how };
    this.requireEnd(pass.explode, 'explode');
  }

  private reroll(once: boolean): void {
    const { on, most } = this.trigger(lowest);
    const pass = this.passFor('rethrow');
    if (pass.reroll && pass.reroll.once !== once) this.fail('Reroll these dice either once or every time, not both.');
    if (isRank(on) && !once) this.fail(`Some die is always the ${on.which}, so the roll would never end. Write ro.`);
    pass.reroll = { on: [...(pass.reroll?.on ?? []), on], once, most };
    this.requireEnd(pass.reroll, 'be rerolled');
  }

  private limit(key: 'min' | 'max'): void {
    const value = this.value();
    const pass = this.passFor('limit');
    this.requireFirst(pass[key]);
    pass[key] = value;
    if ((pass.min ?? -Infinity) > (pass.max ?? Infinity)) this.fail('min is above max. Swap them.');
  }

  private select(action: Selection['action'], on: Selector): void {
    const { selections } = this.target.kind === 'pool' ? this.passFor('select') : this.target;
    if (this.joinsLast) selections[selections.length - 1].on.push(on);
    else selections.push({ action, on: [on] });
  }

  private count(on: Comparison): void {
    const { target } = this;
    if (target.success && this.grammar.rules[this.word] === 'countFailures') {
      const subtract = this.grammar.rules.f ? 'f' : 'df';
      this.fail(`cf counts failures in place of successes. To subtract them from the successes, write ${subtract}.`);
    }
    this.requireFirst(target.success ?? target.sets ?? target.failure);
    this.refuseAfterLimit();
    target.success = on;
  }

  private subtractFailures(): void {
    const on = this.comparisonOr(lowest);
    const { success } = this.target;
    if (!success) this.fail('f subtracts failures from successes. Count those first, as in 6d10>=8f1.');
    const near = [on.value, success.value].flatMap((value) => [value - 1, value, value + 1]);
    const both = near.find((value) => matches(on, value) && matches(success, value));
    if (both !== undefined) this.fail(`${both} would be both a success and a failure. Narrow one comparison.`);
    this.failure('one', on);
  }

  /** Without a comparison, the failures are those that `cf` counted, or else all but the successes. */
  private impliedFailure(): Comparison {
    const { success } = this.target;
    if (!success) return this.comparisonOr(lowest);
    return this.countsFailures ? success : { ...success, relation: OPPOSITES[success.relation] };
  }

  private failure(costs: 'one' | 'value', on: Comparison): void {
    const { target } = this;
    this.requireFirst(target.failure);
    this.refuseAfterLimit();
    if (target.kind === 'pool' && !passesOf(target).some(({ explode, min, max }) => explode ?? min ?? max)) {
      const { die } = target;
      if (!die.landings.some(({ value }) => matches(on, value))) {
        this.fail(`No die can fail: a ${die.name} shows ${describeValues(die)}.`);
      }
    }
    target.failure = { on, costs };
  }
}

const OPPOSITES = {
  '=': '!=',
  '!=': '=',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
  even: 'odd',
  odd: 'even',
} as const;
