import type { Action } from '../../throw/action.ts';
import { fillIn, maskResults, UNKNOWN, wordsFor } from '../../throw/rounds/words.ts';

/** What a prop's text reads in each drawing; undefined if it has no placeholder to fill in. */
export function writingOf(text: string | undefined, action: Action): string[] | undefined {
  if (!text?.includes('{') || action.dice.length === 0) return undefined;
  const texts = action.drawings.map(({ time }) => {
    // A loop ends as it starts.
    const result = action.restingResults.find(({ until }) => time <= until) ?? action.restingResults[0];
    const words = wordsFor(action, result);
    const isRevealed = time >= result.restTime - 1e-6 && time <= result.until;
    // With seats, {roll} says who won.
    return fillIn(text, isRevealed ? words : maskResults(action.seating ? { ...words, roll: UNKNOWN } : words));
  });
  return texts.some((one) => one !== text) ? texts : undefined;
}
