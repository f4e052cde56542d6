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
import type { DecidedRoll } from './rounds/sequence.ts';

/** One repeat of a roll, with its throws chosen. */
export interface ThrownRoll {
  decided: DecidedRoll;
  constraints: ThrowConstraints;
  choice: ChosenThrow;
  /** For each die, the symmetry of its solid that makes it show its result. */
  symmetries: Quat[];
  /** The dice at rest, once those that do not count are pushed aside. */
  ends: Placed<DieBody>[];
  /** By die, where it waits to be picked up, if the launcher shows that. */
  homes?: Map<number, Pose>;
  /** If the film cuts to the result. */
  resultCamera?: Camera;
}

export function thrownRollOf(
  decided: DecidedRoll,
  constraints: ThrowConstraints,
  launcher: Launcher,
  choice: ChosenThrow,
): ThrownRoll {
  const { framing, arena, zone } = constraints;
  const landed = [...landedDice(decided.bodies, choice.throws).values()];
  const staying = [...landed.keys()].filter((die) => !landed[die].body.isReplaced);
  const kept = staying.map((die) => decided.dieResults[die].kept);
  const finder = framing.result ? undefined : new Viewfinder(choice.camera, framing.frame);
  const onTable = new Aside(
    constraints,
    finder,
    staying.map((die) => landed[die]),
    kept,
  ).push();
  const ends = landed.map((placed, die) => onTable[staying.indexOf(die)] ?? placed);

  const counted = kept.includes(true) ? onTable.filter((_, i) => kept[i]) : onTable;
  const isHidden = ({ position }: Camera): boolean => countHidden(arena, onTable, position) > 0;
  const camera = framing.result && resultCamera(framing.result, onTable, counted, zone.view, isHidden);
  const away = camera ? levelled(subtract(camera.target, camera.position)) : zone.away;
  const symmetries = landed.map(
    ({ body, pose }, die) => uprightWay(body.type, decided.dieResults[die].side, pose.rotation, away).symmetry,
  );
  const homes = launcher.pickup?.homes(constraints, choice.throws);
  return { decided, constraints, choice, symmetries, ends, homes, resultCamera: camera };
}
