import * as z from 'zod';
import { KNOWN_LABELS } from '../../core/labels.ts';
import { readStyleFile } from '../read/style-file.ts';
import { choice, displayText } from './fields.ts';

export const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'it', 'ru', 'ja'] as const;

/** The keys of a language's file, besides the labels that it translates. */
const PHRASES = [
  ...(['success', 'failure', 'critical', 'fumble'] as const),
  ...(['dc', 'or_less', 'need', 'versus', 'beats', 'meets', 'misses', 'under', 'over'] as const),
  ...(['d', 'advantage', 'disadvantage', 'drop_lowest', 'drop_highest', 'keep_lowest', 'keep_highest'] as const),
  ...(['dice', 'symbols', 'signs', 'blank', 'blanks', 'cancelled'] as const),
  ...(['entries', 'wins', 'tie', 'wide_tie', 'bet', 'dealer'] as const),
] as const;
export const WORD_NAMES = [...PHRASES, ...KNOWN_LABELS] as const;
export type WordName = (typeof WORD_NAMES)[number];

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;
export const WORD_PLACEHOLDER = /\{([^{}]*)\}/g;

const withPlurals = (phrase: z.ZodString) =>
  z.union([
    phrase,
    z
      .partialRecord(z.enum(PLURAL_FORMS), phrase)
      .refine(({ other }) => other !== undefined, 'needs the form `other`, for any count that it does not name.'),
  ]);

export const readLanguage = (tag: (typeof LANGUAGES)[number]) =>
  readStyleFile(`languages/${tag}.toml`, z.record(z.enum(WORD_NAMES), withPlurals(z.string())));

/** A phrase that may use the placeholders of the `english` one. */
function phraseLike(english: string): z.ZodString {
  const placeholders: string[] = [...new Set(english.match(WORD_PLACEHOLDER))];
  const remedy = placeholders.length > 0 ? `Use ${placeholders.join(', ')}.` : 'This word takes none.';
  const isKnown = (written: string): boolean => placeholders.includes(written.toLowerCase());
  return displayText(80)
    .regex(/\S/, 'is empty. Give it some text, or leave it out.')
    .refine((text) => (text.match(WORD_PLACEHOLDER) ?? []).every(isKnown), `has an unknown placeholder. ${remedy}`);
}

const ownWords = Object.entries(readLanguage('en')).map(([name, english]) => {
  const forms = typeof english === 'string' ? [english] : Object.values(english);
  const phrase = phraseLike(forms.join());
  return [name, (forms.length > 1 ? withPlurals(phrase) : phrase).optional().describe(forms.join(' / '))];
});

export const languageKeys = {
  language: choice(LANGUAGES).default('en').describe('The language of every built-in word on screen.'),
  words: z
    .strictObject({
      ...(Object.fromEntries(ownWords) as Record<WordName, z.ZodOptional<ReturnType<typeof withPlurals>>>),
      and: phraseLike('').optional().describe('joins the last two of a list'),
    })
    .optional()
    .describe(
      'Replaces built-in words, each with up to 80 characters. One with a {count} also takes plural forms: { one = "…", other = "…" }.',
    ),
};
