import type { Counts } from '../../core/report.ts';
import { BLANK, nameKey } from '../../dice/symbols.ts';
import { signed } from '../../roll/outcomes/sum.ts';
import { type Language, languageOf } from '../../scene/language.ts';

/** Labels of games that have no plural. */
const UNCOUNTED = new Set([
  ...'armor armour damage despair energy fear fire focus food gold'.split(' '),
  ...'health hope ice luck magic mana stress water wood'.split(' '),
]);

function plural(noun: string): string {
  const lower = noun.toLowerCase();
  if (UNCOUNTED.has(lower) || /[^su]s$/.test(lower)) return noun;
  const made = /(s|x|z|ch|sh)$/.test(lower)
    ? `${noun}es`
    : /[^aeiou]y$/.test(lower)
      ? `${noun.slice(0, -1)}ies`
      : `${noun}s`;
  return noun === noun.toUpperCase() ? made.toUpperCase() : made;
}

/** "2 skulls". A label that is no plain English word is counted as in "2 × ★". */
function counted(symbol: string, count: number, { say }: Language): string {
  if (nameKey(symbol) === BLANK) return say('blanks', { count });
  return say(/^[a-z][a-z -]*[a-z]$/i.test(symbol) ? 'symbols' : 'signs', { count, symbol, plural: plural(symbol) });
}

/** Each symbol that is left, in words. Blanks are named only if there was nothing else. */
export function symbolPhrases(
  { symbols = {}, cancelled }: Counts = {},
  language = languageOf({}),
): { symbol: string; text: string }[] {
  const all = Object.entries(symbols).map(([symbol, count]) => ({ symbol, text: counted(symbol, count, language) }));
  const marked = all.filter(({ symbol }) => nameKey(symbol) !== BLANK);
  if (marked.length > 0) return marked;
  return cancelled ? [{ symbol: '', text: language.say('cancelled') }] : all;
}

/** "2 skulls, 1 shield". */
export const symbolsInWords = (counts?: Counts, language = languageOf({})): string =>
  language.list(
    symbolPhrases(counts, language).map(({ text }) => text),
    'narrow',
  );

/** "Hope 7 · Fear 4 · +2", where 2 of the `total` has no label. A line is not broken between a label and its sum. */
export function partsInWords({ parts = {} }: Counts = {}, total?: number, language = languageOf({})): string {
  const sums = Object.entries(parts);
  const rest = total === undefined ? 0 : Math.round(sums.reduce((left, [, sum]) => left - sum, total));
  const named = sums.map(
    ([label, sum]) =>
      `${language.label(label).replace(/^./u, (first) => first.toUpperCase())}\u00a0${language.decimals(signed(sum))}`,
  );
  return [...named, ...(rest === 0 ? [] : [rest > 0 ? `+${rest}` : signed(rest)])].join(' · ');
}
