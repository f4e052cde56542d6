import { InputError } from '../../core/errors.ts';
import type { Die } from '../../dice/die.ts';
import { BLANK, nameKey } from '../../dice/symbols.ts';
import { factsOf } from '../../roll/outcomes/condition.ts';
import { signed } from '../../roll/outcomes/sum.ts';
import type { Language } from '../../scene/language.ts';
import type { Action, RestingResult } from '../action.ts';
import { readingsOf } from '../readings.ts';
import { winnerText } from '../seats/seating.ts';
import type { DecidedRound } from './decide.ts';
import { typesetRoll } from './roll-words.ts';
import { partsInWords, symbolsInWords } from './tally.ts';

/** The placeholders that are known before the dice are thrown, and those that give the result away. */
const BEFORE_THROW = ['roll', 'label'] as const;
const AFTER_THROW = ['total', 'values', 'outcome', 'symbols', 'parts'] as const;
const NAMES: readonly string[] = [...BEFORE_THROW, ...AFTER_THROW];
const PLACEHOLDER = /\{(\w+)\}/g;
/** The sum of one label's terms. */
const SUBTOTAL = /\{part:([^{}]+)\}/gi;

/** What each placeholder stands for. */
export type Words = Record<(typeof BEFORE_THROW)[number] | (typeof AFTER_THROW)[number], string> & {
  /** By the labels' `nameKey`, once they are known. */
  sums?: Map<string, string>;
};

/** Words that tell nothing of a result. */
export const maskResults = (words: Pick<Words, 'roll' | 'label'>): Words => ({
  ...words,
  total: '?',
  values: '?',
  outcome: '?',
  symbols: '?',
  parts: '?',
  sums: undefined,
});

export const fillIn = (template: string, words: Words, set = (value: string): string => value): string =>
  template.replace(
    new RegExp(`${PLACEHOLDER.source}|${SUBTOTAL.source}`, 'gi'),
    (written, name?: string, label = '') => {
      if (name === undefined) return set(words.sums ? (words.sums.get(nameKey(label)) ?? '0') : words.total);
      return NAMES.includes(name.toLowerCase()) ? set(words[name.toLowerCase() as 'roll']) : written;
    },
  );

export const revealsResult = (template: string): boolean =>
  new RegExp(`\\{(${AFTER_THROW.join('|')}|part:[^{}]+)\\}`, 'i').test(template);

/** A text without its placeholders. Refuses one that could not be filled in. `key` is the text's scene key. */
export function withoutPlaceholders(template: string, hasDice: boolean, key: string): string {
  return template.replace(SUBTOTAL, '').replace(PLACEHOLDER, (written, name: string) => {
    const isKnown = NAMES.includes(name.toLowerCase());
    if (isKnown && hasDice) return '';
    const fault = isKnown
      ? 'but the scene has no dice. Add a roll.'
      : `which is unknown. Use one of ${NAMES.map((known) => `{${known}}`).join(', ')}.`;
    throw new InputError(`${key} has ${written}, ${fault}`, key);
  });
}

/** Refuses a text that asks for the sum of a label which no dice have. */
export function requireParts(template: string, dice: Die[], key: string): void {
  const labels = [...new Set(dice.flatMap(({ label }) => (label ? nameKey(label) : [])))];
  const stray = [...template.matchAll(SUBTOTAL)].find(([, label]) => !labels.includes(nameKey(label)))?.[0];
  const asked = stray ?? (labels.length === 0 ? /\{parts\}/i.exec(template)?.[0] : undefined);
  if (!asked) return;
  const remedy = labels.length > 0 ? `The labels are ${labels.join(', ')}.` : 'Give them one, as in 1d12[hope].';
  throw new InputError(`${key} has ${asked}, and no dice have such a label. ${remedy}`, key);
}

/** For dice with no symbols: how many of those that count show each label. */
function labelCounts({ dice }: RestingResult): Record<string, number> {
  const labels = dice.flatMap(({ label, kept }) => (kept && label) || []);
  return Object.fromEntries(labels.map((label) => [label, labels.filter((one) => one === label).length]));
}

function outcomeText({ outcome, results }: DecidedRound, words: Words, { say }: Language): string {
  if (!outcome) return '';
  if (outcome.kind === 'custom') return fillIn(outcome.text, words);
  // A choice is plain text, even if it has braces.
  return outcome.kind === 'choice'
    ? outcome.text
    : say(outcome.kind, { natural: factsOf(results).extreme?.face ?? '' });
}

/** What the placeholders stand for once a result lies at rest. */
export function wordsFor(action: Pick<Action, 'roll' | 'dice' | 'seating' | 'language'>, result: RestingResult): Words {
  const { round, total, counts, dice, moverIndices } = result;
  const values = readingsOf({ report: { dice }, dice: moverIndices.map((mover) => action.dice[mover]) });
  const { language } = action;
  const figure = (value: number): string => language.decimals(signed(value));
  const face = (symbol: string): string => (nameKey(symbol) === BLANK ? language.say('blank') : symbol);
  const words = {
    roll: round ? typesetRoll(round.roll.shown, language) : action.roll,
    label: round?.label ?? '',
    total: figure(total),
    values: values
      .map(({ value, symbol = signed(value), kept }) => (kept ? face(symbol) : `(${face(symbol)})`))
      .join(', '),
    symbols: symbolsInWords(counts?.symbols ? counts : { symbols: labelCounts(result) }, language),
    parts: partsInWords(counts, total, language),
    sums: new Map(Object.entries(counts?.parts ?? {}).map(([label, sum]) => [nameKey(label), figure(sum)])),
    outcome: '',
  };
  if (action.seating) return { ...words, outcome: winnerText(action.seating, language) };
  return { ...words, outcome: round ? outcomeText(round, words, language) : '' };
}
