import { remembered } from '../../core/memo.ts';
import { ALL_GRAMMARS, type Grammar } from './grammars.ts';
import type { Scanner } from './scanner.ts';

export const ADVANTAGE = /adv(antage)?|dis(advantage)?/y;
const LETTERS = /\p{L}+/uy;

const patterns = new Map<Grammar, { one: RegExp; every: RegExp }>();

function patternsOf(grammar: Grammar): { one: RegExp; every: RegExp } {
  return remembered(patterns, grammar, () => {
    const words = Object.keys(grammar.rules).sort((a, b) => b.length - a.length);
    // `k h` is `kh`, but not where `k hit` may be a rule and a comment.
    const spaced = grammar.wordsAfter ? words : words.map((word) => word.replace(/^([!kd])(?=[!hl])/, '$1\\s*'));
    // Foundry's `df` must not pass for our `d` and `f`.
    const lookalikes = ALL_GRAMMARS.flatMap(({ rules }) => Object.keys(rules)).filter(
      (word) => word.length === 2 && !words.includes(word) && [...word].every((letter) => words.includes(letter)),
    );
    const rule = `${lookalikes.map((word) => `(?!${word})`).join('')}(?:${spaced.join('|')})`;
    const rank = grammar.selectors ? '[hl]?' : '';
    const advantage = grammar.advantage === 'last' ? `${ADVANTAGE.source}|` : '';
    return { one: new RegExp(rule, 'y'), every: new RegExp(`${advantage}${rule}${rank}`, 'g') };
  });
}

/** Whether some letters are all rules, as `rkh` is and `damage` is not. */
export const areRules = (letters: string, grammar: Grammar): boolean =>
  letters.replace(patternsOf(grammar).every, '') === '';

/** Whether a word is next, whose first letters must not be taken for rules. */
export function isWordNext(scanner: Scanner, grammar: Grammar): boolean {
  const letters = scanner.peek(LETTERS);
  if (!letters) return false;
  if (grammar.advantage === 'last' && letters === scanner.peek(ADVANTAGE)) return false;
  // After a space, even `sad` or `ma` starts a comment, unless a number goes with it.
  const standsAlone = grammar.wordsAfter && scanner.isAfterSpace && !scanner.peek(/\p{L}+[\d<>=]/uy);
  return standsAlone || !areRules(letters, grammar);
}

export const takeRuleWord = (scanner: Scanner, grammar: Grammar): string | undefined =>
  scanner.take(patternsOf(grammar).one)?.replace(/\s/g, '');
