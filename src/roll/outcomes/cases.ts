import type { Roll } from '../notation/syntax.ts';
import { type Case, everyCase } from '../odds/cases.ts';
import { oddsOf } from '../odds/odds.ts';
import { sampleRolls } from '../odds/sampling.ts';
import { factsOf, factsOfTotal, mayBeExtreme } from '../results/facts.ts';
import type { Played } from '../results/play.ts';
import type { HeldDice } from '../rollable.ts';
import type { Choices } from './choices.ts';
import { type Condition, isOfTotal, questionOf, subjectOf } from './condition.ts';
import type { Stakes } from './outcome.ts';

/** `exact` is false if they are sampled. */
export interface Cases {
  cases: Case[];
  exact: boolean;
}

/** What else is asked of a roll, besides its own stakes. */
interface Asked {
  conditions?: Condition[];
  /** Whether a later round keeps some of its dice. */
  needsDice?: boolean;
  held?: HeldDice;
  /** The most cases to play, and the most samples to take in place of more. */
  most?: number;
  samples?: number;
}

/** One case for each entry, or for each of its numbers if a condition tells those apart. */
function casesOfList({ numbers, lastNumber }: Choices, conditions: Condition[]): Case[] {
  const spans = conditions.every((condition) => subjectOf(condition).of === 'choice')
    ? numbers.flatMap((span) => span ?? [])
    : Array.from({ length: lastNumber }, (_, at) => ({ first: at + 1, last: at + 1 }));
  return spans.map(({ first, last }) => ({ facts: factsOfTotal(last), probability: (last - first + 1) / lastNumber }));
}

/** The ways in which a roll can fall, as far as its stakes and what else is `asked` tell them apart. */
export function casesOf(roll: Roll, { target, choices, rules }: Stakes, asked: Asked = {}): Cases {
  const { needsDice, held, most, samples } = asked;
  const conditions = [...rules.flatMap(({ condition }) => condition ?? []), ...(asked.conditions ?? [])];
  const keeps = needsDice || held !== undefined;
  if (choices?.sides === roll.pools[0]?.die.landings.length && choices && !keeps)
    return { cases: casesOfList(choices, conditions), exact: true };
  if (keeps || !conditions.every(isOfTotal) || (target !== undefined && roll.pools.some(mayBeExtreme))) {
    const cases = everyCase(roll, { held, most, question: keeps ? undefined : questionOf(conditions) });
    if (cases) return { cases, exact: true };
    const read = (played: Played) => ({ facts: factsOf(played), dice: keeps ? played.dice : undefined });
    const sampled = sampleRolls(roll, read, samples, held);
    return { cases: sampled.map((one) => ({ ...one, probability: 1 / sampled.length })), exact: false };
  }
  const { probabilities, exact } = oddsOf({ ...roll, forcings: [] });
  return { cases: probabilities.map(({ total, probability }) => ({ facts: factsOfTotal(total), probability })), exact };
}
