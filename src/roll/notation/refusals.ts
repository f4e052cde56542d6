import { ALL_GRAMMARS, type Grammar } from './grammars.ts';
import { areRules, takeRuleWord } from './rule-words.ts';
import { Scanner } from './scanner.ts';

const TARGET =
  'is a target. A roll has one, at its end, with the least total that succeeds, or the most: 1d20+5 vs 15, or d100 vs <=45. One word may name it: vs AC 15.';

/** Unsupported forms, each with the rest of its error message. */
const UNSUPPORTED: [RegExp, string][] = [
  [/(vs\.?|versus|dc)(?!\p{L})\s*\d*/uy, TARGET],
  [/\^/y, 'is a power, which only Roll20 has. Write ** there.'],
  [/&\{template[^}]*\}?/y, 'is a roll template, which is not supported. Give one of its rolls alone.'],
  [/%\{[^}]*\}?|#[\w-]+/y, 'is a macro, which is not supported. Give the roll that it stands for.'],
  [/\d*t\[[^\]]*\]?/y, 'is a rollable table, which is not supported. Roll a die for its rows.'],
  [/!(rrr?|multiroll|iterroll)\b/y, 'repeats a roll. Give the roll alone, and set throw.repeat.'],
];

const VARIABLE = /[@$]\{[^}]*\}?|[@$][a-z_][\w.]*/y;
const LABEL = /\[[^[\]]*\]/y;
const WORD = /\p{L}+/uy;

export const listed = (names: string[], last: string): string =>
  names.length > 1 ? `${names.slice(0, -1).join(', ')} ${last} ${names.at(-1)}` : names[0];

/** How to have a roll read by one of these grammars. */
export function switchTo(grammars: Grammar[], from: Grammar): string {
  const dialects = grammars.flatMap(({ dialect }) => dialect ?? []);
  if (dialects.length === 0) return 'leave --dialect out';
  return `${from.dialect ? 'use' : 'add'} --dialect ${listed(dialects, 'or')}`;
}

/** Refuses what was taken since `start` as another dialect's form. `has` tells which grammars have that form. */
export function refuseForeign(
  scanner: Scanner,
  grammar: Grammar,
  start: number,
  has: (other: Grammar) => unknown,
  instead?: string,
): never {
  const all = ALL_GRAMMARS.filter(has);
  const owners = all.some(({ dialect }) => dialect) ? all.filter(({ dialect }) => dialect) : all;
  const names = owners.map(({ name }) => `${name}'s`);
  const form = scanner.text.slice(start, scanner.end);
  const remedy = switchTo(owners, grammar) + (instead ? `, or write ${instead}` : '');
  return scanner.fail(start, `${form} is ${listed(names, 'and')}: ${remedy}.`);
}

/** Refuses a rule that only other grammars have, and offers this grammar's word for it. */
function refuseForeignRule(scanner: Scanner, grammar: Grammar): void {
  const start = scanner.next;
  const form = scanner.peek(/(!+[a-z]?|[a-z]+)([<>]=?|=)?\d*/y) ?? '';
  const letters = /^[a-z]*/.exec(form)?.[0] ?? '';
  // A word such as `sad` happens to be Roll20's rules, but with a space before it and no number it is a word.
  if (!form || (scanner.isAfterSpace && form === letters)) return;
  const wordIn = (other: Grammar): string | undefined =>
    other !== grammar && areRules(letters, other) ? takeRuleWord(new Scanner(form), other) : undefined;
  const longest = Math.max(...ALL_GRAMMARS.map((other) => wordIn(other)?.length ?? 0));
  const has = (other: Grammar): boolean => wordIn(other)?.length === longest;
  const owner = ALL_GRAMMARS.findLast(has);
  if (!owner) return;
  const rest = form.slice(longest);
  const own = Object.keys(grammar.rules).find((word) => grammar.rules[word] === owner.rules[form.slice(0, longest)]);
  const isSame = /^=?\d*$/.test(rest) || (/^[<>]/.test(rest) && owner.inclusive === grammar.inclusive);
  scanner.end = start + form.length;
  refuseForeign(scanner, grammar, start, has, own && isSame && (rest || !grammar.selectors) ? own + rest : undefined);
}

/** After dice in brackets, `d6` could drop six of them, or be as many d6 as their total. There is no d1. */
export function refuseDropOrDice(scanner: Scanner): void {
  const rule = scanner.peek(/d\s*\d+/y);
  const number = Number(rule?.slice(1));
  if (!(number > 1)) return;
  const remedy = `Write dl${number} to drop the lowest. For as many d${number} as their total, roll them first and write it.`;
  scanner.refuse(/d\s*\d+/y, () => `d${number} after dice in brackets means two things. ${remedy}`);
}

export function refuseVariable(scanner: Scanner): void {
  scanner.refuse(/\?\{[^}]*\}?/y, (query) => `${query} is a roll query. Write your answer to it instead.`);
  scanner.refuse(VARIABLE, (name) => `${name} is a variable from a character sheet. Write its number instead.`);
}

/** Refuses the next token if it is a known form that this grammar lacks. */
function refuseKnown(scanner: Scanner, grammar: Grammar): void {
  const start = scanner.next;
  for (const [pattern, fault] of UNSUPPORTED) scanner.refuse(pattern, (form) => `${form.trim()} ${fault}`);
  const operator = scanner.take(/\*\*|\/\/|%/y);
  if (operator) refuseForeign(scanner, grammar, start, ({ operators }) => operators[operator]);
  if (scanner.take(/&\{[^}]*\}?/y)) refuseForeign(scanner, grammar, start, ({ options }) => options);
}

/** Refuses what stands where dice or a number should. */
export function refuseOperand(scanner: Scanner, grammar: Grammar): never {
  const start = scanner.next;
  refuseKnown(scanner, grammar);
  const command = scanner.peek(/[/!][a-z]+/y);
  const takes = (other: Grammar): boolean => new Scanner(command ?? '').peek(other.command) === command;
  if (command && ALL_GRAMMARS.some((other) => other !== grammar && takes(other)) && !takes(grammar)) {
    scanner.end = start + command.length;
    refuseForeign(scanner, grammar, start, takes);
  }
  const name = scanner.take(/[a-z][a-z.\d]*(?=\s*\()/y);
  if (name) {
    const has = ({ functions }: Grammar): boolean => functions.some((known) => known === name);
    if (ALL_GRAMMARS.some(has)) refuseForeign(scanner, grammar, start, has);
    const known = listed([...grammar.functions, 'max', 'min'], 'and');
    scanner.fail(start, `The function ${name} is not supported. The functions are ${known}.`);
  }
  scanner.refuse(/.+?(?=\s*\[\[)/sy, () => 'This is a chat message with a roll in it. Give only the part in [[ ]].');
  scanner.refuse(LABEL, (label) => `The label ${label} comes too early. Write it after its dice or number.`);
  scanner.refuse(
    WORD,
    (word) => `"${word}" is neither dice nor a number. If it stands for a number, write that instead.`,
  );
  return scanner.expected('dice or a number');
}

/** Refuses what follows a complete part of a roll, where only `closing` or an operator may. */
export function refuseLeftover(scanner: Scanner, grammar: Grammar, closing?: string): never {
  const start = scanner.next;
  if (scanner.done || scanner.peek(/#/y)) scanner.expected(`"${closing}"`);
  refuseKnown(scanner, grammar);
  scanner.refuse(/([<>]=?|[=!]=|=)\s*-?\d*/y, (comparison) => `${comparison.trim()} after a whole roll ${TARGET}`);
  const isOwn = !scanner.isAfterSpace && areRules(scanner.peek(/[a-z]*/y) ?? '', grammar);
  if (isOwn && takeRuleWord(scanner, grammar)) {
    scanner.fail(start, `${scanner.text.slice(start, scanner.end)} is a rule for dice. Write it straight after them.`);
  }
  if (scanner.take(/(adv(antage)?|dis(advantage)?)\b/y)) {
    if (grammar.advantage === 'first')
      scanner.fail(start, `${grammar.name} reads only adv or dis, once, with spaces around it: 1d20+5 adv.`);
    refuseForeign(scanner, grammar, start, ({ advantage }) => advantage, '2d20kh or 2d20kl');
  }
  refuseForeignRule(scanner, grammar);
  const rules = Object.keys(grammar.rules).join(' ');
  scanner.refuse(/[a-z]{1,3}[<>=]*\d+/y, (rule) => `${rule} is not a supported rule. The rules are ${rules}.`);
  scanner.refuse(
    WORD,
    (word) => `"${word}" is not part of a roll. To add a comment, put # before it, as in "# ${word}".`,
  );
  if (scanner.take(/,/y)) {
    if (closing === ')') refuseForeign(scanner, grammar, start, ({ groups }) => groups === '(', 'the group in { }');
    const group = grammar.groups === '{' ? '{1d8, 1d6}kh1' : '(1d8, 1d6)kh1';
    scanner.fail(start, `A comma separates the rolls of a group, as in ${group}. To add them up, write +.`);
  }
  if (closing) scanner.expected(`"${closing}"`);
  scanner.refuse(/[)\]}]/y, () => 'This closes a bracket that was not opened. Leave it out.');
  const found = scanner.takeVerbatim(/\d\w*|\S/uy);
  const remedy = /^[\d([{]/.test(found ?? '') ? 'Put + or another sign before it' : 'Leave it out';
  return scanner.fail(start, `${JSON.stringify(found)} cannot follow here. ${remedy}, or put # before a comment.`);
}
