import { add, normalize } from '../core/vector.ts';
import type { ThrowConstraints } from './constraints.ts';
import type { Launcher } from './launchers/launcher.ts';
import { type ThrownRoll, thrownRollOf } from './thrown-roll.ts';

/** The constraints of a throw that must suit several aspects. The first decides its table and the side it comes from. */
export function sharedBy([first, ...others]: ThrowConstraints[]): ThrowConstraints {
  if (others.length === 0) return first;
  const { from, arena, zone } = first;
  const alike = others.filter((other) => other.from === from);
  const heading = normalize(alike.reduce((sum, other) => add(sum, other.heading), first.heading));
  const adopted = others.map((other) => ({ ...other, from, heading, arena, zone: { ...other.zone, view: zone.view } }));
  return { ...first, heading, others: adopted };
}

/** The same throws as the aspect of this index films them. */
export function filmedIn(aspect: number, rolls: ThrownRoll[], launcher: Launcher): ThrownRoll[] {
  if (aspect === 0) return rolls;
  const filmed: ThrownRoll[] = [];
  for (const { decided, constraints, choice } of rolls) {
    const marks = [...new Set(filmed.flatMap((earlier) => earlier.marks))];
    const own = { ...constraints.others[aspect - 1], arena: constraints.arena, marks };
    filmed.push(thrownRollOf(decided, own, launcher, { ...choice.others[aspect - 1], obstacle: choice.obstacle }));
  }
  return filmed;
}
