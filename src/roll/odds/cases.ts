import { nameKey, symbolsOf } from '../../dice/symbols.ts';
import { mayDrop, mayExplode, mayReroll, type Pool, partsOf, type Roll } from '../notation/syntax.ts';
import { type Facts, factsOf, mayBeExtreme } from '../results/facts.ts';
import { play } from '../results/play.ts';
import type { RolledDie } from '../results/play-pool.ts';
import { symbolsOn, withOpposites } from '../results/symbols.ts';
import type { HeldDice, Landing } from '../rollable.ts';

/** One way in which a roll can fall. */
export interface Case {
  facts: Facts;
  probability: number;
  /** Given if faces were asked for. */
  dice?: RolledDie[];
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
function inEveryOrder(roll: Roll, most: number, held: HeldDice): Case[] | undefined {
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
function merged(roll: Roll, most: number, held: HeldDice, question?: Question): Case[] | undefined {
  const names: string[] = [];
  // All the tallies of a throw are packed in one number, so that adding a die is one addition.
  const packed = (sum: bigint, [name, amount]: [string, number]): bigint => {
    if (!names.includes(name)) names.push(name);
    return sum + (BigInt(amount) << BigInt(40 * names.indexOf(name)));
  };
  let throws = new Map([[0n, { landings: [] as Landing[], probability: 1 }]]);
  let steps = 0;
  const unsorted = [...held];
  for (const pool of roll.pools) {
    const lying = unsorted.splice(0, pool.count);
    const ways = pool.die.landings.map((landing) => ({
      landing,
      adds: talliesOf(roll, pool, landing, question).reduce(packed, 0n),
    }));
    const kinds = new Set(ways.map(({ adds }) => adds)).size;
    if (!question && throws.size * multisets(kinds, pool.count - lying.filter(Boolean).length) > most) return undefined;
    for (let die = 0; die < pool.count; die++) {
      const open = ways.filter(({ landing }) => !lying[die] || landing.sides.join() === lying[die]?.sides.join());
      const next: typeof throws = new Map();
      for (const [key, before] of throws) {
        const probability = before.probability / open.length;
        for (const { landing, adds } of open) {
          const same = next.get(key + adds);
          if (same) same.probability += probability;
          else next.set(key + adds, { landings: [...before.landings, landing], probability });
        }
        steps += open.length;
        if (next.size > most || steps > STEPS_PER_CASE * most) return undefined;
      }
      throws = next;
    }
  }
  return [...throws.values()].map(({ landings, probability }) => {
    const land = (): Landing => landings.shift() as Landing;
    const played = play(roll, land, () => false);
    return { facts: factsOf(played), probability, dice: played.dice };
  });
}

interface CaseOptions {
  most?: number;
  held?: HeldDice;
  question?: Question;
}

/** Every way in which a roll can fall, as far as the `question` tells them apart; undefined if there are too many. */
export function everyCase(roll: Roll, { most = MAX_CASES, held = [], question }: CaseOptions): Case[] | undefined {
  // Of dice that tie, the earlier is kept, and their symbols may differ.
  const orderMatters =
    roll.pools.some((pool) => mayExplode(pool) || mayReroll(pool)) || (mayDrop(roll) && symbolsOn(roll).length > 0);
  return orderMatters ? inEveryOrder(roll, most, held) : merged(roll, most, held, question);
}
