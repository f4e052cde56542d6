import { hitsMark, type ResultMark } from '../camera/mark.ts';
import { resultCamera } from '../camera/result.ts';
import { Viewfinder } from '../camera/viewfinder.ts';
import type { Camera } from '../core/camera.ts';
import { levelled } from '../core/places.ts';
import type { Pose, Quat } from '../core/pose.ts';
import { subtract } from '../core/vector.ts';
import { uprightWay } from '../dice/faces.ts';
import type { Placed } from '../physics/body.ts';
import { Aside } from './aside.ts';
import { countHidden } from './choice/hiding.ts';
import type { ChosenThrow } from './choice/score.ts';
import type { ThrowConstraints } from './constraints.ts';
import type { DieBody } from './dice.ts';
import type { Launcher } from './launchers/launcher.ts';
import { landedDice } from './resting.ts';
import { diceLyingAt, type Sequence } from './rounds/sequence.ts';

/** A sequence, with its throws chosen. */
export interface ThrownRoll {
  decided: Sequence;
  constraints: ThrowConstraints;
  choice: ChosenThrow;
  /** For each die, the symmetry of its solid that makes it show its result. */
  symmetries: Quat[];
  /** The dice at rest, once those that do not count are pushed aside. */
  ends: Placed<DieBody>[];
  /** By die, where it waits to be picked up, if the launcher shows that. */
  homes?: Map<number, Pose>;
  /** If the film cuts to its results: one for each rest point. */
  marks: ResultMark[];
}

function pushedAside(decided: Sequence, constraints: ThrowConstraints, choice: ChosenThrow): Placed<DieBody>[] {
  const { framing, profile } = constraints;
  const landed = [...landedDice(decided.bodies, choice.throws).values()];
  if (!profile.pushesAside) return landed;
  const staying = [...landed.keys()].filter((die) => !landed[die].body.isReplaced);
  const onTable = new Aside(
    constraints,
    framing.result ? undefined : new Viewfinder(choice.camera, framing.frame),
    staying.map((die) => landed[die]),
    staying.map((die) => decided.dieResults[die].kept),
  ).push();
  return landed.map((placed, die) => onTable[staying.indexOf(die)] ?? placed);
}

/** Each result is shot from the latest mark that its dice hit, whose set is already traced, or else from a new one. */
function marksOf(decided: Sequence, constraints: ThrowConstraints, ends: Placed<DieBody>[]): ResultMark[] {
  const { framing, arena, zone, marks: earlier } = constraints;
  const { result } = framing;
  if (!result) return [];
  const marks: ResultMark[] = [];
  for (const restPoint of decided.restPoints) {
    const lying = diceLyingAt(decided, restPoint);
    const kept = lying.filter((die) => decided.dieResults[die].kept);
    const dice = lying.map((die) => ends[die]);
    const counted = kept.length > 0 ? kept.map((die) => ends[die]) : dice;
    const isHidden = ({ position }: Camera): boolean => countHidden(arena, dice, position) > 0;
    const hit = [...earlier, ...marks].findLast(
      (mark) => hitsMark(result, mark, dice, counted) && !isHidden(mark.camera),
    );
    marks.push(hit ?? { camera: resultCamera(result, dice, counted, zone.view, isHidden), counted });
  }
  return marks;
}

export function thrownRollOf(
  decided: Sequence,
  constraints: ThrowConstraints,
  launcher: Launcher,
  choice: ChosenThrow,
): ThrownRoll {
  const ends = pushedAside(decided, constraints, choice);
  const marks = marksOf(decided, constraints, ends);
  const symmetries = ends.map(({ body, pose }, die) => {
    const camera = marks[decided.restPoints.findIndex(({ bodyIndices }) => bodyIndices.includes(die))]?.camera;
    const away = camera ? levelled(subtract(camera.target, camera.position)) : constraints.zone.away;
    return uprightWay(body.type, decided.dieResults[die].side, pose.rotation, away).symmetry;
  });
  const homes = launcher.pickup?.homes(constraints, choice.throws);
  return { decided, constraints, choice, symmetries, ends, homes, marks };
}
