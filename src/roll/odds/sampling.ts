import { InputError } from '../../core/errors.ts';
import { pick, stream } from '../../core/random.ts';
import { readingOf } from '../notation/reading.ts';
import type { Pool, Roll } from '../notation/syntax.ts';
import { type Played, play } from '../results/play.ts';
import type { HeldDice } from '../rollable.ts';

const MAX_SAMPLES = 200_000;
const MAX_SAMPLED_DICE = 3e6;
/** Chained explosions multiply, so one sample could fill the memory. */
const MAX_DICE_PER_SAMPLE = 2e6;

/** What `read` gives for each of many random rolls (Monte Carlo). The same roll always gives the same samples. */
export function sampleRolls<T>(roll: Roll, read: (played: Played) => T, most = MAX_SAMPLES, held: HeldDice = []): T[] {
  const random = stream(readingOf(roll), 'odds');
  const samples: T[] = [];
  for (let thrown = 0; samples.length < most && thrown < MAX_SAMPLED_DICE; ) {
    let added = 0;
    let landed = 0;
    const land = ({ die }: Pool) => held[landed++] ?? pick(random, die.landings);
    const played = play(roll, land, () => {
      if (++added <= MAX_DICE_PER_SAMPLE) return true;
      throw new InputError('These dice explode into millions, too many for odds. Narrow the comparisons.', 'roll');
    });
    samples.push(read(played));
    thrown += played.dice.length;
  }
  return samples;
}

/** Each value with its relative frequency, from the lowest up. */
export function frequencies(values: number[]): [value: number, frequency: number][] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a - b).map(([value, count]) => [value, count / values.length]);
}
