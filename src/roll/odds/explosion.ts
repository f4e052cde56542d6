import { explodes, type Pool } from '../notation/syntax.ts';
import { scoreOf } from '../results/score.ts';
import { type Budget, convolvePower, mixture, type Pmf, pointMass, shifted, TooCostlyError } from './pmf.ts';
import { faceChances } from './pool.ts';

/** A chain of explosions is followed until it is rarer than this. */
export const MIN_CHAIN_PROBABILITY = 1e-15;

/** The sum of one die and all the dice that its explosions add, when each face adds `worth`. */
function chainSum(pool: Pool, worth: (face: number) => number, budget: Budget): Pmf {
  const faces = faceChances(pool);
  const again = faces.reduce((sum, { face, chance }) => sum + (explodes(pool, face) ? chance : 0), 0);
  const less = pool.explode?.penetrates ? 1 : 0;
  const throwOne = (off: number, rest: Pmf): Pmf => {
    const parts = faces.map(({ face, chance }): [number, Pmf] => [
      chance,
      shifted(explodes(pool, face) ? rest : pointMass(0), worth(face - off)),
    ]);
    return mixture(parts, budget);
  };
  let extras = throwOne(less, pointMass(0));
  for (let left = again * again; left > MIN_CHAIN_PROBABILITY && !pool.explode?.once; left *= again)
    extras = throwOne(less, extras);
  return throwOne(0, extras);
}

/** A compounding die is scored once, on its whole chain; otherwise each die of the chain is. */
function dieScore(pool: Pool, budget: Budget): Pmf {
  if (!pool.explode?.compound) return chainSum(pool, (face) => scoreOf(pool, face), budget);
  const { low, chances } = chainSum(pool, (face) => face, budget);
  const scored = [...chances].map((chance, i): [number, Pmf] => [chance, pointMass(scoreOf(pool, low + i))]);
  return mixture(scored, budget);
}

/** Keeping or dropping among exploding dice has no short exact form, so that is left to sampling. */
export function explodingSum(pool: Pool, budget: Budget): Pmf {
  if (pool.selections.length > 0) throw new TooCostlyError();
  return convolvePower(dieScore(pool, budget), pool.count, budget);
}
