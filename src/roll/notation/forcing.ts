import { HAKO_FACES } from '../../dice/hako.ts';
import { refuseVariable } from './refusals.ts';
import type { Scanner } from './scanner.ts';
import { type Forcing, mayExplode, mayReroll, type Pool, type Roll } from './syntax.ts';

/** The pattern of a face's name. After dice with symbols any word matches, so that a typo's error lists the names. */
function faceName(pools: Pool[]): string {
  const symbols = pools.flatMap(({ die }) => die.types[0].symbols ?? []).filter((name) => !/^-?\d+$/.test(name));
  if (symbols.length === 0) return `(${HAKO_FACES.join('|')})\\b`;
  const escaped = symbols.map((name) => name.toLowerCase().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const longestFirst = escaped.sort((a, b) => b.length - a.length).join('|');
  return `((${longestFirst})(?!\\w)|(?!d\\d)[a-z_]\\w*)`;
}

/** Takes `@` and its values, which force the pools since the last `@`; undefined if no `@` is next. */
export function takeForcing(
  scanner: Scanner,
  soFar: Pick<Roll, 'pools' | 'forcings'>,
  isInGroup: boolean,
): Forcing | undefined {
  const name = faceName(soFar.pools);
  if (!scanner.peek(new RegExp(`@${name}`, 'y'))) refuseVariable(scanner);
  const start = scanner.next;
  if (!scanner.take(/@/y)) return undefined;
  const pools = soFar.pools.slice(soFar.forcings.flatMap((forcing) => forcing.pools).length);
  if (pools.length === 0) scanner.fail(start, '@ forces the dice before it, and none is left to force.');
  const dice = pools.reduce((sum, pool) => sum + (mayExplode(pool) || mayReroll(pool) ? Infinity : pool.count), 0);
  const nextValue = new RegExp(`,\\s*(-?\\d+(?!\\d|\\s*[d{])|${name})`, 'y');
  const values: Forcing['values'] = [];
  do {
    const at = scanner.next;
    const value = scanner.take(new RegExp(name, 'y')) ?? scanner.takeValue() ?? scanner.expected('a value to force');
    values.push({ value, span: { start: at, end: scanner.end } });
    // In a group, a comma starts the next member, unless a value follows that the dice could use.
    if (isInGroup && (values.length >= dice || !scanner.peek(nextValue))) break;
  } while (scanner.take(/,/y));
  return { pools, values };
}
