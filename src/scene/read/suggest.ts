import { distance } from 'fastest-levenshtein';

const letters = (word: string): string => [...word].sort().join('');

/** The name that a misspelt word most likely stands for, if any is near enough. */
export function nearest(written: string, names: readonly string[]): string | undefined {
  const word = written.toLowerCase().slice(0, 100);
  // Letters typed in the wrong order count as one typo, not two.
  const typos = (name: string): number => Math.min(distance(word, name), letters(word) === letters(name) ? 1 : 100);
  const [best] = [...names].sort((a, b) => typos(a) - typos(b));
  return best && typos(best) <= Math.max(word.length > 3 ? 2 : 1, word.length / 3) ? best : undefined;
}

/** The remedy for a name that is not one of `names`. */
export function suggest(written: string, names: readonly string[]): string {
  const guess = nearest(written, names);
  return guess ? `Did you mean "${guess}"?` : `Use one of ${names.join(', ')}.`;
}
