import type { Counts } from '../../core/report.ts';
import { nameKey, symbolsOf } from '../../dice/symbols.ts';
import type { Roll } from '../notation/syntax.ts';
import { keptSides, type RolledDie } from './play-pool.ts';

/** What a roll's dice can count as, each once, as their author first spelled and listed them. */
export function symbolsOn({ pools }: Pick<Roll, 'pools'>): string[] {
  const all = pools
    .flatMap(({ die }) => die.types)
    .flatMap(({ symbols = [], sides }) => symbols.flatMap((label) => sides.filter(({ symbol }) => symbol === label)))
    .flatMap((side) => symbolsOf(side).map(({ symbol }) => symbol));
  const keys = all.map(nameKey);
  return all.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/** What is left of each symbol on the kept dice, by its `nameKey`. Pairs cancel in the order that they are listed. */
export function symbolsLeft(
  { cancel = [] }: Roll,
  dice: RolledDie[],
): { left: Map<string, number>; cancelled: number } {
  const left = new Map<string, number>();
  const add = (key: string, count: number) => left.set(key, (left.get(key) ?? 0) + count);
  for (const { symbol } of keptSides(dice).flatMap(symbolsOf)) add(nameKey(symbol), 1);
  let cancelled = 0;
  for (const pair of cancel) {
    const count = Math.min(...pair.map((key) => left.get(key) ?? 0));
    for (const key of pair) add(key, -count);
    cancelled += count;
  }
  return { left, cancelled };
}

/** For the report; empty if no die has any symbol. */
export function symbolCounts(roll: Roll, dice: RolledDie[]): Pick<Counts, 'symbols' | 'cancelled'> {
  const names = symbolsOn(roll);
  if (names.length === 0) return {};
  const { left, cancelled } = symbolsLeft(roll, dice);
  const counts = names.map((name) => [name, left.get(nameKey(name))]).filter(([, count]) => count);
  return { symbols: Object.fromEntries(counts), ...(cancelled > 0 && { cancelled }) };
}

/** These symbols, and all that can change what is left of them. All are `nameKey`s. */
export function withOpposites(roll: Roll, symbols: string[]): string[] {
  const pairs = (roll.cancel ?? []).filter((pair) => pair.some((key) => symbols.includes(key)));
  const all = [...new Set([...symbols, ...pairs.flat()])];
  return all.length === new Set(symbols).size ? all : withOpposites(roll, all);
}
