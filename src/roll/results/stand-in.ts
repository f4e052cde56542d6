import { asksReroll, explodes, type Pool, passesOf } from '../notation/syntax.ts';
import type { Landing } from '../rollable.ts';

/** A landing that depends on no seed, and brings no further die if that can be avoided. */
export function standInLanding(pool: Pool): Landing {
  const { landings } = pool.die;
  const isFinal = ({ value }: Landing): boolean =>
    !passesOf(pool).some((pass) => asksReroll(pass, value) || explodes(pass, value));
  return landings.findLast(isFinal) ?? landings[0];
}
