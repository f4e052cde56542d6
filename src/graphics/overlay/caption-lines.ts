import { symbolsOf } from '../../dice/symbols.ts';
import { isUnscored } from '../../roll/parts.ts';
import type { RestingResult } from '../../throw/action.ts';
import { symbolPhrases } from '../../throw/rounds/tally.ts';
import { type Words, wordsFor } from '../../throw/rounds/words.ts';
import type { Emblem } from '../faces/emblem.ts';
import { filled } from '../filled.ts';
import type { OverlayTimeline } from './timeline.ts';

export interface CaptionLine {
  text: string;
  /** A `figure` is a total by itself, set large between two rules; a `label` is a small line above or below one. */
  role: 'body' | 'figure' | 'label';
  /** Drawn in place of the text: the count of each symbol, with its icon if it has one. */
  symbols?: { text: string; icon?: Emblem }[];
}

/** The default caption leaves out a long text, and one with letters that a font may lack. */
const isPlain = (text: string, longest: number): boolean =>
  text.length <= longest && /^[ -~\u00a0·À-ž−«»（）Ѐ-ӿ\p{scx=Hira}\p{scx=Kana}\p{sc=Han}]+$/u.test(text);

function defaultTemplate(words: Words, { round, counts }: RestingResult, hasSymbols: boolean): string {
  const heading = isPlain(words.roll, 28) ? '{roll}\n' : '';
  if (hasSymbols && round && isUnscored(round.roll)) return `${heading}{symbols}`;
  const hasParts = Object.keys(counts?.parts ?? {}).length > 1 && isPlain(words.parts, 64);
  return `${hasParts ? '{parts}\n' : heading}{total}${hasSymbols ? '\n{symbols}' : ''}`;
}

/** The lines of one result's caption, with their placeholders filled in. */
export function captionLines(
  template: string | undefined,
  result: RestingResult,
  { action, icons }: OverlayTimeline,
): CaptionLine[] {
  const words = wordsFor(action, result);
  // A symbol with no picture is preceded by the sign that is engraved for it.
  const symbols = symbolPhrases(result.counts, action.language).map(({ symbol, text }) => {
    const { art = '' } =
      action.dice.flatMap(({ type }) => type.sides.flatMap(symbolsOf)).find((sign) => sign.symbol === symbol) ?? {};
    const isSign = /^[^\p{L}\p{N}]+$/u.test(art) && art !== symbol;
    return { text: isSign ? `${art}\u00a0${text}` : text, icon: icons?.get(symbol) };
  });
  const lines = (template ?? defaultTemplate(words, result, symbols.length > 0)).trim().split(/\r?\n/);
  const bare = lines.map((line) => line.trim().toLowerCase());
  const hasMainLine = template === undefined || bare.includes('{total}');
  return lines.map((line, i) => {
    const text = filled(line, words);
    if (bare[i] === '{symbols}' && symbols.length > 0) return { role: 'body', text, symbols };
    return { role: bare[i] === '{total}' ? 'figure' : hasMainLine ? 'label' : 'body', text };
  });
}
