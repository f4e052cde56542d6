import type { Pose } from '../../core/pose.ts';
import { stream } from '../../core/random.ts';
import { readingOf } from '../../dice/notation/reading.ts';
import { loadEngine } from '../../physics/engine.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Action } from './action.ts';
import { Aside } from './aside.ts';
import { briefOf } from './brief.ts';
import { chooseThrow } from './choose.ts';
import { type ActionOptions, decide } from './decide.ts';
import { Timeline } from './drawings.ts';
import { uprightWay } from './faces.ts';
import { restingDice } from './judge.ts';
import { focused } from './lens.ts';
import { dieReport, posesHash } from './report.ts';
import { Viewfinder } from './viewfinder.ts';

const TABLE_FULL = 'The table is full, so some dice that should be thrown again are not. Roll fewer dice.';

/** Decides the results, finds a throw that films well, and turns each die so that the throw shows them. */
export async function planAction(scene: Scene, options: ActionOptions = {}): Promise<Action> {
  const { roll, results, diceScale, players, parts, ground, framing, schedule } = decide(scene, options);
  const random = stream(scene.seed, 'throw');
  const brief = briefOf(scene, { engine: await loadEngine(), random, players, ground, framing });
  const verdict = chooseThrow(brief);

  const landed = restingDice(players, verdict.throws);
  const symmetries = landed.map(
    ({ body, pose }, die) => uprightWay(body.type, parts[die].side, pose.rotation, brief.zone.away).symmetry,
  );
  const kept = parts.map((part) => part.kept);
  const ends = new Aside(brief, new Viewfinder(verdict.camera, framing.frame), landed, kept).push();
  const places = ends.map(({ pose }) => pose.position);
  const camera = focused(framing, verdict.camera, ends);
  const timeline = new Timeline(framing, players, { ...verdict, camera }, schedule);
  const drawings = timeline.drawings(symmetries, places);
  const rests = drawings[drawings.length - 1].poses as Pose[];
  return {
    roll: roll.shown,
    shot: { camera, frame: framing.frame, paths: timeline.paths(places), tray: ground.tray },
    dice: players.map(({ type, size, edgeRadius, pair }) => ({ type, size, edgeRadius, pair })),
    frames: schedule.frames,
    drawings,
    restTime: schedule.restTime,
    impacts: timeline.impacts(),
    report: {
      roll: scene.roll,
      reading: readingOf(roll),
      seed: scene.seed,
      forced: results.forced,
      total: results.total,
      dice: players.map((player, die) => dieReport(player, parts[die], rests[die], camera, scene.film.size)),
      diceScale,
      restTime: schedule.restTime,
      posesHash: posesHash(verdict.throws),
    },
    warnings: [...(results.cutShort ? [TABLE_FULL] : []), ...verdict.warnings],
  };
}
