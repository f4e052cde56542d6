import { TARGET_PREFIX, type TargetNumber, targetAfter } from '../../core/target.ts';
import type { Grammar } from './grammars.ts';
import type { Scanner } from './scanner.ts';

const VERSUS = String.raw`(?:vs\.?|versus)\s*`;
const TARGET = new RegExp(String.raw`(?:${VERSUS}${TARGET_PREFIX}?|dc|[<>]=|[≤≥])(?=\s*-?\d)`, 'uy');

/** Where words after a roll are its comment, `vs Goblin 2` stays one: a target's word is short, or has no small letters. */
const isComment = ({ word = '' }: TargetNumber, { wordsAfter }: Grammar): boolean =>
  Boolean(wordsAfter) && word.length > 2 && /\p{Ll}/u.test(word);

/** Takes `vs 15`, `vs AC 15`, `dc15`, `>= 15` or `vs <=45`. */
export function takeTarget(scanner: Scanner, grammar: Grammar): TargetNumber | undefined {
  const before = scanner.end;
  const written = scanner.takeVerbatim(TARGET);
  if (!written) return undefined;
  const target = targetAfter(written.replace(new RegExp(`^${VERSUS}`, 'i'), ''), 0);
  if (isComment(target, grammar)) {
    scanner.end = before;
    return undefined;
  }
  // `dc15` is notation, and is shown in the scene's language.
  const { word, ...unnamed } = target;
  return { ...(/^dc/i.test(written) ? unnamed : target), value: scanner.takeValue() as number };
}
