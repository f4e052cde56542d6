import { takeAdvantage } from './advantage.ts';
import type { Grammar } from './grammars.ts';
import type { Scanner } from './scanner.ts';
import type { Pool } from './syntax.ts';

/** A comment without `#` cannot start with a character that could continue the roll. */
const COMMENT_START = /[^\d+\-*/%^()[\]{}<>=,@!&$?]/y;

/** Takes the comment that ends a roll, and any `adv` or `dis` among its words. */
export function takeComment(scanner: Scanner, grammar: Grammar, pools: Pool[]): string | undefined {
  const marked = scanner.takeVerbatim(grammar.wordsAfter ? /[#\\].*/sy : /#.*/sy);
  if (marked) return marked.slice(1).trim();
  const isRule = scanner.peek(/[a-z]{1,3}[<>=]*\d/y) && !scanner.peek(/vs|dc/y);
  if (!grammar.wordsAfter || !scanner.isAfterSpace || isRule || !scanner.peek(COMMENT_START)) return undefined;
  // Avrae finds `adv` anywhere among the words.
  const before = grammar.advantage && scanner.takeVerbatim(/.*?\s(?=(adv|dis)(\s|$))/sy);
  if (before) takeAdvantage(scanner, grammar, pools);
  return `${before ?? ''}${scanner.takeVerbatim(/.*/sy)}`.trim();
}
