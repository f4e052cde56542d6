const MARKS = { ltr: '\u200e', rtl: '\u200f' };
/** The characters that open an isolate, in the order of their codes, and the one that ends it. */
const ISOLATES = { ltr: '\u2066', rtl: '\u2067', auto: '\u2068', end: '\u2069' };

/** A letter or a direction mark. Digits and signs take their direction from what is around them. */
const STRONG = /[\p{L}\u200e\u200f\u061c]/u;
/** The right-to-left mark, and the blocks that Unicode keeps for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const opensIsolate = (character: string): boolean => character >= ISOLATES.ltr && character <= ISOLATES.auto;

/** True if a paragraph runs from right to left: by Unicode's rule, its first letter outside any isolate decides. */
export function isRightToLeft(text: string): boolean {
  let depth = 0;
  for (const character of text) {
    if (opensIsolate(character)) depth++;
    else if (character === ISOLATES.end) depth = Math.max(0, depth - 1);
    else if (depth === 0 && STRONG.test(character)) return RIGHT_TO_LEFT.test(character);
  }
  return false;
}

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** Wraps a value, such as "1d20 + 5", so that it keeps its own order in any sentence and does not set the sentence's direction. */
export const isolate = (text: string): string => `${ISOLATES.auto}${text}${ISOLATES.end}`;

export const withoutIsolates = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');

/** How many more isolates `text` opens than it closes. */
export const openIsolates = (text: string): number =>
  [...text].reduce((open, character) => open + Number(opensIsolate(character)) - Number(character === ISOLATES.end), 0);

/** The isolate that `text` starts with, without its ends. */
function firstIsolate(text: string): string {
  let end = 1;
  for (let depth = 1; end < text.length; end++) {
    depth += openIsolates(text[end]);
    if (depth === 0) break;
  }
  return text.slice(1, end);
}

/**
 * Makes each line of one paragraph fit to be drawn by itself. A line is marked with the paragraph's direction if its
 * own first letter says otherwise, and opens again the isolates that the line before left open.
 */
export function keepDirection(lines: string[]): string[] {
  const paragraph = lines.join('');
  if (!hasRightToLeft(paragraph)) return lines;
  const isRtl = isRightToLeft(paragraph);
  const decided = paragraph.replaceAll(ISOLATES.auto, (_, at: number) =>
    isRightToLeft(firstIsolate(paragraph.slice(at))) ? ISOLATES.rtl : ISOLATES.ltr,
  );
  const open: string[] = [];
  let start = 0;
  return lines.map(({ length }) => {
    const own = decided.slice(start, start + length);
    const line = open.join('') + own;
    start += length;
    for (const character of own) {
      if (opensIsolate(character)) open.push(character);
      else if (character === ISOLATES.end) open.pop();
    }
    if (isRightToLeft(line) === isRtl) return line;
    return (isRtl ? MARKS.rtl : MARKS.ltr) + line;
  });
}
