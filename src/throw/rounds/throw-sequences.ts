import { type Framing, isPlaced, widened } from '../../camera/framing.ts';
import { leastBy } from '../../core/least.ts';
import { stream } from '../../core/random.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { chooseThrow, hasFault } from '../choice/choose.ts';
import { OUT_OF_FRAME, type TakeFault } from '../choice/faults.ts';
import { constraintsOf, type ThrowContext, withFixedCamera } from '../constraints.ts';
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

/** The factor by which each widening of a shared camera makes the dice look smaller. */
const WIDENING = 1.15;
const WIDENINGS = 4;

const roomFor = ({ bodies }: DecidedRoll): number => huddleRadius(bodies.filter(({ isReplaced }) => !isReplaced));

/** Throws the roll that needs most room, and then the others before its camera. It stops at one with a fault in `giveUpOn`. */
async function throwBeforeOneCamera(
  scene: Scene,
  table: Table,
  context: ThrowContext,
  rolls: DecidedRoll[],
  giveUpOn: TakeFault[],
): Promise<ThrownRoll[] | undefined> {
  const { framing } = context;
  const locked: Framing = { ...framing, requested: { ...framing.requested, move: 'locked' } };
  const later = { ...context, framing: locked, startsOnScreen: false };
  const contextFor = (roll: DecidedRoll): ThrowContext => (roll === rolls[0] ? context : later);
  const largest = leastBy(rolls, (roll) => -roomFor(roll));
  const arrangements = table.arrangements(contextFor(largest).framing, largest.bodies);
  const first = await throwRoll(scene, table, contextFor(largest), largest, arrangements);
  const { camera, pivot } = first.choice;
  const composition = { camera, centre: table.followsFirstRoll ? pivot : first.constraints.zone.centre };
  const thrown: ThrownRoll[] = [];
  for (const roll of rolls) {
    const one = roll === largest ? first : await throwRoll(scene, table, contextFor(roll), roll, [{ composition }]);
    if (hasFault(one.choice, giveUpOn)) return undefined;
    thrown.push(one);
  }
  return thrown;
}

/** Throws every sequence before one camera, which moves only in the first. It backs off while any is out of its frame. */
export async function throwSequences(
  scene: Scene,
  table: Table,
  context: ThrowContext,
  rolls: DecidedRoll[],
): Promise<ThrownRoll[]> {
  for (let widening = 0; ; widening++) {
    const mayWiden = rolls.length > 1 && widening < WIDENINGS && !isPlaced(context.framing);
    const framing = widened(context.framing, WIDENING ** widening);
    const thrown = await throwBeforeOneCamera(
      scene,
      table,
      { ...context, framing },
      rolls,
      mayWiden ? OUT_OF_FRAME : [],
    );
    if (thrown) return thrown;
  }
}
