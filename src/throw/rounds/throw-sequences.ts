import { type Framing, isPlaced, widened } from '../../camera/framing.ts';
import type { ResultMark } from '../../camera/mark.ts';
import { rayThrough } from '../../core/camera.ts';
import { leastBy } from '../../core/least.ts';
import { stream } from '../../core/random.ts';
import { addScaled, type Vec3 } from '../../core/vector.ts';
import { huddleRadius } from '../../physics/steering.ts';
import { mayDrop } from '../../roll/notation/syntax.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { sharedBy } from '../aspects.ts';
import { chooseThrow, hasFault } from '../choice/choose.ts';
import { OUT_OF_FRAME } from '../choice/faults.ts';
import { inPlainView } from '../choice/hiding.ts';
import { withObstacle } from '../choice/obstacle.ts';
import type { ChosenThrow } from '../choice/score.ts';
import { constraintsOf, type ThrowContext, withFixedCamera } from '../constraints.ts';
import { sweptBy, type Traffic } from '../moving-props.ts';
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
  const staying = bodies.filter(({ isReplaced }) => !isReplaced);
  for (const { tooSmallIf = [], solids = [], furniture, inOther, ...first } of arrangements) {
    const { obstacles, occluders } = table.arena;
    const arena = { ...table.arena, obstacles: [...obstacles, ...solids], occluders: [...occluders, ...solids] };
    const constraintsIn = (view: Framing, { framing: arranged = view, composition: fixed }: Arrangement = {}) => {
      const framing = fixed ? withFixedCamera(arranged, fixed.camera) : arranged;
      const expected = fixed ?? table.expectedComposition(framing, staying);
      const composition = inPlainView(expected, framing, staying, occluders, sweptBy(context.traffic));
      const given = { ...context, framing, furniture, arena, bodies, keepsDice, random: stream(seed, 'throw') };
      return constraintsOf(scene, given, composition);
    };
    const others = context.otherFramings.map((view, at) => ({
      ...constraintsIn(view, inOther?.(view, at)),
      marks: [],
    }));
    const open = sharedBy([constraintsIn(context.framing, first), ...others]);
    const constraints = { ...open, arena: { ...open.arena, edges: table.walls?.(open) } };
    const scored = await chooseThrow(constraints, table, tooSmallIf);
    if (hasFault(scored, tooSmallIf)) continue;
    const filmed = await withObstacle(constraints, table, scored);
    return thrownRollOf(decided, filmed.constraints, table.launcher, filmed.scored);
  }
  throw new Error("A table's last arrangement must accept every throw.");
}

/** The factors by which the dice may be made to look smaller, so that they stay in the frame and clear of text. */
const WIDENINGS = [1, 1.2, 1.5];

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
  context: ThrowContext;
}

/** Throws a roll before the camera of one that is already thrown. */
function throwAfter(scene: Scene, table: Table, { roll, context }: Turn, lead: ThrownRoll): Promise<ThrownRoll> {
  const centre = laterAim(context.framing, lead);
  const before = ({ camera }: ChosenThrow): Arrangement => ({ composition: { camera, centre } });
  const arrangement: Arrangement = { ...before(lead.choice), inOther: (_, at) => before(lead.choice.others[at]) };
  return throwRoll(scene, table, context, roll, [arrangement]);
}

const isFramed = ({ choice }: ThrownRoll): boolean => !hasFault(choice, OUT_OF_FRAME);

const isPlayed = ({ roll }: Turn): boolean => roll.rounds[0].isThrown;

/**
 * Throws the roll that needs most room, and then the others before its camera. If dice are out of its frame it backs
 * off, unless that does not help. That roll may be one that is not played, or the camera would tell which are.
 */
async function throwBeforeOneCamera(scene: Scene, table: Table, given: Turn[]): Promise<ThrownRoll[]> {
  let closest: ThrownRoll[] | undefined;
  /** Only the aspects that have lost a die back off. */
  const lost = new Set<number>();
  for (const widening of isPlaced(given[0].context.framing) ? [1] : WIDENINGS) {
    const turns = given.map(({ roll, context }) => {
      const [framing, ...otherFramings] = [context.framing, ...context.otherFramings].map((view, aspect) =>
        widened(view, lost.has(aspect) ? widening : 1),
      );
      return { roll, context: { ...context, framing, otherFramings } };
    });
    const inOrder = turns.toSorted((a, b) => a.roll.rounds[0].index - b.roll.rounds[0].index);
    const largest = leastBy(inOrder, ({ roll }) => -roomFor(roll));
    const { roll, context } = largest;
    const lead = await throwRoll(scene, table, context, roll, table.arrangements(context.framing, roll.bodies));
    const thrown: ThrownRoll[] = [];
    for (const turn of turns.filter(isPlayed))
      thrown.push(turn === largest ? lead : await throwAfter(scene, table, turn, lead));
    if (thrown.every(isFramed)) return thrown;
    closest ??= thrown;
    for (const { choice } of thrown)
      for (const [aspect, { faults }] of [choice, ...choice.others].entries())
        if (faults.some((fault) => OUT_OF_FRAME.includes(fault))) lost.add(aspect);
  }
  return closest as ThrownRoll[];
}

/** A roll shares the camera of an earlier tumble if it needs between these multiples of that one's room. */
const ALIKE = [0.75, 1.3];

/** Where dropped dice are pushed depends on the results, and no throw may, so such a roll leaves no mark to aim at. */
const marksLeftBy = ({ decided, marks }: ThrownRoll): ResultMark[] => (mayDrop(decided.rounds[0].roll) ? [] : marks);

/** Throws each roll knowing nothing of those after it, before earlier cameras if they suit it, and else before its own. */
async function throwInTurn(scene: Scene, table: Table, turns: Turn[]): Promise<ThrownRoll[]> {
  const thrown: ThrownRoll[] = [];
  const leads: ThrownRoll[] = [];
  for (const { roll, context } of turns.filter(isPlayed)) {
    const turn = { roll, context: { ...context, marks: [...new Set(thrown.flatMap(marksLeftBy))] } };
    const lead = leads.findLast(({ decided }) => {
      const ratio = roomFor(roll) / roomFor(decided);
      return ratio > ALIKE[0] && ratio < ALIKE[1];
    });
    const shared = lead && (await throwAfter(scene, table, turn, lead));
    // A camera of its own is no help if the scene places it, or if the earlier roll could not be framed either.
    const suits = shared && (isFramed(shared) || !isFramed(lead) || isPlaced(context.framing));
    if (!suits) leads.push(...(await throwBeforeOneCamera(scene, table, [turn])));
    thrown.push(suits ? shared : leads[leads.length - 1]);
  }
  return thrown;
}

/**
 * Throws every sequence that is played, given its framing in each aspect. A film that does not cut has one camera, and
 * so does a loop, which must end as it starts.
 */
export function throwSequences(
  scene: Scene,
  table: Table,
  shared: Omit<ThrowContext, 'framing' | 'otherFramings' | 'marks'>,
  rolls: Sequence[],
  framings: Framing[][],
  traffics: (Traffic | undefined)[],
): Promise<ThrownRoll[]> {
  const turns = rolls.map((roll, i): Turn => {
    // The camera moves only in the first throw.
    const locked = (view: Framing): Framing => ({ ...view, requested: { ...view.requested, move: 'locked' } });
    const [framing, ...otherFramings] = i > 0 ? framings[i].map(locked) : framings[i];
    const startsOnScreen = i > 0 ? shared.resumesOnScreen : shared.startsOnScreen;
    return { roll, context: { ...shared, framing, otherFramings, startsOnScreen, marks: [], traffic: traffics[i] } };
  });
  return (framings[0][0].result && !scene.film.loop ? throwInTurn : throwBeforeOneCamera)(scene, table, turns);
}
