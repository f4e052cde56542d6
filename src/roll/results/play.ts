import { type Expression, type Pool, poolsOf, type Roll } from '../notation/syntax.ts';
import type { Landing } from '../rollable.ts';
import {
  applyUnary,
  type Fraction,
  fromDecimal,
  groupTotal,
  memberOf,
  numberOf,
  operate,
  whole,
} from './arithmetic.ts';
import { type Counted, dropAllBut, playPool, type RollContext, type RolledDie } from './play-pool.ts';
import { keptOf, totalScore } from './score.ts';

export interface Played {
  roll: Roll;
  /** Throw by throw, and left to right in each. */
  dice: RolledDie[];
  total: number;
  /** The values that each pool keeps. */
  counted: Map<Pool, Counted[]>;
  /** True if a reroll or an explosion was skipped because the table had no room for another die. */
  cutShort: boolean;
}

function evaluate(part: Expression, counted: Played['counted']): Fraction {
  const countedOf = (pool: Pool): Counted[] => counted.get(pool) ?? [];
  if (part.kind === 'number') return fromDecimal(part.value);
  if (part.kind === 'pool') return whole(totalScore(part, countedOf(part)));
  if (part.kind === 'operation') return operate(part, evaluate(part.left, counted), evaluate(part.right, counted));
  if (part.kind !== 'group') return applyUnary(part, evaluate(part.operand, counted));
  if (part.of === 'dice') {
    const all = part.members.flatMap(countedOf);
    return whole(totalScore(part, dropAllBut(keptOf(part.selections, all), all)));
  }
  const members = part.members.map((member) => memberOf(evaluate(member, counted)));
  const kept = keptOf(part.selections, members);
  const losers = part.members.filter((_, i) => !kept.includes(members[i]));
  dropAllBut([], losers.flatMap(poolsOf).flatMap(countedOf));
  return groupTotal(part, kept);
}

/** The total of a roll or of a part of it, given the values that its pools keep. Marks a group's losing dice as dropped. */
export const totalOf = (part: Expression, counted: Played['counted'] = new Map()): number =>
  numberOf(evaluate(part, counted));

/**
 * Plays a roll by its rules. `land` says how each die lands, in the order of `Played.dice`; `hasRoomFor` is asked once
 * for each die of a later throw.
 */
export function play(roll: Roll, land: (pool: Pool) => Landing, hasRoomFor: (pool: Pool) => boolean): Played {
  const dice: RolledDie[] = [];
  let throwIndex = 0;
  let chains = 0;
  let cutShort = false;
  const context: RollContext = {
    land(pool, chain) {
      dice.push({ pool, landing: land(pool), throw: throwIndex, fate: 'kept', chain });
      return dice[dice.length - 1];
    },
    makeRoom(pool) {
      const hasRoom = hasRoomFor(pool);
      cutShort ||= !hasRoom;
      return hasRoom;
    },
    newChain: () => chains++,
  };
  const firstChains = ({ count }: Pool): number[] => Array.from({ length: count }, context.newChain);
  const playing = new Map(roll.pools.map((pool) => [pool, playPool(pool, firstChains(pool), context)]));
  const kept = new Map<Pool, Counted[]>();
  for (; playing.size > 0; throwIndex++) {
    for (const [pool, throws] of playing) {
      const step = throws.next();
      if (!step.done) continue;
      kept.set(pool, step.value);
      playing.delete(pool);
    }
  }
  return { roll, dice, total: totalOf(roll.expression, kept), counted: kept, cutShort };
}
