import { InputError } from '../../core/errors.ts';
import { BLANK, nameKey } from '../../dice/symbols.ts';
import { mayDrop, mayExplode, mayReroll, type Roll } from '../notation/syntax.ts';
import { longestRun } from '../results/facts.ts';
import { type RolledDie, sideShown } from '../results/play-pool.ts';
import type { HeldDice } from '../rollable.ts';
import type { Keep } from './round.ts';

type Face = number | string;

const refusal = (message: string): InputError => new InputError(message, 'keep');

/** Refuses to keep dice of any of the rolls that may come `before`, if one is not this roll or is not plain. */
export function checkKeep(roll: Roll, before: Roll[]): void {
  if (before.length === 0) throw refusal('The first round has no dice to keep. Leave keep out.');
  const other = before.find(({ shown }) => shown !== roll.shown);
  if (other) throw refusal(`keep throws ${other.shown} again, and this round rolls ${roll.shown}. Leave its roll out.`);
  if (mayDrop(roll) || roll.pools.some((pool) => mayExplode(pool) || mayReroll(pool)))
    throw refusal(`keep is for plain dice, and ${roll.shown} drops, rerolls or explodes. Use a roll such as 5d6.`);
}

/** The largest group of equal faces; of two as large, the higher. */
function largestGroup(faces: Face[]): Face[] {
  const groups = faces.filter((face) => face !== BLANK).map((face) => faces.filter((other) => other === face));
  return groups.sort((a, b) => b.length - a.length || Number(b[0]) - Number(a[0]) || 0)[0] ?? [];
}

/** What a player of Yahtzee keeps: a straight, or four of one; a full house; a set; both pairs; else what is nearest to one. */
function towardHand(faces: Face[]): Face[] {
  const group = largestGroup(faces);
  const second = largestGroup(faces.filter((face) => face !== group[0]));
  const run = longestRun(faces.filter((face) => typeof face === 'number'));
  if (run.length > group.length && run.length >= (group.length > 1 ? 4 : 3)) return run;
  return second.length > 1 ? [...group, ...second] : group;
}

const STRATEGIES = { best: largestGroup, hand: towardHand };

/** The dice that stay, or undefined if none does. A face that the dice do not show is refused, unless it `mayMiss`. */
export function heldIn(keep: Keep, dice: RolledDie[], mayMiss = false): HeldDice | undefined {
  const faces = dice.map((die) => nameKey(sideShown(die).symbol ?? '') || die.landing.value);
  const held: HeldDice = dice.map(() => undefined);
  for (const face of typeof keep === 'string' ? STRATEGIES[keep](faces) : keep) {
    const isIt = (at: number): boolean =>
      typeof face === 'number' ? dice[at].landing.value === face : faces[at] === nameKey(face);
    const die = faces.findIndex((_, at) => isIt(at) && !held[at]);
    if (die >= 0) held[die] = dice[die].landing;
    else if (!mayMiss) {
      const cause = `the round before shows ${faces.join(', ')}, so there is no ${faces.includes(face) ? 'further ' : ''}${face} to keep`;
      throw refusal(`keep: ${cause}. Keep faces that it shows, force them with its result, or write "best".`);
    }
  }
  return held.some(Boolean) ? held : undefined;
}
