import { nameKey, symbolsOf } from '../../dice/symbols.ts';
import { mayDrop, mayExplode, mayReroll, type Pool, partsOf, type Roll } from '../notation/syntax.ts';
import { type Facts, factsOf, mayBeExtreme } from '../results/facts.ts';
import { play } from '../results/play.ts';
import { symbolsOn, withOpposites } from '../results/symbols.ts';
import type { Landing } from '../rollable.ts';
import { sampleRolls } from './sampling.ts';

/** One way in which a roll can fall. */
export interface Case {
  facts: Facts;
  probability: number;
}

/** If nobody asks about hands, such as doubles or straights, only sums, criticals and these symbols matter. */
export interface Question {
  /** By `nameKey`. */
  symbols: string[];
}

const MAX_CASES = 60_000;
/** The work that merging throws may take, in landings tried for each case allowed. */
const STEPS_PER_CASE = 30;
/** A chain of rerolls or explosions is followed until it is this rare. */
const MIN_PROBABILITY = 1e-12;

/** Plays every sequence of faces in turn. */
function inEveryOrder(roll: Roll, most: number): Case[] | undefined {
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

/** What a landing adds to each of the tallies that tell throws apart: a count of each face, or a sum and symbols. */
function talliesOf(roll: Roll, pool: Pool, { value, sides }: Landing, question?: Question): [string, number][] {
  const side = pool.die.types[0].sides[sides[0]];
  const symbols = symbolsOf(side).map(({ symbol }) => nameKey(symbol));
  const rules = [pool.success, pool.failure, pool.sets, pool.min, pool.max, ...pool.selections, ...pool.later];
  const isSummed = rules.every((rule) => rule === undefined) && !mayBeExtreme(pool);
  const isPooled = partsOf(roll.expression).some((part) => part.kind === 'group' && part.of === 'dice');
  const at = roll.pools.indexOf(pool);
  if (!question || !isSummed || isPooled) return [[JSON.stringify([at, value, side.symbol, symbols]), 1]];
  const asked = withOpposites(roll, question.symbols);
  return [
    [`sum ${at}`, value],
    ...symbols.flatMap((key): [string, number][] => (asked.includes(key) ? [[`of ${key}`, 1]] : [])),
  ];
}

/** The ways to choose so many of some kinds of things, in any order and with repeats. */
const multisets = (kinds: number, count: number): number =>
  Array.from({ length: kinds - 1 }).reduce((ways: number, _, at) => (ways * (count + at + 1)) / (at + 1), 1);

/** Adds the dice one at a time, merges the throws whose tallies are equal, and plays one of each. */
function merged(roll: Roll, most: number, question?: Question): Case[] | undefined {
  const names: string[] = [];
  // All the tallies of a throw are packed in one number, so that adding a die is one addition.
  const packed = ([name, amount]: [string, number]): bigint => {
    if (!names.includes(name)) names.push(name);
    return BigInt(amount) << BigInt(40 * names.indexOf(name));
  };
  let throws = new Map([[0n, { landings: [] as Landing[], probability: 1 }]]);
  let steps = 0;
  for (const pool of roll.pools) {
    const { landings } = pool.die;
    const keys = landings.map((one) =>
      talliesOf(roll, pool, one, question).reduce((sum, tally) => sum + packed(tally), 0n),
    );
    if (!question && throws.size * multisets(new Set(keys).size, pool.count) > most) return undefined;
    for (let die = 0; die < pool.count; die++) {
      const next: typeof throws = new Map();
      for (const [key, before] of throws) {
        const probability = before.probability / landings.length;
        for (const [at, landing] of landings.entries()) {
          const same = next.get(key + keys[at]);
          if (same) same.probability += probability;
          else next.set(key + keys[at], { landings: [...before.landings, landing], probability });
        }
        steps += landings.length;
        if (next.size > most || steps > STEPS_PER_CASE * most) return undefined;
      }
      throws = next;
    }
  }
  return [...throws.values()].map(({ landings, probability }) => {
    let thrown = 0;
    return {
      facts: factsOf(
        play(
          roll,
          () => landings[thrown++],
          () => true,
        ),
      ),
      probability,
    };
  });
}

/** Every way in which a roll can fall, as far as the `question` tells them apart; undefined if there are too many. */
export function everyCase(roll: Roll, most = MAX_CASES, question?: Question): Case[] | undefined {
  // Of dice that tie, the earlier is kept, and their symbols may differ.
  const orderMatters =
    roll.pools.some((pool) => mayExplode(pool) || mayReroll(pool)) || (mayDrop(roll) && symbolsOn(roll).length > 0);
  return orderMatters ? inEveryOrder(roll, most) : merged(roll, most, question);
}

/** Every case, or else random ones. */
export function casesOrSamples(roll: Roll, question?: Question): { cases: Case[]; exact: boolean } {
  const cases = everyCase(roll, MAX_CASES, question);
  if (cases) return { cases, exact: true };
  const samples = sampleRolls(roll, factsOf);
  return { cases: samples.map((facts) => ({ facts, probability: 1 / samples.length })), exact: false };
}
