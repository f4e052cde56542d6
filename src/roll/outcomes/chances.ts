import type { OutcomeReport } from '../../core/report.ts';
import type { Pool, Roll } from '../notation/syntax.ts';
import { oddsOf } from '../odds/odds.ts';
import { sampleRolls } from '../odds/sampling.ts';
import { type Facts, factsOf, factsOfTotal, mayBeExtreme } from '../results/facts.ts';
import { play } from '../results/play.ts';
import { isOfTotal } from './condition.ts';
import { outcomeOf, type Stakes, VERDICTS } from './outcome.ts';

export interface OutcomeChance extends OutcomeReport {
  probability: number;
}

/** One way in which a roll can fall. */
interface Case {
  facts: Facts;
  probability: number;
}

const MAX_CASES = 60_000;
/** A chain of rerolls or explosions is followed until it is this rare. */
const MIN_PROBABILITY = 1e-12;

/** Plays every sequence of faces in turn; undefined if there are too many. */
export function everyCase(roll: Roll, most = MAX_CASES): Case[] | undefined {
  if (roll.pools.reduce((ways, { die, count }) => ways * die.landings.length ** count, 1) > most) return undefined;
  const cases: Case[] = [];
  const faces: { face: number; of: number }[] = [];
  do {
    let thrown = 0;
    let probability = 1;
    const land = ({ die: { landings } }: Pool) => {
      faces[thrown] ??= { face: 0, of: landings.length };
      probability /= landings.length;
      return landings[faces[thrown++].face];
    };
    const played = play(roll, land, () => probability > MIN_PROBABILITY);
    if (cases.push({ facts: factsOf(played), probability }) > most) return undefined;
    while (faces.length > 0 && ++faces[faces.length - 1].face === faces[faces.length - 1].of) faces.pop();
  } while (faces.length > 0);
  return cases;
}

/** The ways in which a roll can fall, as far as its stakes tell them apart. `exact` is false if they are sampled. */
function casesOf(roll: Roll, { target, rules }: Stakes): { cases: Case[]; exact: boolean } {
  const asksForFaces =
    rules.some(({ condition }) => condition && !isOfTotal(condition)) ||
    (target !== undefined && roll.pools.some(mayBeExtreme));
  if (asksForFaces) {
    const cases = everyCase(roll);
    if (cases) return { cases, exact: true };
    const samples = sampleRolls(roll, factsOf);
    return { cases: samples.map((facts) => ({ facts, probability: 1 / samples.length })), exact: false };
  }
  const { probabilities, exact } = oddsOf(roll);
  return { cases: probabilities.map(({ total, probability }) => ({ facts: factsOfTotal(total), probability })), exact };
}

/** The chance of each outcome that can occur: the scene's own in their order, then the built-in ones. */
export function outcomeChances(roll: Roll, stakes: Stakes): { outcomes: OutcomeChance[]; outcomesExact: boolean } {
  const { cases, exact } = casesOf(roll, stakes);
  const byPlace = new Map<number, OutcomeChance>();
  for (const { facts, probability } of cases) {
    const outcome = outcomeOf(stakes, facts);
    if (!outcome) continue;
    const { kind, text, rule, choice } = outcome;
    const place = rule ?? stakes.rules.length + (choice ?? Object.keys(VERDICTS).indexOf(kind));
    byPlace.set(place, { kind, text, probability: probability + (byPlace.get(place)?.probability ?? 0) });
  }
  const outcomes = [...byPlace]
    .sort(([a], [b]) => a - b)
    .map(([, chance]) => ({ ...chance, probability: Number(chance.probability.toPrecision(10)) }));
  return { outcomes, outcomesExact: exact };
}
