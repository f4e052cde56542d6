import { Rules } from '@cto.af/linebreak';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { remembered } from '../../core/memo.ts';
import { keepDirection, openIsolates } from './direction.ts';
import { inColor } from './emoji.ts';
import { betweenPhrases, KANA_OR_HAN } from './phrases.ts';

const LINE_BREAKING = new Rules();
/** A longer run of characters is no word, and may be broken anywhere. */
const LONGEST_WORD = 24;
/** Scripts without spaces, whose words only a dictionary can tell apart. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** A segmenter is slow to make, and few texts need one. */
const segmentsOf = (text: string, granularity: 'grapheme' | 'word'): Intl.SegmentData[] => [
  ...new Intl.Segmenter('en', { granularity }).segment(text),
];

/** Text as it is drawn: composed, with plain line breaks, no tabs, and emoji in colour. */
export const normalizeText = (text: string): string =>
  inColor(text.normalize('NFC'))
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/\t/g, ' ')
    .trim();

/** Cuts text wherever Unicode lets a line end. Korean has spaces, so its words are kept whole, as are Japanese phrases. */
function cutIntoWords(text: string): string[] {
  const isBetween = (letters: RegExp, at: number): boolean => letters.test(text[at - 1]) && letters.test(text[at]);
  const allowed = [...LINE_BREAKING.breaks(text)].map(({ position }) => position);
  const byRule = KANA_OR_HAN.test(text) ? betweenPhrases(text, allowed, segmentsOf(text, 'word')) : allowed;
  const byDictionary = UNSPACED.test(text) ? segmentsOf(text, 'word').map(({ index }) => index) : [];
  const ends = [
    ...byRule.filter((at) => !isBetween(/\p{sc=Hangul}/u, at)),
    ...byDictionary.filter((at) => isBetween(UNSPACED, at)),
  ].sort((a, b) => a - b);
  return ends.map((end, i) => text.slice(ends[i - 1] ?? 0, end));
}

const CACHE_SIZE = 200;
const paragraphWords = new Map<string, string[]>();

/** A text is set at many sizes before one fits, and finding its breaks is the slow part. */
function wordsOf(paragraph: string): string[] {
  if (paragraphWords.size > CACHE_SIZE) paragraphWords.clear();
  return remembered(paragraphWords, paragraph, () => cutIntoWords(paragraph));
}

/** The words in groups that are best kept on one line: each isolated value, and every other word by itself. */
function phrasesOf(words: string[]): string[][] {
  const phrases: string[][] = [];
  let open = 0;
  for (const word of words) {
    if (open > 0) phrases[phrases.length - 1].push(word);
    else phrases.push([word]);
    open = Math.max(0, open + openIsolates(word));
  }
  return phrases;
}

/** A soft hyphen shows where a line ends on it. */
const withHyphen = (line: string): string => line.trimEnd().replace(/\u00ad$/, '-');

/**
 * Breaks text into lines no wider than `width`: where Unicode allows, or anywhere in a word that is longer than a line.
 * Each line keeps its paragraph's direction for `fillLine`.
 */
export function wrap(context: SKRSContext2D, text: string, width: number): string[] {
  const fits = (line: string): boolean => context.measureText(withHyphen(line)).width <= width;
  const piecesOfWord = (word: string): string[] =>
    fits(word) ? [word] : segmentsOf(word, 'grapheme').map(({ segment }) => segment);
  const piecesOf = (words: string[]): string[] =>
    words.length > 1 && fits(words.join('')) ? [words.join('')] : words.flatMap(piecesOfWord);
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const piece of phrasesOf(wordsOf(paragraph)).flatMap(piecesOf)) {
      const last = lines.length - 1;
      if (lines[last] === '' || fits(lines[last] + piece)) lines[last] += piece;
      else lines.push(piece);
    }
    return keepDirection(lines).map(withHyphen);
  });
}

/** Kana and Han characters are twice as wide as letters. */
const lengthOf = (word: string): number => word.length + [...word].filter((one) => KANA_OR_HAN.test(one)).length;

/** True if no word of `text` would have to be broken. */
export function wordsFit(context: SKRSContext2D, text: string, width: number): boolean {
  return text
    .split('\n')
    .flatMap(wordsOf)
    .map(withHyphen)
    .every((word) => lengthOf(word) > LONGEST_WORD || context.measureText(word).width <= width);
}

/** Wraps into as few lines as fit, as even as they can be, so that no word is left alone on the last. */
export function balance(context: SKRSContext2D, text: string, measure: number): string[] {
  let lines = wrap(context, text, measure);
  for (let width = measure * 0.92; lines.length > 1 && width > measure * 0.5; width *= 0.92) {
    const tighter = wrap(context, text, width);
    if (tighter.length > lines.length || !wordsFit(context, text, width)) break;
    lines = tighter;
  }
  return lines;
}
