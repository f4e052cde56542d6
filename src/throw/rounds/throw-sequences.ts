import { type Framing, isPlaced, widened } from '../../camera/framing.ts';
import type { ResultMark } from '../../camera/mark.ts';
import { rayThrough } from '../../core/camera.ts';
import { leastBy } from '../../core/least.ts';
import { remembered } from '../../core/memo.ts';
import { stream } from '../../core/random.ts';
import { addScaled, type Vec3 } from '../../core/vector.ts';
import { huddleRadius } from '../../physics/steering.ts';
import { mayDrop } from '../../roll/notation/syntax.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { chooseThrow, hasFault } from '../choice/choose.ts';
import { OUT_OF_FRAME } from '../choice/faults.ts';
import { inPlainView } from '../choice/hiding.ts';
import { constraintsOf, type ThrowContext, withFixedCamera } from '../constraints.ts';
import { diceByThrow } from '../dice.ts';
import type { Arrangement, Table } from '../tables/table.ts';
import { type ThrownRoll, thrownRollOf } from '../thrown-roll.ts';
import type { Sequence } from './sequence.ts';

/** Throws a roll in the first of these arrangements that is large enough for it. */
async function throwRoll(
  scene: Scene,
  table: Table,
  context: ThrowContext,
  decided: Sequence,
  arrangements: Iterable<Arrangement>,
): Promise<ThrownRoll> {
  const { bodies, seed, restPoints } = decided;
  const keepsDice = restPoints.length > 1;
  for (const { composition: fixed, tooSmallIf = [], solids = [], ...arranged } of arrangements) {
    const { obstacles, occluders } = table.arena;
    const arena = { ...table.arena, obstacles: [...obstacles, ...solids], occluders: [...occluders, ...solids] };
    const given = { ...context, ...arranged, arena, bodies, keepsDice, random: stream(seed, 'throw') };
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

const roomFor = ({ bodies }: Sequence): number => huddleRadius(bodies.filter(({ isReplaced }) => !isReplaced));

/** Where later rolls should rest: in the middle of their box, which leaves them most room, unless the scene says. */
function laterAim(framing: Framing, { choice: { camera, pivot }, constraints }: ThrownRoll): Vec3 {
  const { box, frame, restAt } = framing;
  const ray = rayThrough(camera, frame, [box.x + box.width / 2, box.y + box.height / 2]);
  if (restAt || isPlaced(framing)) return constraints.zone.centre;
  // A low camera sees that place far off, or not at all.
  if (!framing.isPitchAtDice) return pivot;
  return addScaled(camera.position, ray, (pivot[1] - camera.position[1]) / ray[1]);
}

/** A roll, with what it would be thrown under if it were alone. */
interface Turn {
  roll: Sequence;
  context: Omit<ThrowContext, 'marks'>;
}

/** Where dropped dice are pushed depends on the results, and no throw may, so such a roll leaves no mark to aim at. */
const marksLeftBy = ({ decided, marks }: ThrownRoll): ResultMark[] => (mayDrop(decided.rounds[0].roll) ? [] : marks);

/** Throws the roll that needs most room, and then the others before its camera, with dice smaller by `widening`. */
async function throwBeforeOneCamera(
  scene: Scene,
  table: Table,
  turns: Turn[],
  widening: number,
): Promise<ThrownRoll[]> {
  const thrown = new Map<Turn, ThrownRoll>();
  const contextOf = ({ context }: Turn): ThrowContext => ({
    ...context,
    framing: widened(context.framing, widening),
    marks: [...new Set([...thrown.values()].flatMap(marksLeftBy))],
  });
  const largest = leastBy(turns, ({ roll }) => -roomFor(roll));
  const context = contextOf(largest);
  const arrangements = table.arrangements(context.framing, largest.roll.bodies);
  const first = await throwRoll(scene, table, context, largest.roll, arrangements);
  thrown.set(largest, first);
  const composition = { camera: first.choice.camera, centre: laterAim(context.framing, first) };
  for (const turn of turns.filter((other) => other !== largest))
    thrown.set(turn, await throwRoll(scene, table, contextOf(turn), turn.roll, [{ composition }]));
  return turns.map((turn) => thrown.get(turn) as ThrownRoll);
}

/** If dice are out of the camera's frame it backs off, unless that does not help. */
async function throwInFrame(scene: Scene, table: Table, turns: Turn[]): Promise<ThrownRoll[]> {
  const isFramed = (thrown: ThrownRoll[]): boolean => !thrown.some(({ choice }) => hasFault(choice, OUT_OF_FRAME));
  const closest = await throwBeforeOneCamera(scene, table, turns, 1);
  if (isFramed(closest) || isPlaced(turns[0].context.framing)) return closest;
  for (const widening of WIDENINGS) {
    const thrown = await throwBeforeOneCamera(scene, table, turns, widening);
    if (isFramed(thrown)) return thrown;
  }
  return closest;
}

/**
 * Throws every sequence. In a film that cuts, those of as many dice share the camera of their tumbles. Any other film,
 * and a loop, which must end as it starts, has one camera, and that moves only in the first throw.
 */
export async function throwSequences(
  scene: Scene,
  table: Table,
  shared: Omit<ThrowContext, 'framing' | 'marks'>,
  rolls: Sequence[],
  framings: Framing[],
): Promise<ThrownRoll[]> {
  const byCamera = new Map<number, Turn[]>();
  for (const [i, roll] of rolls.entries()) {
    const framing = framings[i];
    const locked: Framing = { ...framing, requested: { ...framing.requested, move: 'locked' } };
    const later = i > 0 && { framing: locked, startsOnScreen: shared.resumesOnScreen };
    const dice = framing.result && !scene.film.loop ? diceByThrow(roll.bodies)[0].length : 0;
    remembered(byCamera, dice, () => []).push({ roll, context: { ...shared, framing, ...later } });
  }
  const thrown: ThrownRoll[] = [];
  for (const turns of byCamera.values()) thrown.push(...(await throwInFrame(scene, table, turns)));
  return thrown.sort((a, b) => rolls.indexOf(a.decided) - rolls.indexOf(b.decided));
}
