import type { Grammar } from './grammars.ts';
import { ADVANTAGE } from './rule-words.ts';
import type { Scanner } from './scanner.ts';
import { type Expression, type Pool, partsOf, passesOf, type Selection } from './syntax.ts';

const keepFor = (word: string): Selection => ({
  action: 'keep',
  on: [{ which: word[0] === 'a' ? 'highest' : 'lowest', count: 1 }],
});

/** Takes dicereel's own `adv` or `dis`. It applies to the last d20 before it, and else to the last dice. */
export function takeAdvantage(scanner: Scanner, { advantage }: Grammar, pools: Pool[]): boolean {
  const start = scanner.next;
  const word = advantage === 'last' && scanner.take(ADVANTAGE);
  if (!word) return false;
  const pool = pools.findLast(({ die }) => die.name === 'd20') ?? pools.at(-1);
  if (!pool || pool.selections.length > 0 || pool.count > (pool.die.name === 'd20' ? 2 : 1)) {
    scanner.fail(start, `${word} follows a single die, as in 1d20+5 ${word}. For more dice, use kh or kl.`);
  }
  pool.count = 2;
  pool.selections.push(keepFor(word));
  return true;
}

/** Avrae takes the word out of the whole line before it reads any of it, even out of a comment. */
export const extractAdvantage = (scanner: Scanner, { advantage }: Grammar): string | undefined =>
  advantage === 'first' ? scanner.extract(/(?<!\S)(adv|dis)(?![^\s@])/) : undefined;

/** Applies an extracted word as Avrae does: only to a 1d20 that starts the roll, and before its other rules. */
export function applyAdvantage(word: string, expression: Expression): boolean {
  const pool = partsOf(expression).find(({ kind }) => kind === 'pool' || kind === 'number');
  if (pool?.kind !== 'pool' || pool.count !== 1 || pool.die.name !== 'd20') return false;
  const later = passesOf(pool)
    .map(({ reroll, explode, min, max, selections }) => ({ reroll, explode, min, max, selections }))
    .filter(
      ({ reroll, explode, min, max, selections }) => (reroll ?? explode ?? min ?? max ?? selections[0]) !== undefined,
    );
  const noRules = { reroll: undefined, explode: undefined, min: undefined, max: undefined };
  Object.assign(pool, noRules, { count: 2, selections: [keepFor(word)], later });
  return true;
}
