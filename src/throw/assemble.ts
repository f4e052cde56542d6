import { focused, focusedOnTumble } from '../camera/lens.ts';
import type { Camera } from '../core/camera.ts';
import type { Die } from '../dice/die.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action, RestingResult } from './action.ts';
import { dieReport } from './report.ts';
import { keepClearOf } from './seats/furniture.ts';
import { contactsOf } from './time/contacts.ts';
import { drawingsOf } from './time/drawings.ts';
import type { Schedule } from './time/schedule.ts';
import type { TimedRoll } from './time/timeline.ts';

/** The film's dice, in the order of its movers. */
function diceOf(timedRolls: TimedRoll[]): Die[] {
  const dice: Die[] = [];
  for (const { sequence, moverIndices } of timedRolls) {
    for (const [
      die,
      { type, size, edgeRadius, pair, group, color, label, hasPips, replaces },
    ] of sequence.bodies.entries()) {
      const earlier =
        replaces === undefined || moverIndices[replaces] === moverIndices[die] ? undefined : moverIndices[replaces];
      dice[moverIndices[die]] = { type, size, edgeRadius, pair, group, color, label, hasPips, replaces: earlier };
    }
  }
  return dice;
}

/** One result for each time that a roll's dice stop to be read. */
function resultsOf(
  scene: Scene,
  { sequence, timings, timeline, moverIndices }: TimedRoll,
  camera: Camera,
): RestingResult[] {
  const { bodies, dieResults, restPoints } = sequence;
  const { ends, resultCamera = camera } = timeline.thrown;
  return restPoints.map(({ bodyIndices, total, round }, at) => {
    const dice = bodyIndices.map((die) => {
      // A die that was picked up again was last seen before any cut.
      const seenBy = bodies[die].isReplaced ? camera : resultCamera;
      const report = dieReport(bodies[die], dieResults[die], ends[die].pose, seenBy, scene.film.size);
      return restPoints[at - 1]?.bodyIndices.includes(die) ? { ...report, held: true as const } : report;
    });
    const { start, restTime, exit } = timings[at];
    const until = exit?.from ?? Infinity;
    const counts = round?.results.counts;
    return {
      start,
      restTime,
      until,
      total,
      counts,
      dice,
      moverIndices: bodyIndices.map((die) => moverIndices[die]),
      round,
    };
  });
}

/** Joins rolls that share one camera into an action. */
export function assemble(
  scene: Scene,
  timedRolls: TimedRoll[],
  { frames, times }: Schedule,
): Omit<Action, 'roll' | 'language' | 'report' | 'warnings'> {
  const thrownRolls = timedRolls.map(({ timeline }) => timeline.thrown);
  const [{ constraints, choice }] = thrownRolls;
  const { framing, arena, furniture } = constraints;
  const onTable = thrownRolls.flatMap(({ ends }) => ends.filter(({ body }) => !body.isReplaced));
  const camera = framing.result
    ? focusedOnTumble(framing, choice.camera, timedRolls[0].timeline.openingCentre, choice.pivot)
    : focused(framing, choice.camera, onTable);
  const restingResults = timedRolls.flatMap((roll) => resultsOf(scene, roll, camera));
  return {
    shot: {
      camera,
      resultCameras: thrownRolls.flatMap((thrown) => thrown.resultCamera ?? []),
      frame: framing.frame,
      reserved: framing.reserved,
      paths: [...timedRolls.flatMap(({ timeline }) => timeline.paths()), ...(furniture ? keepClearOf(furniture) : [])],
      tray: arena.tray,
    },
    dice: diceOf(timedRolls),
    frames,
    drawings: drawingsOf(scene, timedRolls, times, camera),
    restTime: restingResults[restingResults.length - 1].restTime,
    restingResults,
    ...contactsOf(timedRolls),
  };
}
