import { InputError } from '../../core/errors.ts';
import { pick, stream } from '../../core/random.ts';
import type { Counts } from '../../core/report.ts';
import { HAKO_FACES } from '../../dice/hako.ts';
import type { DieType } from '../../dice/solid.ts';
import { isCalled } from '../../dice/symbols.ts';
import { rollError } from '../notation/scanner.ts';
import { type Forcing, mayExplode, mayReroll, type Pool, type Roll } from '../notation/syntax.ts';
import { sumsByLabel } from '../parts.ts';
import { describeValues, type Landing } from '../rollable.ts';
import { type Played, play, totalOf } from './play.ts';
import { splitTotal } from './split-total.ts';
import { standInLanding } from './stand-in.ts';
import { symbolCounts } from './symbols.ts';

export const MAX_ON_TABLE = 100;

interface ResolveOptions {
  seed: string;
  result?: (number | string)[];
  total?: number;
  /** `result` may hold more values than this roll needs, for a roll that follows. */
  mayLeaveSome?: boolean;
  /** For each die of the first throw, how it lies if it is not thrown. `result` is for the others. */
  held?: (Landing | undefined)[];
  /** Whether these solids fit on the table. Asked only for the dice of later throws. */
  fits?: (types: DieType[]) => boolean;
  /** Replaces the random draw for a die that is not forced. */
  unforced?: (pool: Pool) => Landing;
  /** Passes over the seed and the roll's `@` values, for a picture that must tell nothing of them. */
  isStandIn?: boolean;
}

export interface Results extends Played {
  forced: boolean;
  /** For the report, if the roll has symbols or labelled dice. */
  counts: Counts;
}

type ForcedValue = Forcing['values'][number];
type Held = Map<Pool, (Landing | undefined)[]>;

function refusal(roll: Roll, { span }: ForcedValue, message: string): InputError {
  return span ? rollError(roll.text, span, message) : new InputError(`result: ${message}`, 'result');
}

function landingsShowing(roll: Roll, { die }: Pool, forced: ForcedValue): Landing[] {
  const [type] = die.types;
  const landings = die.landings.filter(({ value, sides }) =>
    typeof forced.value === 'number' ? value === forced.value : isCalled(type.sides[sides[0]], forced.value),
  );
  if (landings.length > 0) return landings;
  const isLabel = typeof forced.value === 'string';
  const labels = type.id === 'dh' ? HAKO_FACES : (type.symbols ?? []);
  const shows = labels.length > 0 && (isLabel || type.isUnscored) ? labels.join(', ') : describeValues(die);
  const name = type.symbols ? `${die.name} die` : die.name;
  throw refusal(roll, forced, `A ${name} cannot show ${forced.value}. It shows ${shows}.`);
}

/** The solids of the first throw. A d100 is two. */
export function firstThrow(roll: Roll): DieType[] {
  const types: DieType[] = [];
  for (const { count, die, span } of roll.pools) {
    if (types.length + count * die.types.length > MAX_ON_TABLE) {
      const all = roll.pools.reduce((sum, pool) => sum + pool.count * pool.die.types.length, 0);
      const message =
        `${all} dice don't fit on the table; up to ${MAX_ON_TABLE} do. ` +
        'For the odds of a bigger roll, run dicereel odds.';
      throw rollError(roll.text, span, message);
    }
    for (let i = 0; i < count; i++) types.push(...die.types);
  }
  return types;
}

/** Each pool's forced values. Pools that are forced together share one queue. */
function queuesOf(roll: Roll, result?: ResolveOptions['result']): Map<Pool, ForcedValue[]> {
  if (result?.length && roll.forcings.length > 0) {
    throw new InputError('The roll forces its dice with @, and result does too. Leave one out.', 'result');
  }
  const forcings = result?.length ? [{ pools: roll.pools, values: result.map((value) => ({ value })) }] : roll.forcings;
  return new Map(
    forcings.flatMap(({ pools, values }) => {
      const queue: ForcedValue[] = [...values];
      return pools.map((pool): [Pool, ForcedValue[]] => [pool, queue]);
    }),
  );
}

function refuseLeftovers(roll: Roll, queues: Map<Pool, ForcedValue[]>): void {
  for (const [extra] of queues.values()) {
    if (extra) throw refusal(roll, extra, `No die is left to show ${extra.value}. Give one value for each die thrown.`);
  }
}

/** Keeps the values already forced, and forces every other die so that the roll makes the total. */
function queuesForTotal(roll: Roll, queues: Map<Pool, ForcedValue[]>, total: number, seed: string, held: Held) {
  if (roll.pools.some((pool) => mayExplode(pool) || mayReroll(pool))) {
    throw new InputError('A total cannot be forced on dice that explode or reroll. Force them with result.', 'total');
  }
  const lying = (pool: Pool): number[] => held.get(pool)?.flatMap((landing) => landing?.value ?? []) ?? [];
  const given = new Map(
    roll.pools.map((pool) => [pool, queues.get(pool)?.splice(0, pool.count - lying(pool).length) ?? []]),
  );
  const valuesOf = (pool: Pool, forced: ForcedValue[]): number[] =>
    forced.map((one) => landingsShowing(roll, pool, one)[0].value);
  const fixed = new Map([...given].map(([pool, forced]) => [pool, [...lying(pool), ...valuesOf(pool, forced)]]));
  refuseLeftovers(roll, queues);
  const faces = splitTotal(roll, fixed, total, stream(seed, 'total'));
  return new Map(
    [...faces].map(([pool, values]) => [
      pool,
      values.slice(lying(pool).length).map((value, i): ForcedValue => given.get(pool)?.[i] ?? { value }),
    ]),
  );
}

/**
 * Decides the whole roll, later throws included. A roll and a seed must give these same results in every release, so
 * the stream's name and the order of its draws never change. Each thrown die draws once, forced or not.
 */
export function resolveRoll(roll: Roll, options: ResolveOptions): Results {
  const {
    seed,
    result,
    total,
    fits,
    mayLeaveSome,
    isStandIn,
    unforced = isStandIn ? standInLanding : undefined,
  } = options;
  const unsorted = [...(options.held ?? [])];
  const held: Held = new Map(roll.pools.map((pool) => [pool, unsorted.splice(0, pool.count)]));
  const onTable = firstThrow(roll);
  const written = queuesOf(isStandIn ? { ...roll, forcings: [] } : roll, result);
  const queues = total === undefined ? written : queuesForTotal(roll, written, total, seed, held);
  const random = stream(seed, 'results');
  const land = (pool: Pool): Landing => {
    const lying = held.get(pool)?.shift();
    if (lying) return lying;
    const forced = queues.get(pool)?.shift();
    if (!forced && unforced) return unforced(pool);
    return pick(random, forced ? landingsShowing(roll, pool, forced) : pool.die.landings);
  };
  const hasRoomFor = ({ die }: Pool): boolean => {
    const all = [...onTable, ...die.types];
    if (all.length > MAX_ON_TABLE || fits?.(all) === false) return false;
    onTable.push(...die.types);
    return true;
  };
  const played = play(roll, land, hasRoomFor);
  if (!(mayLeaveSome && result?.length)) refuseLeftovers(roll, queues);
  const parts = sumsByLabel(roll.expression, (term) => totalOf(term, played.counted));
  return {
    ...played,
    forced: queues.size > 0,
    counts: { ...symbolCounts(roll, played.dice), ...(parts && { parts }) },
  };
}
