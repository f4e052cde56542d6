import { remembered } from '../../core/memo.ts';
import { setText, type TextBlock, type TextBounds, type TextContent, type TextStyle, widthsOf } from './text.ts';

/** More texts than this are measured together, which is far quicker, but an error then names the first one's key. */
const MOST_APART = 20;
const CACHE_SIZE = 200;
const measured = new Map<string, number[]>();

/** The width of each text on one line, in ems. */
export function emsOf(contents: TextContent[], style: TextStyle): number[] {
  if (measured.size > CACHE_SIZE) measured.clear();
  const { font, weight, isItalic, isJapanese } = style;
  const key = JSON.stringify([font, weight, isItalic, isJapanese, contents.map(({ text }) => text)]);
  const groups = contents.length > MOST_APART ? [contents] : contents.map((content) => [content]);
  return remembered(measured, key, () => groups.flatMap((group) => widthsOf(group, style)));
}

/** As `setText`, but a text that does not fit in the smallest type is cut short, and ends in an ellipsis. */
export function setClipped(
  content: TextContent,
  style: TextStyle,
  bounds: TextBounds,
): TextBlock & { isWhole: boolean } {
  const whole = setText(content, style, bounds);
  if (whole.fits) return { ...whole, isWhole: true };
  const letters = [...new Intl.Segmenter().segment(content.text)].map(({ segment }) => segment);
  const cut = (length: number): TextBlock => {
    const text = `${letters.slice(0, length).join('').trimEnd()}…`;
    return setText({ ...content, text }, { ...style, size: whole.size }, bounds);
  };
  let [fitting, tooLong] = [0, letters.length];
  while (tooLong - fitting > 1) {
    const middle = (fitting + tooLong) >> 1;
    if (cut(middle).fits) fitting = middle;
    else tooLong = middle;
  }
  return { ...cut(fitting), isWhole: false };
}
