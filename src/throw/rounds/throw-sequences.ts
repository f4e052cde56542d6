import type { Framing } from '../../camera/framing.ts';
import { leastBy } from '../../core/least.ts';
import { stream } from '../../core/random.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { chooseThrow, hasFault } from '../choice/choose.ts';
import { constraintsOf, type ThrowContext, withFixedCamera } from '../constraints.ts';
import { countOnTable } from '../dice.ts';
import type { Arrangement, Table } from '../tables/table.ts';
import { type ThrownRoll, thrownRollOf } from '../thrown-roll.ts';
import type { DecidedRoll } from './sequence.ts';

/** Throws a roll in the first of these arrangements that is large enough for it. */
async function throwRoll(
  scene: Scene,
  table: Table,
  context: ThrowContext,
  decided: DecidedRoll,
  arrangements: Iterable<Arrangement>,
): Promise<ThrownRoll> {
  const { bodies, seed } = decided;
  for (const { composition: fixed, tooSmallIf = [], ...arranged } of arrangements) {
    const given = { arena: table.arena, ...context, ...arranged, bodies, random: stream(seed, 'throw') };
    const framing = fixed ? withFixedCamera(given.framing, fixed.camera) : given.framing;
    const staying = bodies.filter(({ isReplaced }) => !isReplaced);
    const open = constraintsOf(scene, { ...given, framing }, fixed ?? table.expectedComposition(framing, staying));
    const constraints = { ...open, arena: { ...open.arena, edges: table.walls?.(open) } };
    const scored = await chooseThrow(constraints, table, tooSmallIf);
    if (!hasFault(scored, tooSmallIf)) return thrownRollOf(decided, constraints, table.launcher, scored);
  }
  throw new Error("A table's last arrangement must accept every throw.");
}

/** Throws every sequence before one camera, chosen for the one with the most dice. It moves only in the first. */
export async function throwSequences(
  scene: Scene,
  table: Table,
  context: ThrowContext,
  rolls: DecidedRoll[],
): Promise<ThrownRoll[]> {
  const { framing } = context;
  const locked: Framing = { ...framing, requested: { ...framing.requested, move: 'locked' } };
  const later = { ...context, framing: locked, startsOnScreen: false };
  const contextFor = (roll: DecidedRoll): ThrowContext => (roll === rolls[0] ? context : later);
  const largest = leastBy(rolls, ({ bodies }) => -countOnTable(bodies));
  const arrangements = table.arrangements(contextFor(largest).framing, largest.bodies, rolls.length > 1);
  const first = await throwRoll(scene, table, contextFor(largest), largest, arrangements);
  const { camera, pivot } = first.choice;
  const composition = { camera, centre: table.followsFirstRoll ? pivot : first.constraints.zone.centre };
  const thrown: ThrownRoll[] = [];
  for (const roll of rolls) {
    thrown.push(roll === largest ? first : await throwRoll(scene, table, contextFor(roll), roll, [{ composition }]));
  }
  return thrown;
}
