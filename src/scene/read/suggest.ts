import { distance } from 'fastest-levenshtein';

/** The name that a misspelt word most likely stands for, if any is near enough. */
export function nearest(written: string, names: readonly string[]): string | undefined {
  const word = written.toLowerCase().slice(0, 100);
  const [best] = names.map((name) => ({ name, edits: distance(word, name) })).sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.max(word.length > 3 ? 2 : 1, word.length / 3) ? best.name : undefined;
}
