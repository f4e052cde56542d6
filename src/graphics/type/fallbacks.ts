import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { remembered } from '../../core/memo.ts';
import { type Font, openFont, register } from './fonts.ts';

/** Opens as much of a bundled font as it takes to draw `characters`. It may have no families at all. */
export type Fallback = (characters: string[]) => Font;

interface Subset {
  name: string;
  /** The first and last code point of each range that it holds, or one alone. */
  ranges: number[][];
}

const subsets = new Map<string, Subset[]>();
const require = createRequire(import.meta.url);
const SANS_SERIFS = ['inter', 'caveat'];
const REGULAR = 400;

function openFiles(name: string, paths: string[]): Font {
  for (const path of paths) register(path, () => readFileSync(require.resolve(path)));
  return { name, families: paths, weight: REGULAR };
}

/** The files that a font is split into, by Unicode range. */
function subsetsOf(id: string): Subset[] {
  return remembered(subsets, id, () =>
    Object.entries<string>(require(`@fontsource-variable/${id}/unicode.json`)).map(([name, list]) => ({
      name: name.replace(/[[\]]/g, ''),
      ranges: list.split(',').map((range) => range.split('-').map((end) => Number.parseInt(end.replace('U+', ''), 16))),
    })),
  );
}

const subsetFile = (id: string, subset: string): string =>
  `@fontsource-variable/${id}/files/${id}-${subset}-wght-normal.woff2`;

/** A variable font, of which only the subsets that hold a wanted character are read. */
const subsetted =
  (id: string, only?: string): Fallback =>
  (characters) => {
    const codes = characters.map((character) => character.codePointAt(0) ?? 0);
    const wanted = subsetsOf(id).filter(
      ({ name, ranges }) =>
        name === (only ?? name) &&
        ranges.some(([low, high = low]) => codes.some((code) => code >= low && code <= high)),
    );
    const files = wanted.map(({ name }) => subsetFile(id, name));
    return openFiles(id, files);
  };

const whole =
  (id: string, file: string): Fallback =>
  () =>
    openFiles(id, [`@fontsource/${id}/files/${id}-${file}`]);

export const outlineEmoji = subsetted('noto-emoji');
// The canvas draws this font's subsets blank. Of its two whole files, the WOFF is the quicker to unpack.
export const colorEmoji = whole('noto-color-emoji', 'emoji-400-normal.woff');

/** Chinese, Japanese and Korean draw shared characters differently, so the text's kana or Hangul choose among them. */
function eastAsian(text: string): Fallback[] {
  const [chinese, japanese, korean] = ['sc', 'jp', 'kr'].map((region) => subsetted(`noto-sans-${region}`));
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return [japanese, chinese, korean];
  return /\p{sc=Hangul}/u.test(text) ? [korean, chinese, japanese] : [chinese, japanese, korean];
}

/** The fonts to try, in order, for the characters of `text` that `font` lacks. Each matches it as well as it can. */
export function fallbacksOf(font: Font, text: string, weight: number): Fallback[] {
  const isSans = SANS_SERIFS.includes(font.name);
  const scripts: [RegExp, Fallback][] = [
    [/\p{sc=Hebrew}/u, subsetted(isSans ? 'noto-sans-hebrew' : 'noto-serif-hebrew', 'hebrew')],
    [/\p{scx=Arabic}/u, subsetted(isSans ? 'noto-sans-arabic' : 'noto-naskh-arabic', 'arabic')],
    [/\p{scx=Devanagari}/u, subsetted('noto-sans-devanagari', 'devanagari')],
    [/\p{sc=Thai}/u, subsetted('noto-sans-thai', 'thai')],
  ];
  const serif: Fallback = () => openFont('noto-serif', weight, undefined, font.style);
  const symbols: Fallback[] = [
    whole('noto-sans-math', 'latin-400-normal.woff2'),
    whole('noto-sans-symbols-2', 'symbols-400-normal.woff2'),
    () => openFiles('noto-sans-symbols', [subsetFile('noto-sans-symbols', 'symbols')]),
  ];
  const used = scripts.flatMap(([letters, fallback]) => (letters.test(text) ? [fallback] : []));
  // The East Asian fonts have Greek, Cyrillic and signs too, but as wide as their own characters.
  return [...used, serif, ...symbols, ...eastAsian(text)];
}
