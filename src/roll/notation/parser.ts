import type { TargetNumber } from '../../core/target.ts';
import type { DiceSet } from '../../dice/dice-set.ts';
import { labelsOf } from '../parts.ts';
import { totalOf } from '../results/play.ts';
import { applyAdvantage, extractAdvantage, takeAdvantage } from './advantage.ts';
import { takeComment } from './comment.ts';
import { resolveGroup } from './dice-group.ts';
import { isBracedDieNext, takeDie, takeSetPrefix } from './die-name.ts';
import { takeForcing } from './forcing.ts';
import type { Grammar } from './grammars.ts';
import { checkRange, mayBeFractional } from './range.ts';
import { refuseDropOrDice, refuseForeign, refuseLeftover, refuseOperand, refuseVariable } from './refusals.ts';
import { isWordNext } from './rule-words.ts';
import { type Operands, RuleReader } from './rules.ts';
import { MAX_NUMBER, Scanner } from './scanner.ts';
import { ShownText } from './shown-text.ts';
import { type Expression, type Forcing, type Group, type Operator, type Pool, poolsOf, type Roll } from './syntax.ts';
import { takeTarget } from './target.ts';
import { ignoredAdvantage } from './warnings.ts';

const MAX_NESTING = 20;

/** A part of a roll, and the dice or group in it that rules after it apply to. */
interface Primary {
  expression: Expression;
  target?: Pool | Group;
}

/** Reads a roll by a grammar, by recursive descent. */
export class Parser {
  private readonly scanner: Scanner;
  private readonly pools: Pool[] = [];
  private readonly forcings: Forcing[] = [];
  private readonly options: string[] = [];
  private readonly shown: ShownText;
  /** For each open bracket, whether a comma in it separates the members of a group. */
  private readonly brackets: boolean[] = [];
  /** How many functions enclose the current position. Inside one, a division keeps its fraction. */
  private functionDepth = 0;

  private readonly operands: Operands = {
    number: () => this.computed(0) ?? this.scanner.takeNumber(),
    value: () => this.computed(-MAX_NUMBER) ?? this.scanner.takeValue(),
    bracketed: () => this.bracketed()?.expression,
  };

  constructor(
    text: string,
    private readonly grammar: Grammar,
    private readonly set?: DiceSet,
  ) {
    this.scanner = new Scanner(text);
    this.shown = new ShownText(this.scanner);
  }

  roll(): Roll {
    const { scanner, grammar, pools, forcings, options } = this;
    const advantage = extractAdvantage(scanner, grammar);
    this.takeCommand();
    const whole = this.whole();
    const target = this.takeTarget();
    let shown = this.shown.text;
    const { comment, warnings } = takeComment(scanner, grammar);
    if (!scanner.done) refuseLeftover(scanner, grammar);
    if (advantage && applyAdvantage(advantage, whole)) shown += ` ${advantage}`;
    else if (advantage) warnings.push(ignoredAdvantage(advantage));
    for (const [pool, label] of labelsOf(whole)) pool.label = label;
    const name = mayBeFractional(whole) && grammar.fractions;
    const expression: Expression = name ? { kind: 'function', name, operand: whole } : whole;
    const cancel = this.set?.cancel;
    return { text: scanner.text, shown, expression, pools, forcings, target, cancel, comment, options, warnings };
  }

  private takeCommand(): void {
    const before = this.scanner.end;
    if (this.scanner.take(this.grammar.command)) this.shown.hide(before);
    while (this.takeOption());
  }

  private takeOption(): boolean {
    const before = this.scanner.end;
    const option = this.grammar.options && this.scanner.takeVerbatim(/&\{(tracker(:[+-])?|noerror)\}/y);
    if (!option) return false;
    this.options.push(option);
    this.shown.hide(before);
    return true;
  }

  /** Takes a target, and any `adv` or forced values after it. */
  private takeTarget(): TargetNumber | undefined {
    const { scanner, grammar } = this;
    const before = scanner.end;
    const target = takeTarget(scanner, grammar);
    if (!target) return undefined;
    this.shown.hide(before);
    while (takeAdvantage(scanner, grammar, this.pools) || this.takeForcing());
    return target;
  }

  /** A sum, with any comparison that the grammar allows after one. */
  private whole(): Expression {
    const { scanner, grammar } = this;
    if (grammar.compares === 'total') return this.chain(/[<>!=]=|[<>]/y, () => this.sum());
    const start = scanner.next;
    const sum = this.sum();
    if (grammar.compares !== 'dice' || !scanner.peek(/[<>=]/y)) return sum;
    const group = this.groupOf([sum], start);
    return this.withSuffixes({ expression: group, target: group });
  }

  private sum(): Expression {
    const { operators } = this.grammar;
    const times = new RegExp(
      `\\*(?!\\*)|${operators['//'] ? '//?' : '/(?!/)'}${operators['%'] ? '|%(?!\\{)' : ''}`,
      'y',
    );
    return this.chain(/[+-]/y, () => this.chain(times, () => this.factor()));
  }

  private chain(signs: RegExp, operand: () => Expression): Expression {
    let left = operand();
    for (let sign = this.scanner.take(signs); sign; sign = this.scanner.take(signs)) {
      left = this.operation(left, sign, operand);
    }
    return left;
  }

  private operation(left: Expression, sign: string, operand: () => Expression): Expression {
    const { scanner, grammar } = this;
    const operator = grammar.operators[sign] ?? (sign.replace('==', '=') as Operator);
    const start = scanner.next;
    const right = operand();
    if (operator === '**' && mayBeFractional(right)) {
      scanner.fail(start, 'Roots and other powers with a fraction are not supported. Use a whole power.');
    }
    const exact = sign !== '//' && (this.functionDepth > 0 || grammar.fractions !== undefined);
    return { kind: 'operation', operator, left, right, span: { start, end: scanner.end }, exact };
  }

  private factor(): Expression {
    const { scanner } = this;
    const sign = scanner.take(/[+-]/y);
    if (sign) return sign === '-' ? { kind: 'negation', operand: this.factor() } : this.factor();
    const base = this.withSuffixes(this.primary());
    const isPower = this.grammar.operators['**'] && scanner.take(/\*\*/y);
    return isPower ? this.operation(base, '**', () => this.factor()) : base;
  }

  /** Takes the rules, labels and forced values that follow a primary, in any order. */
  private withSuffixes({ expression, target }: Primary): Expression {
    const { scanner, grammar } = this;
    const rules = target && new RuleReader(scanner, grammar, this.operands, target);
    const labels: string[] = [];
    let hasTakenRule = false;
    while (!isWordNext(scanner, grammar)) {
      const label = scanner.takeVerbatim(/\[[^[\]]*\]/y);
      if (label) labels.push(label.slice(1, -1).trim());
      else if (takeAdvantage(scanner, grammar, this.pools) || this.takeForcing() || this.takeOption()) continue;
      else if (rules?.take()) hasTakenRule = true;
      else break;
    }
    let result = hasTakenRule && target?.kind === 'group' ? resolveGroup(scanner, grammar, target) : expression;
    if (target && rules?.margin) {
      const [left, right] = rules.margin.under ? [rules.margin.target, result] : [result, rules.margin.target];
      result = { kind: 'operation', operator: '-', left, right, span: target.span, exact: true };
    }
    return labels.reduce((operand, label): Expression => ({ kind: 'labelled', label, operand }), result);
  }

  private primary(): Primary {
    const { scanner, grammar } = this;
    const start = scanner.next;
    refuseVariable(scanner);
    const call = this.call();
    if (call) return { expression: call };
    const bracketed = this.bracketed() ?? this.braced();
    if (bracketed) {
      if (bracketed.target && grammar.rules.d && !grammar.computes) refuseDropOrDice(scanner);
      const isCount =
        scanner.text[start] !== '{' && (grammar.computes || !bracketed.target) && scanner.peek(/d[\d%fc([]/y);
      return isCount ? this.dice(start, this.constant(start, bracketed.expression, 0), true) : bracketed;
    }
    const decimal = grammar.fractions && scanner.takeDecimal();
    if (decimal !== undefined) return { expression: { kind: 'number', value: decimal } };
    if (scanner.peek(/\d*t\[/y)) refuseOperand(scanner, grammar);
    const fromSet = !scanner.peek(/[a-z]+\s*:\s*\[\[/y) && takeSetPrefix(scanner, this.set);
    return this.dice(start, scanner.takeNumber(), fromSet);
  }

  /** Takes the die after a count. If there is none, the count is a plain number. */
  private dice(start: number, written: number | undefined, needsDie: boolean): Primary {
    const { scanner, grammar } = this;
    const number = (value: number): Primary => ({ expression: { kind: 'number', value } });
    // Roll20's users write 0d0 to make a number count as a roll.
    if (written === 0 && grammar.dialect && scanner.take(/d\d+/y)) return number(0);
    // `5 damage` and `5 dc15` are not dice.
    const isWord = scanner.peek(/d(?![fch])\p{L}|dc\s*\d/uy);
    const die = isWord ? undefined : takeDie(scanner, grammar, this.set, () => this.computed(0));
    if (!die && needsDie) scanner.expected('dice');
    if (!die) return written === undefined ? refuseOperand(scanner, grammar) : number(written);
    const count = written ?? 1;
    if (count === 0) scanner.fail(start, 'This rolls no dice. Give a count of 1 or more.');
    const span = { start, end: scanner.end };
    const pool: Pool = { kind: 'pool', span, count, die, selections: [], later: [], critical: [], fumble: [] };
    this.pools.push(pool);
    if (scanner.text[span.end - 1] === '}') this.shown.spellOut(pool);
    return { expression: pool, target: pool };
  }

  /** Takes a function and its brackets. `max` and `min` are groups that keep one member. */
  private call(): Expression | undefined {
    const { scanner, grammar } = this;
    const start = scanner.next;
    const extreme = scanner.take(/(max|min)\s*\(/y);
    if (extreme) {
      const group = this.groupOf(this.members(start, ')', true), start);
      if (group.members.length < 2) {
        const name = extreme.slice(0, 3);
        scanner.fail(start, `${name} chooses among rolls, as in max(1d8, 1d6). Among dice, write kh or kl.`);
      }
      group.selections.push({ action: 'keep', on: [{ which: extreme[1] === 'a' ? 'highest' : 'lowest', count: 1 }] });
      return group;
    }
    const name = grammar.functions.find((known) => scanner.take(new RegExp(`${known}(?![\\w-]*\\s*:)`, 'y')));
    if (!name) return undefined;
    this.functionDepth++;
    const operand = this.bracketed()?.expression ?? scanner.expected(`"(" after ${name}`);
    this.functionDepth--;
    return { kind: 'function', name, operand };
  }

  private groupOf(members: Expression[], start: number): Group {
    return { kind: 'group', of: 'totals', members, span: { start, end: this.scanner.end }, selections: [] };
  }

  /** Takes what is inside a bracket that was opened at `start`, and the bracket that closes it. */
  private members(start: number, closing: string, takesCommas: boolean): Expression[] {
    const { scanner, grammar } = this;
    if (this.brackets.push(takesCommas) > MAX_NESTING) {
      scanner.fail(start, `Brackets may be nested ${MAX_NESTING} deep.`);
    }
    const end = new RegExp(closing.replace(/./g, '\\$&'), 'y');
    const members = [this.whole()];
    while (takesCommas && scanner.take(/,/y) && !scanner.peek(end)) members.push(this.whole());
    if (!scanner.take(end)) refuseLeftover(scanner, grammar, closing);
    this.brackets.pop();
    return members;
  }

  private bracketed(): Primary | undefined {
    const { scanner, grammar } = this;
    const start = scanner.next;
    const opening = scanner.take(/\(|\[\[/y);
    if (!opening) return undefined;
    const isInline = opening === '[[';
    if (isInline) this.takeCommand();
    const members = this.members(start, isInline ? ']]' : ')', opening === grammar.groups);
    const [inner] = members;
    const group = this.groupOf(members, start);
    const label = isInline && grammar.inlineLabels && scanner.takeVerbatim(/\{[^{}]*\}/y);
    if (label) return { expression: { kind: 'labelled', label: label.slice(1, -1).trim(), operand: inner } };
    if (grammar.computes) return isInline ? { expression: group, target: group } : { expression: inner };
    const isSet = members.length > 1 || /,\s*\)$/.test(scanner.text.slice(start, scanner.end));
    if (isSet) return { expression: group, target: group };
    if (inner.kind === 'pool') return { expression: inner, target: inner };
    if (opening !== grammar.groups) return { expression: inner };
    return { expression: inner, target: inner.kind === 'group' ? inner : group };
  }

  private braced(): Primary | undefined {
    const { scanner, grammar } = this;
    const start = scanner.next;
    if (isBracedDieNext(scanner) || !scanner.take(/\{/y)) return undefined;
    if (grammar.groups !== '{')
      refuseForeign(scanner, grammar, start, ({ groups }) => groups === '{', 'the group in ( )');
    const group = this.groupOf(this.members(start, '}', true), start);
    return { expression: group, target: group };
  }

  /** Takes brackets that stand for a number. */
  private computed(least: number): number | undefined {
    const start = this.scanner.next;
    const inner = this.bracketed();
    return inner && this.constant(start, inner.expression, least);
  }

  private constant(start: number, expression: Expression, least: number): number {
    const { scanner, grammar } = this;
    if (poolsOf(expression).length > 0) {
      scanner.fail(
        start,
        'Dice that decide a count, a die or a rule are not supported. Roll them first, and write their total.',
      );
    }
    checkRange(scanner.text, expression);
    const value = Math.round(totalOf(expression));
    if (!grammar.computes) refuseForeign(scanner, grammar, start, ({ computes }) => computes, `${value}`);
    if (value >= least && value <= MAX_NUMBER) return value;
    return scanner.fail(start, `This makes ${value}, and it must be ${least} to ${MAX_NUMBER}.`);
  }

  private takeForcing(): boolean {
    const { scanner, pools, forcings } = this;
    const before = scanner.end;
    const forcing = takeForcing(scanner, { pools, forcings }, this.brackets.at(-1) ?? false);
    if (!forcing) return false;
    forcings.push(forcing);
    this.shown.hide(before);
    return true;
  }
}
