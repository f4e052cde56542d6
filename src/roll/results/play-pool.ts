import type { Side } from '../../dice/solid.ts';
import { type Pool, passesOf, type RulePass } from '../notation/syntax.ts';
import type { Landing } from '../rollable.ts';
import { clamped, keptOf, pickerOf, type Ranked } from './score.ts';

export interface RolledDie {
  pool: Pool;
  landing: Landing;
  /** Which throw brought the die in, from 0. */
  throw: number;
  /** `replaced` by a reroll, or `dropped` by a keep or drop rule, its pool's or a group's. */
  fate: 'kept' | 'replaced' | 'dropped';
  /** Dice that compound into one value share a number, as do a replaced die and the one that replaces it. */
  chain: number;
}

/** The side that a die shows; of a pair, that of the tens. */
export const sideShown = ({ pool, landing }: RolledDie): Side => pool.die.types[0].sides[landing.sides[0]];
export const keptSides = (dice: RolledDie[]): Side[] => dice.filter(({ fate }) => fate === 'kept').map(sideShown);

/** One value of a pool: a die, or several that compound. */
export interface Counted extends Ranked {
  chain: number;
  dice: RolledDie[];
}

/** What all the pools of a roll share. */
export interface RollContext {
  land(pool: Pool, chain: number): RolledDie;
  /** Makes room for a die of a later throw; false if there is none. */
  makeRoom(pool: Pool): boolean;
  newChain(): number;
}

/** How a die came to be thrown in this pass. */
interface Origin {
  chain: number;
  isReroll?: boolean;
  /** An explosion brought it, or the die that it replaces. */
  isExtra?: boolean;
}

type Standing = Counted & Origin;

function landed(pool: Pool, context: RollContext, { chain, isReroll, isExtra }: Origin): Standing {
  const die = context.land(pool, chain);
  return { value: die.landing.value, face: die.landing.value, chain, dice: [die], isReroll, isExtra };
}

/** Adds up the dice of each chain, in the order of the chains. */
function byChain(standing: Standing[], penetrates?: boolean): Counted[] {
  const counted: Counted[] = [];
  for (const { value, face, chain, dice, isExtra } of standing.sort((a, b) => a.chain - b.chain)) {
    const less = penetrates && isExtra ? 1 : 0;
    if (counted.at(-1)?.chain !== chain) counted.push({ value: 0, face: 0, chain, dice: [] });
    const last = counted[counted.length - 1];
    last.value += value - less;
    last.face += face - less;
    last.dice.push(...dice);
  }
  return counted;
}

/** Rerolls and explodes until no die asks for another. Yields before each throw. */
function* rethrow(
  pool: Pool,
  { reroll, explode }: RulePass,
  before: Counted[],
  context: RollContext,
): Generator<void, Counted[]> {
  let standing: Standing[] = before;
  let rerolls = reroll?.most ?? Infinity;
  let explosions = explode?.most ?? Infinity;
  for (let fresh = standing; ; ) {
    const [asksReroll, explodes] = [reroll, explode].map((rule) => rule && pickerOf(rule.on, standing));
    const next: Origin[] = [];
    for (const one of fresh) {
      if (rerolls > 0 && asksReroll?.(one) && !(one.isReroll && reroll?.once)) {
        if (!context.makeRoom(pool)) continue;
        rerolls--;
        one.dice[0].fate = 'replaced';
        next.push({ chain: one.chain, isReroll: true, isExtra: one.isExtra });
      } else if (explosions > 0 && explodes?.(one) && !(one.isExtra && explode?.once) && context.makeRoom(pool)) {
        explosions--;
        next.push({ chain: explode?.compound ? one.chain : context.newChain(), isExtra: true });
      }
    }
    if (next.length === 0) return byChain(standing, explode?.penetrates);
    yield;
    fresh = next.map((origin) => landed(pool, context, origin));
    standing = standing.filter(({ dice }) => dice[0].fate === 'kept').concat(fresh);
  }
}

/** Marks as dropped the dice of all that are not kept, and returns those that are. */
export function dropAllBut(kept: Counted[], all: Counted[]): Counted[] {
  if (kept.length === all.length) return kept;
  const isKept = new Set(kept);
  for (const one of all) if (!isKept.has(one)) for (const die of one.dice) die.fate = 'dropped';
  return kept;
}

/** Plays a pool's rules, one throw each time that it is resumed, and returns the values that it keeps. */
export function* playPool(pool: Pool, chains: number[], context: RollContext): Generator<void, Counted[]> {
  let counted: Counted[] = chains.map((chain) => landed(pool, context, { chain }));
  for (const pass of passesOf(pool)) {
    if (pass.reroll || pass.explode) counted = yield* rethrow(pool, pass, counted, context);
    for (const one of counted) one.value = clamped(pass, one.value);
    counted = dropAllBut(keptOf(pass.selections, counted), counted);
  }
  return counted;
}
