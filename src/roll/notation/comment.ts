import type { Grammar } from './grammars.ts';
import { oneLine } from './reading.ts';
import type { Scanner } from './scanner.ts';
import type { Roll } from './syntax.ts';

/** A comment without `#` cannot start with a character that could continue the roll. */
const COMMENT_START = /[^\d+\-*/%^()[\]{}<>=,@!&$?]/y;
/** Words that were probably meant as notation: a rule, a target, more dice, a modifier or a forced value. */
const LOOKS_LIKE_NOTATION =
  /^(advantage|disadvantage|[kd][hl]|k)(?!\p{L})|^vs\.?\s*([<>]|\p{L}+[\s<>=]*\d+$)|\b(adv|dis)\b|\b\d*d\d|[+@]\s*\d/iu;

/** Takes the comment that ends a roll, and warns of words that were probably not meant as one. */
export function takeComment(scanner: Scanner, { wordsAfter, name }: Grammar): Pick<Roll, 'comment' | 'warnings'> {
  const marked = scanner.takeVerbatim(wordsAfter ? /[#\\].*/sy : /#.*/sy);
  if (marked) return { comment: marked.slice(1).trim(), warnings: [] };
  const isRule = scanner.peek(/[a-z]{1,3}[<>=]*\d/y) && !scanner.peek(/vs|dc/y);
  if (!wordsAfter || !scanner.isAfterSpace || isRule || !scanner.peek(COMMENT_START)) return { warnings: [] };
  const comment = oneLine(scanner.takeVerbatim(/.*/sy) ?? '');
  const warning = `"${comment}" is a comment in ${name}, and changes nothing. If that is meant, put # before it.`;
  return { comment, warnings: LOOKS_LIKE_NOTATION.test(comment) ? [warning] : [] };
}
