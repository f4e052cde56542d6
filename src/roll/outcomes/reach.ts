import { checkRange } from '../notation/range.ts';
import { mayExplode, type Roll } from '../notation/syntax.ts';
import { highest, lowest } from '../rollable.ts';
import { everyCase } from './chances.ts';
import { type Aim, type Condition, type Facts, holds } from './condition.ts';

/** A roll with up to this many cases is enumerated. */
const FEW_CASES = 8000;

/** Every way in which a roll can fall; undefined if there are too many. */
export const everyFact = (roll: Roll): Facts[] | undefined =>
  roll.pools.some(mayExplode) ? undefined : everyCase(roll, FEW_CASES)?.map(({ facts }) => facts);

type Bounded = Exclude<keyof Facts, 'hasOneD20'>;

/** Conservative bounds, for a roll with too many cases to enumerate. */
function boundsOf(roll: Roll, fact: Bounded): readonly [number, number] {
  if (fact === 'total') return checkRange(roll.text, roll.expression);
  const sum = (each: (pool: Roll['pools'][number]) => number): number =>
    roll.pools.reduce((all, pool) => all + pool.count * each(pool), 0);
  const least = fact === 'alike' ? 1 : sum(({ die }) => Math.min(0, lowest(die)));
  if (roll.pools.some(mayExplode)) return [least, Infinity];
  return [least, sum(({ die }) => (fact === 'alike' ? 1 : Math.max(0, highest(die))))];
}

/** Returns a function that says why a condition can never hold for this roll, or gives undefined if it can. */
export function reachabilityCheck(roll: Roll, { target }: Aim): (condition: Condition) => string | undefined {
  const all = everyFact(roll);
  const rangeOf = (fact: Bounded): readonly [number, number] => {
    const values = all?.map((facts) => facts[fact]);
    return values ? [Math.min(...values), Math.max(...values)] : boundsOf(roll, fact);
  };
  return (condition) => {
    if (condition.of === 'choice') return undefined;
    // An unreachable target is allowed, since a hopeless roll may be intended.
    if (!('least' in condition)) return target === undefined ? 'the roll has no target' : undefined;
    const [least, most] = rangeOf(condition.of);
    const overlaps = Math.max(least, condition.least) <= Math.min(most, condition.most);
    if (overlaps && (all?.some((facts) => holds(condition, facts)) ?? true)) return undefined;
    if (condition.of === 'alike') return `${roll.shown} keeps too few dice`;
    const gaps = overlaps ? ', with gaps' : '';
    return `${roll.shown} ${condition.of === 'total' ? 'makes' : 'shows'} ${least} to ${most}${gaps}`;
  };
}
