import { KNOWN_LABELS } from '../core/labels.ts';
import { remembered } from '../core/memo.ts';
import { nameKey } from '../dice/symbols.ts';
import { readLanguage, WORD_PLACEHOLDER, type WordName } from './schema/language.ts';
import type { Scene } from './schema/scene.ts';

/** How a film words what it says itself. */
export interface Language {
  tag: Scene['language'];
  /** A built-in phrase, with its placeholders filled in. `count` picks its plural form. */
  say(name: WordName, values?: Record<string, string | number>): string;
  /** "Ann, Bo and Cy"; or, if `narrow`, as few words between them as the language allows. */
  list(items: string[], style?: 'long' | 'narrow'): string;
  /** An amount, with its thousands marked. */
  amount(value: number): string;
  /** A text of numbers with the language's decimal mark in place of the point. */
  decimals(text: string): string;
  /** A roll's label: translated if it is a kind of damage, and else as it was written. */
  label(written: string): string;
}

const files = new Map<Scene['language'], ReturnType<typeof readLanguage>>();

export function languageOf({ language: tag = 'en', words = {} }: Partial<Pick<Scene, 'language' | 'words'>>): Language {
  const usual = remembered(files, tag, () => readLanguage(tag));
  const amount = (value: number): string => value.toLocaleString(tag);

  function say(name: WordName, values: Record<string, string | number> = {}): string {
    const word = words[name] ?? usual[name];
    const phrase =
      typeof word === 'string' ? word : (word[new Intl.PluralRules(tag).select(Number(values.count))] ?? word.other);
    return (phrase as string).replace(WORD_PLACEHOLDER, (_, placeholder: string) => {
      const value = values[placeholder.toLowerCase()];
      return typeof value === 'number' ? amount(value) : value;
    });
  }

  function list(items: string[], style: 'long' | 'narrow' = 'long'): string {
    if (items.length < 2) return items.join();
    if (words.and === undefined) return new Intl.ListFormat(tag, { style }).format(items);
    return style === 'narrow'
      ? items.join(', ')
      : `${items.slice(0, -1).join(', ')} ${words.and.trim()} ${items.at(-1)}`;
  }

  function label(written: string): string {
    const known = KNOWN_LABELS.find((name) => name === nameKey(written));
    return known && nameKey(say(known)) !== known ? say(known) : written;
  }

  const decimals = (text: string): string => text.replace(/(?<=\d)\.(?=\d)/g, () => amount(0.5)[1]);
  return { tag, say, list, amount, decimals, label };
}
