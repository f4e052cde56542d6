import { highest, lowest } from '../rollable.ts';
import type { Grammar } from './grammars.ts';
import { alwaysSucceeds, checkRange, countedValues, finalFaces } from './range.ts';
import { rollError } from './scanner.ts';
import {
  explodes,
  type Group,
  isRank,
  matches,
  mayExplode,
  type Pool,
  partsOf,
  passesOf,
  type Roll,
  type RulePass,
} from './syntax.ts';
import { comparisonRemedy, everyDieSucceeds } from './warnings.ts';

const MAX_DICE = 10_000;

/** Finds a keep or drop rule that asks for more than the `count` that there are. */
function selectionFault(passes: RulePass[], count: number, noun: string, mayGrow = false): string | undefined {
  let left = count;
  for (const { explode, selections } of passes) {
    mayGrow ||= explode !== undefined && !explode.compound;
    for (const { action, on } of selections) {
      const some = on.reduce((most, one) => (isRank(one) ? Math.max(most, one.count) : most), 0);
      if (action === 'drop' && some >= left) return `This drops ${some} of ${left}, which leaves no ${noun}.`;
      if (action === 'keep' && some > left && !mayGrow) return `This keeps ${some} of only ${left}. Roll more dice.`;
      if (on.length === 1 && some > 0) left = action === 'drop' ? left - some : Math.min(left, some);
    }
  }
  return undefined;
}

function poolFault(pool: Pool, { dialect }: Grammar): string | undefined {
  const { die, count, explode, success } = pool;
  if (!explode?.once && explode?.most === undefined && finalFaces(pool).every((face) => explodes(pool, face))) {
    return 'Every face would be rerolled or explode, so the roll would never end.';
  }
  if (success && !explode?.compound && !countedValues(pool).some((value) => matches(success, value))) {
    return `No die can succeed: a ${die.name} shows ${lowest(die)} to ${highest(die)}. ${comparisonRemedy(pool)}`;
  }
  // A dialect's tool does count them, and so does a roll that says `cs`. Those only warn.
  if (!dialect && pool.hasBareComparison && alwaysSucceeds(pool)) return everyDieSucceeds(pool);
  return selectionFault(passesOf(pool), count, 'dice');
}

function groupFault(group: Group): string | undefined {
  if (group.of === 'totals') return selectionFault([group], group.members.length, 'rolls');
  const dice = group.members.reduce((sum, { count }) => sum + count, 0);
  return selectionFault([group], dice, 'dice', group.members.some(mayExplode));
}

/** Refuses a roll that parses but cannot be rolled. */
export function checkRoll({ text, pools, expression }: Roll, grammar: Grammar): void {
  if (pools.length === 0) {
    throw rollError(text, { start: 0, end: text.length }, 'This roll has no dice. Add some, as in 1d20+5.');
  }
  let dice = 0;
  for (const pool of pools) {
    dice += pool.count;
    const fault =
      dice > MAX_DICE ? `A roll may have ${MAX_DICE} dice at most, and a film 100.` : poolFault(pool, grammar);
    if (fault) throw rollError(text, pool.span, fault);
  }
  for (const group of partsOf(expression).filter((part) => part.kind === 'group')) {
    const fault = groupFault(group);
    if (fault) throw rollError(text, group.span, fault);
  }
  checkRange(text, expression);
}
