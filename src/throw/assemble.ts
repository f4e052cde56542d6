import { focused, focusedOnTumble } from '../camera/lens.ts';
import type { Camera } from '../core/camera.ts';
import { remembered } from '../core/memo.ts';
import type { Die } from '../dice/die.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action, RestingResult } from './action.ts';
import type { Holder } from './launchers/holder.ts';
import { dieReport } from './report.ts';
import { diceLyingAt } from './rounds/sequence.ts';
import { keepClearOf } from './seats/furniture.ts';
import { contactsOf } from './time/contacts.ts';
import { drawingsOf } from './time/drawings.ts';
import type { Schedule } from './time/schedule.ts';
import type { TimedRoll } from './time/timeline.ts';
import type { ResultShot } from './time/timing.ts';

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
  { sequence, timings, timeline, moverIndices, resultShots }: TimedRoll,
  camera: Camera,
): RestingResult[] {
  const { bodies, dieResults, restPoints } = sequence;
  const { ends } = timeline.thrown;
  return restPoints.map(({ bodyIndices, total, round }, at) => {
    const shot: ResultShot | undefined = resultShots[at];
    const lying = diceLyingAt(sequence, restPoints[at]);
    const dice = bodyIndices.map((die) => {
      // A die that was picked up again was last seen before any cut.
      const seenBy = shot && lying.includes(die) ? shot.camera : camera;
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
      shot,
    };
  });
}

/** Each roll's camera, focused. Rolls that are thrown before one camera share its focus too, so the set is traced once. */
function camerasOf(timedRolls: TimedRoll[]): Camera[] {
  const onTable = timedRolls.flatMap(({ timeline }) => timeline.thrown.ends.filter(({ body }) => !body.isReplaced));
  const byView = new Map<string, Camera>();
  return timedRolls.map(({ timeline: { thrown, openingCentre } }) => {
    const { camera, pivot } = thrown.choice;
    const { framing } = thrown.constraints;
    return remembered(byView, `${camera.position} ${camera.target}`, () =>
      framing.result ? focusedOnTumble(framing, camera, openingCentre, pivot) : focused(framing, camera, onTable),
    );
  });
}

/** Joins the rolls into an action. */
export function assemble(
  scene: Scene,
  timedRolls: TimedRoll[],
  { frames, times }: Schedule,
  holder?: Holder,
): Omit<Action, 'roll' | 'language' | 'report' | 'warnings'> {
  const { framing, arena, furniture } = timedRolls[0].timeline.thrown.constraints;
  const cameras = camerasOf(timedRolls);
  const [camera, ...laterCameras] = new Set(cameras);
  const restingResults = timedRolls.flatMap((roll, i) => resultsOf(scene, roll, cameras[i]));
  const leadIn = timedRolls[0].leadInShots.at(0);
  return {
    shot: {
      camera,
      laterCameras,
      resultCameras: [...new Set(restingResults.flatMap(({ shot }) => shot?.camera ?? []))],
      frame: framing.frame,
      reserved: framing.reserved,
      paths: [...timedRolls.flatMap(({ timeline }) => timeline.paths()), ...(furniture ? keepClearOf(furniture) : [])],
      tray: arena.tray,
      ...(holder && leadIn && { leadIn: { ...holder.shot, camera: leadIn.camera } }),
      obstacle: timedRolls[0].timeline.thrown.choice.obstacle,
    },
    leadIn: holder?.leadIn,
    vessel: holder?.model,
    dice: diceOf(timedRolls),
    frames,
    drawings: drawingsOf(scene, timedRolls, times, cameras),
    restTime: restingResults[restingResults.length - 1].restTime,
    restingResults,
    ...contactsOf(timedRolls),
  };
}
