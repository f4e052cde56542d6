import { remembered } from '../../core/memo.ts';
import { asksReroll, type Pool } from '../notation/syntax.ts';
import { keptRanks, scoreOf } from '../results/score.ts';
import { type Budget, convolve, convolvePower, mixture, type Pmf, pointMass, shifted } from './pmf.ts';

interface FaceChance {
  face: number;
  chance: number;
}

/** The chance that one die ends on each face once its rerolls are done, from the lowest face up. */
export function faceChances(pool: Pool): FaceChance[] {
  const { landings } = pool.die;
  const rerollChance = landings.filter(({ value }) => asksReroll(pool, value)).length / landings.length;
  const chances = new Map<number, number>();
  for (const { value } of landings) {
    const stands = asksReroll(pool, value) ? 0 : 1;
    const weight = pool.reroll?.once ? stands + rerollChance : stands / (1 - rerollChance);
    if (weight > 0) chances.set(value, (chances.get(value) ?? 0) + weight / landings.length);
  }
  return [...chances].map(([face, chance]) => ({ face, chance }));
}

function binomial(trials: number, chance: number): number[] {
  if (chance >= 1) return Array.from({ length: trials + 1 }, (_, hits) => Number(hits === trials));
  let log = trials * Math.log1p(-chance);
  return Array.from({ length: trials + 1 }, (_, hits) => {
    if (hits > 0) log += Math.log(((trials - hits + 1) / hits) * (chance / (1 - chance)));
    return Math.exp(log);
  });
}

/** One case for a face: how many of the free (unforced) dice show it, what they add, and what the later faces add. */
interface FaceCase {
  dice: number;
  chance: number;
  score: number;
  later: Pmf;
}

/**
 * The exact distribution of the sum of a pool that does not explode. Dice are assigned to faces in order of rank, so
 * each `FaceCase` knows how many of its dice are kept. `fixed` are the faces of the dice that are forced.
 */
export class PoolOdds {
  readonly faces: FaceChance[];
  private readonly kept: [number, number];
  private readonly known = new Map<string, Pmf>();

  constructor(
    private readonly pool: Pool,
    private readonly fixed: number[],
    private readonly budget: Budget,
  ) {
    const [from, to] = keptRanks(pool, pool.count);
    // Start from the end that soonest leaves every other die kept, or every other die dropped.
    const rising = (to === pool.count ? from : to) <= pool.count - (from === 0 ? to : from);
    this.faces = rising ? faceChances(pool) : faceChances(pool).reverse();
    this.kept = rising ? [from, to] : [pool.count - to, pool.count - from];
  }

  get sum(): Pmf {
    return this.sumFrom(0, this.pool.count - this.fixed.length);
  }

  faceCases(index: number, free: number): FaceCase[] {
    const { face, chance } = this.faces[index];
    const rank = this.pool.count - free - this.fixedFrom(index).length;
    const forced = this.fixed.filter((value) => value === face).length;
    this.budget.spend(free * 100);
    return binomial(free, chance / this.chanceFrom(index)).flatMap((probability, dice) => {
      if (probability < this.budget.negligible) return [];
      const counted = Math.max(0, Math.min(this.kept[1], rank + forced + dice) - Math.max(this.kept[0], rank));
      const later = this.sumFrom(index + 1, free - dice);
      return { dice, chance: probability, score: counted * scoreOf(this.pool, face), later };
    });
  }

  private fixedFrom(index: number): number[] {
    return this.fixed.filter((value) => this.faces.findIndex(({ face }) => face === value) >= index);
  }

  private chanceFrom(index: number): number {
    return this.faces.slice(index).reduce((sum, { chance }) => sum + chance, 0);
  }

  /** What the faces from `index` on add, when `free` dice are left to show them. */
  private sumFrom(index: number, free: number): Pmf {
    return remembered(this.known, `${index} ${free}`, () => {
      const fixed = this.fixedFrom(index);
      const rank = this.pool.count - free - fixed.length;
      if (rank >= this.kept[1]) return pointMass(0);
      if (rank >= this.kept[0] && this.kept[1] === this.pool.count) {
        const forced = fixed.reduce((sum, face) => sum + scoreOf(this.pool, face), 0);
        return shifted(this.allKept(index, free), forced);
      }
      const cases = this.faceCases(index, free);
      const parts = cases.map(({ chance, later, score }): [number, Pmf] => [chance, shifted(later, score)]);
      return mixture(parts, this.budget);
    });
  }

  private allKept(index: number, free: number): Pmf {
    const { budget } = this;
    const one = remembered(this.known, `one ${index}`, () => {
      const whole = this.chanceFrom(index);
      const parts = this.faces
        .slice(index)
        .map(({ face, chance }): [number, Pmf] => [chance / whole, pointMass(scoreOf(this.pool, face))]);
      return mixture(parts, budget);
    });
    if (index === 0) return convolvePower(one, free, budget);
    let sum = pointMass(0);
    for (let count = 1; count <= free; count++) {
      const fewer = sum;
      sum = remembered(this.known, `all ${index} ${count}`, () => convolve(fewer, one, budget));
    }
    return sum;
  }
}
