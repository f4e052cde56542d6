import { type Framing, isPlaced, widened } from '../../camera/framing.ts';
import { rayThrough } from '../../core/camera.ts';
import { leastBy } from '../../core/least.ts';
import { stream } from '../../core/random.ts';
import { addScaled, type Vec3 } from '../../core/vector.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { chooseThrow, hasFault } from '../choice/choose.ts';
import { OUT_OF_FRAME } from '../choice/faults.ts';
import { inPlainView } from '../choice/hiding.ts';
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
  for (const { composition: fixed, tooSmallIf = [], solids = [], ...arranged } of arrangements) {
    const { obstacles, occluders } = table.arena;
    const arena = { ...table.arena, obstacles: [...obstacles, ...solids], occluders: [...occluders, ...solids] };
    const given = { ...context, ...arranged, arena, bodies, random: stream(seed, 'throw') };
    const framing = fixed ? withFixedCamera(given.framing, fixed.camera) : given.framing;
    const staying = bodies.filter(({ isReplaced }) => !isReplaced);
    const composition = inPlainView(fixed ?? table.expectedComposition(framing, staying), framing, staying, occluders);
    const open = constraintsOf(scene, { ...given, framing }, composition);
    const constraints = { ...open, arena: { ...open.arena, edges: table.walls?.(open) } };
    const scored = await chooseThrow(constraints, table, tooSmallIf);
    if (!hasFault(scored, tooSmallIf)) return thrownRollOf(decided, constraints, table.launcher, scored);
  }
  throw new Error("A table's last arrangement must accept every throw.");
}

/** The factors by which the dice may be made to look smaller, so that they stay in the frame and clear of text. */
const WIDENINGS = [1.2, 1.5];

const roomFor = ({ bodies }: DecidedRoll): number => huddleRadius(bodies.filter(({ isReplaced }) => !isReplaced));

/** Where later rolls should rest: in the middle of their box, which leaves them most room, unless the scene says. */
function laterAim(framing: Framing, { choice: { camera, pivot }, constraints }: ThrownRoll): Vec3 {
  const { box, frame, restAt } = framing;
  const ray = rayThrough(camera, frame, [box.x + box.width / 2, box.y + box.height / 2]);
  if (restAt || isPlaced(framing)) return constraints.zone.centre;
  // A low camera sees that place far off, or not at all.
  if (!framing.isPitchAtDice) return pivot;
  return addScaled(camera.position, ray, (pivot[1] - camera.position[1]) / ray[1]);
}

/** Throws the roll that needs most room, and then the others before its camera. */
async function throwBeforeOneCamera(
  scene: Scene,
  table: Table,
  context: ThrowContext,
  rolls: DecidedRoll[],
): Promise<ThrownRoll[]> {
  const { framing } = context;
  const locked: Framing = { ...framing, requested: { ...framing.requested, move: 'locked' } };
  const later = { ...context, framing: locked, startsOnScreen: false };
  const contextFor = (roll: DecidedRoll): ThrowContext => (roll === rolls[0] ? context : later);
  const largest = leastBy(rolls, (roll) => -roomFor(roll));
  const arrangements = table.arrangements(contextFor(largest).framing, largest.bodies);
  const first = await throwRoll(scene, table, contextFor(largest), largest, arrangements);
  const { camera } = first.choice;
  const composition = { camera, centre: laterAim(framing, first) };
  const thrown: ThrownRoll[] = [];
  for (const roll of rolls) {
    thrown.push(roll === largest ? first : await throwRoll(scene, table, contextFor(roll), roll, [{ composition }]));
  }
  return thrown;
}

/**
 * Throws every sequence before one camera, which moves only in the first. If dice are out of its frame it backs off,
 * unless that does not help.
 */
export async function throwSequences(
  scene: Scene,
  table: Table,
  context: ThrowContext,
  rolls: DecidedRoll[],
): Promise<ThrownRoll[]> {
  const isFramed = (thrown: ThrownRoll[]): boolean => !thrown.some(({ choice }) => hasFault(choice, OUT_OF_FRAME));
  const closest = await throwBeforeOneCamera(scene, table, context, rolls);
  if (isFramed(closest) || isPlaced(context.framing)) return closest;
  for (const factor of WIDENINGS) {
    const framing = widened(context.framing, factor);
    const thrown = await throwBeforeOneCamera(scene, table, { ...context, framing }, rolls);
    if (isFramed(thrown)) return thrown;
  }
  return closest;
}
