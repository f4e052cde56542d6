import { countOn, nameKey } from '../../dice/symbols.ts';
import { checkRange } from '../notation/range.ts';
import { mayExplode, type Pool, type Roll } from '../notation/syntax.ts';
import { everyCase } from '../odds/cases.ts';
import type { Facts } from '../results/facts.ts';
import { symbolsOn } from '../results/symbols.ts';
import { highest, lowest } from '../rollable.ts';
import { type Aim, type Condition, holds, subjectOf } from './condition.ts';

/** A roll with up to this many cases is enumerated. */
const FEW_CASES = 8000;

/** Every way in which a roll can fall; undefined if there are too many. */
export const everyFact = (roll: Roll): Facts[] | undefined =>
  roll.pools.some(mayExplode) ? undefined : everyCase(roll, { most: FEW_CASES })?.map(({ facts }) => facts);

type Bounded = Extract<Condition, { least: number }>['of'];

/** The most that the dice can add up to, if each adds this at most. */
const mostOf = ({ pools }: Roll, each: (pool: Pool) => number): number =>
  pools.reduce((all, pool) => all + (each(pool) > 0 && mayExplode(pool) ? Infinity : pool.count * each(pool)), 0);

/** Conservative bounds, for a roll with too many cases to enumerate. */
function boundsOf(roll: Roll, fact: Bounded): readonly [number, number] {
  if (fact === 'total') return checkRange(roll.text, roll.expression);
  if (fact === 'natural')
    return [
      0 - mostOf(roll, ({ die }) => Math.max(0, -lowest(die))),
      mostOf(roll, ({ die }) => Math.max(0, highest(die))),
    ];
  const values = new Set(roll.pools.flatMap(({ die }) => die.landings.map(({ value }) => value)));
  const dice = mostOf(roll, () => 1);
  return [0, fact === 'straight' ? Math.min(dice, values.size) : dice];
}

/** Why a roll cannot meet a condition, where its dice alone show it. */
function misfit(roll: Roll, { target, choices }: Aim, condition: Condition): string | undefined {
  const { of } = condition;
  const has = (symbol: string): boolean => symbolsOn(roll).some((one) => nameKey(one) === symbol);
  if ((of === 'success' || of === 'failure') && choices)
    return 'that word is about a target, and never means a choice; give the numbers that pick it';
  if ((of === 'success' || of === 'failure') && target === undefined)
    return `the roll has no target${has(of) ? `, and the symbol is counted as in "1 ${of}"` : ''}`;
  if (of === 'symbol' && !has(condition.symbol)) return `${roll.shown} has no such symbol`;
  if ((of !== 'critical' && of !== 'fumble') || roll.pools.some((pool) => pool[of].length > 0)) return undefined;
  if (choices) return `a die that picks a choice has no ${of}, and that word never means a choice`;
  if (target?.isUnder) return `a roll under a target has no ${of}, but "natural 1" matches a face`;
  return roll.pools.some(({ die }) => die.name === 'd20') ? undefined : `${roll.shown} has no d20`;
}

/** Returns a function that says why a condition can never hold for this roll, or gives undefined if it can. */
export function reachabilityCheck(roll: Roll, aim: Aim): (condition: Condition) => string | undefined {
  const all = everyFact(roll);
  const rangeOf = (fact: Bounded): readonly [number, number] => {
    const values = all?.map((facts) => facts[fact]);
    return values ? [Math.min(...values), Math.max(...values)] : boundsOf(roll, fact);
  };
  return (condition) => {
    const subject = subjectOf(condition);
    const cause = misfit(roll, aim, subject);
    // An unreachable target is allowed, since a hopeless roll may be intended.
    if (subject.of === 'success' || subject.of === 'failure' || subject.of === 'choice') return cause;
    const isMet = all?.some((facts) => holds(condition, facts, aim));
    if (isMet) return undefined;
    if (condition.of === 'not') {
      const [least, most] = 'least' in subject ? rangeOf(subject.of) : [];
      const covers = 'least' in subject && subject.least <= Number(least) && subject.most >= Number(most);
      return all || covers ? `${roll.shown} always meets what follows "not"` : undefined;
    }
    if (cause) return cause;
    if (subject.of === 'symbol') {
      const perDie = ({ die }: Pool): number =>
        Math.max(...die.types[0].sides.map((side) => countOn(side, subject.symbol)));
      return all || mostOf(roll, perDie) < subject.count ? `${roll.shown} never leaves so many` : undefined;
    }
    if (subject.of === 'full house')
      return all || mostOf(roll, () => 1) < 5
        ? `${roll.shown} never keeps three of one face and two of another`
        : undefined;
    if (!('least' in subject)) return all && `no way in which ${roll.shown} falls is a ${subject.of}`;
    const [least, most] = rangeOf(subject.of);
    const overlaps = Math.max(least, subject.least) <= Math.min(most, subject.most);
    if (overlaps && !all) return undefined;
    if (subject.of === 'alike') return `${roll.shown} keeps too few dice`;
    if (subject.of === 'straight') return `${roll.shown} makes a straight of ${most} at most`;
    return `${roll.shown} ${subject.of === 'total' ? 'makes' : 'shows'} ${least} to ${most}${overlaps ? ', with gaps' : ''}`;
  };
}
