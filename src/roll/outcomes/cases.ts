import type { Pool, Roll } from '../notation/syntax.ts';
import { oddsOf } from '../odds/odds.ts';
import { sampleRolls } from '../odds/sampling.ts';
import { type Facts, factsOf, factsOfTotal, mayBeExtreme } from '../results/facts.ts';
import { type Played, play } from '../results/play.ts';
import type { RolledDie } from '../results/play-pool.ts';
import type { HeldDice } from '../rollable.ts';
import type { Choices } from './choices.ts';
import { type Condition, isOfTotal, subjectOf } from './condition.ts';
import type { Stakes } from './outcome.ts';

/** One way in which a roll can fall. */
export interface Case {
  facts: Facts;
  probability: number;
  /** Given if faces were asked for. */
  dice?: RolledDie[];
}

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
  /** The most samples, if the cases are too many to play. */
  samples?: number;
}

const MAX_CASES = 60_000;
/** A chain of rerolls or explosions is followed until it is this rare. */
const MIN_PROBABILITY = 1e-12;

/** Plays every sequence of faces in turn; undefined if there are too many. */
export function everyCase(roll: Roll, most = MAX_CASES, held: HeldDice = []): Case[] | undefined {
  const sidesOfEach = roll.pools.flatMap(({ die, count }) => Array<number>(count).fill(die.landings.length));
  if (sidesOfEach.reduce((ways, sides, die) => (held[die] ? ways : ways * sides), 1) > most) return undefined;
  const cases: Case[] = [];
  const faces: { face: number; of: number }[] = [];
  do {
    let thrown = 0;
    let probability = 1;
    const land = ({ die }: Pool) => {
      const lying = held[thrown];
      const landings = lying ? [lying] : die.landings;
      faces[thrown] ??= { face: 0, of: landings.length };
      probability /= landings.length;
      return landings[faces[thrown++].face];
    };
    const played = play(roll, land, () => probability > MIN_PROBABILITY);
    if (cases.push({ facts: factsOf(played), probability, dice: played.dice }) > most) return undefined;
    while (faces.length > 0 && ++faces[faces.length - 1].face === faces[faces.length - 1].of) faces.pop();
  } while (faces.length > 0);
  return cases;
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
  const { needsDice, held, samples } = asked;
  const conditions = [...rules.flatMap(({ condition }) => condition ?? []), ...(asked.conditions ?? [])];
  const keeps = needsDice || held !== undefined;
  if (choices?.sides === roll.pools[0]?.die.landings.length && choices && !keeps)
    return { cases: casesOfList(choices, conditions), exact: true };
  if (keeps || !conditions.every(isOfTotal) || (target !== undefined && roll.pools.some(mayBeExtreme))) {
    const cases = everyCase(roll, MAX_CASES, held);
    if (cases) return { cases, exact: true };
    const read = (played: Played) => ({ facts: factsOf(played), dice: keeps ? played.dice : undefined });
    const sampled = sampleRolls(roll, read, samples, held);
    return { cases: sampled.map((one) => ({ ...one, probability: 1 / sampled.length })), exact: false };
  }
  const { probabilities, exact } = oddsOf({ ...roll, forcings: [] });
  return { cases: probabilities.map(({ total, probability }) => ({ facts: factsOfTotal(total), probability })), exact };
}
