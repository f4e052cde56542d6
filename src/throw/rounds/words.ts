import type { Counts } from '../../core/report.ts';
import { BLANK, nameKey } from '../../dice/symbols.ts';
import { signed } from '../../roll/outcomes/sum.ts';
import { isUnscored } from '../../roll/parts.ts';
import { factsOf } from '../../roll/results/facts.ts';
import { sideShown } from '../../roll/results/play-pool.ts';
import { roundsNamed } from '../../roll/story/round.ts';
import type { Language } from '../../scene/language.ts';
import type { Action, RestingResult } from '../action.ts';
import { type Reading, readingsOf } from '../readings.ts';
import { winnerText, winningSeats } from '../seats/seating.ts';
import type { DecidedRound, StoryWords } from './decide.ts';
import { typesetRoll } from './roll-words.ts';
import type { Round } from './round.ts';
import { partsInWords, symbolsInWords } from './tally.ts';

/** The placeholders that are known before the dice are thrown, and those that give the result away. */
const BEFORE_THROW = ['roll', 'label'] as const;
const AFTER_THROW = ['total', 'values', 'outcome', 'symbols', 'parts'] as const;
export const PLACEHOLDER_NAMES: readonly string[] = [...BEFORE_THROW, ...AFTER_THROW, 'winner'];
export const IN_BRACES = /\{([^{}]+)\}/g;
/** The sum of one label's terms. */
export const SUBTOTAL = /^part:(.+)$/is;
/** What stands for a result until its dice rest. */
export const UNKNOWN = '?';

/** What each placeholder stands for. */
export interface Words
  extends Record<(typeof BEFORE_THROW)[number] | (typeof AFTER_THROW)[number], string>,
    Partial<StoryWords> {
  /** By the labels' `nameKey`, once they are known. */
  sums?: Map<string, string>;
  /** What the earlier rounds have told, which is no secret while this one's dice roll. */
  earlier?: StoryWords;
}

/** Words that tell nothing of a result. */
export const maskResults = ({ roll, label, earlier }: Pick<Words, 'roll' | 'label' | 'earlier'>): Words => ({
  roll,
  label,
  total: UNKNOWN,
  values: UNKNOWN,
  outcome: UNKNOWN,
  symbols: UNKNOWN,
  parts: UNKNOWN,
  ...earlier,
});

/** A built-in placeholder beats a round's label of the same text. Braces that hold neither stay as they are. */
export const fillIn = (template: string, words: Words, set = (value: string): string => value): string =>
  template.replace(IN_BRACES, (written, name: string) => {
    const part = SUBTOTAL.exec(name)?.[1];
    if (part) return set(words.sums ? (words.sums.get(nameKey(part)) ?? '0') : words.total);
    const value = PLACEHOLDER_NAMES.includes(name.toLowerCase())
      ? (words[name.toLowerCase() as 'winner'] ?? UNKNOWN)
      : words.labels?.get(nameKey(name));
    return value === undefined ? written : set(value);
  });

export const revealsResult = (template: string, rounds: Round[] = []): boolean =>
  [...template.matchAll(IN_BRACES)].some(([, name]) =>
    PLACEHOLDER_NAMES.includes(name.toLowerCase())
      ? !BEFORE_THROW.some((early) => early === name.toLowerCase())
      : SUBTOTAL.test(name) || roundsNamed(name, rounds).length > 0,
  );

export const withoutPlaceholders = (template: string): string => template.replace(IN_BRACES, '');

function outcomeText({ outcome, results }: DecidedRound, words: Words, { say }: Language): string {
  if (!outcome) return '';
  if (outcome.kind === 'custom') return fillIn(outcome.text, words);
  // A choice is plain text, even if it has braces.
  return outcome.kind === 'choice'
    ? outcome.text
    : say(outcome.kind, { natural: factsOf(results).extreme?.face ?? '' });
}

/** Dice at rest. `labels` has what is printed on each solid that counts. */
interface Lying {
  total: number;
  counts?: Counts;
  values: Omit<Reading, 'mean'>[];
  labels: string[];
}

function wordsOfDice({ total, counts, values, labels }: Lying, language: Language): Omit<Words, 'roll'> {
  const figure = (value: number): string => language.decimals(signed(value));
  const face = (symbol: string): string => (nameKey(symbol) === BLANK ? language.say('blank') : symbol);
  const labelCounts = labels.filter(Boolean).map((label) => [label, labels.filter((one) => one === label).length]);
  return {
    label: '',
    total: figure(total),
    values: values
      .map(({ value, symbol = signed(value), kept }) => (kept ? face(symbol) : `(${face(symbol)})`))
      .join(', '),
    symbols: symbolsInWords(counts?.symbols ? counts : { symbols: Object.fromEntries(labelCounts) }, language),
    parts: partsInWords(counts, total, language),
    sums: new Map(Object.entries(counts?.parts ?? {}).map(([label, sum]) => [nameKey(label), figure(sum)])),
    outcome: '',
  };
}

/** What the placeholders stand for once a round's dice lie at rest. */
export function wordsOfRound(round: DecidedRound, language: Language): Words {
  const { results, roll, label, told } = round;
  const values = results.dice.map((die) => ({
    value: die.landing.value,
    symbol: sideShown(die).symbol,
    kept: die.fate === 'kept',
  }));
  const labels = results.dice.flatMap(({ pool, landing, fate }) =>
    fate === 'kept' ? landing.sides.map((side, solid) => pool.die.types[solid].sides[side].label) : [],
  );
  const ofDice = wordsOfDice({ ...results, values, labels }, language);
  const words = { ...ofDice, ...told?.after, earlier: told?.before, roll: typesetRoll(roll.shown, language), label };
  return { ...words, outcome: outcomeText(round, words, language) };
}

/** What a round's label stands for: its choice, or else its total, or the symbols of dice that have no values. */
export function resultInWords({ roll, stakes, outcome, results }: DecidedRound, language: Language): string {
  const choice = stakes.choices?.names[outcome?.choice ?? -1];
  return (
    choice ?? (isUnscored(roll) ? symbolsInWords(results.counts, language) : language.decimals(signed(results.total)))
  );
}

/** What the placeholders stand for once a result lies at rest. */
export function wordsFor(action: Pick<Action, 'roll' | 'dice' | 'seating' | 'language'>, result: RestingResult): Words {
  const { round, dice, moverIndices } = result;
  const { language, roll, seating } = action;
  if (round) return wordsOfRound(round, language);
  const values = readingsOf({ report: { dice }, dice: moverIndices.map((mover) => action.dice[mover]) });
  const labels = dice.flatMap(({ label, kept }) => (kept ? label : []));
  const words = { ...wordsOfDice({ ...result, values, labels }, language), roll };
  const winners = seating ? winningSeats(seating) : [];
  return seating ? { ...words, outcome: winnerText(winners, language), winner: language.list(winners) } : words;
}
