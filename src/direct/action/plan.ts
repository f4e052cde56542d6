import type { Collider } from '../../core/collider.ts';
import type { Pose } from '../../core/pose.ts';
import { stream } from '../../core/random.ts';
import { parseRoll } from '../../dice/notation/parse.ts';
import { readingOf } from '../../dice/notation/reading.ts';
import { resolveRoll } from '../../dice/results/resolve.ts';
import type { DiceSet } from '../../dice/rollable.ts';
import { radiusOf } from '../../physics/body.ts';
import { loadEngine } from '../../physics/engine.ts';
import type { Ground } from '../../physics/ground.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Action } from './action.ts';
import { briefOf } from './brief.ts';
import { castDice, type Player } from './cast.ts';
import { chooseThrow } from './choose.ts';
import { Timeline } from './drawings.ts';
import { uprightWay } from './faces.ts';
import { framingOf } from './framing.ts';
import { restingDice, type Verdict } from './judge.ts';
import { dieReport, posesHash } from './report.ts';
import type { DiePath } from './shot.ts';
import { scheduleOf } from './timing.ts';

export interface ActionOptions {
  /** The scene's own props. A stage's props are placed afterwards, clear of `shot.paths`. */
  obstacles?: Collider[];
  /** The loaded dice package. */
  diceSet?: DiceSet;
}

/** Varnished wood. */
const DESK: Omit<Ground, 'obstacles'> = { surface: 'wood', friction: 0.25, bounce: 0.65 };
/** Samples of a die's way before it enters the picture, during which it may already be on the set. */
const APPROACH = 8;

function pathsOf(players: Player[], { throws, entries }: Verdict): DiePath[] {
  return throws
    .flatMap(({ flights }) => flights)
    .map(({ die, start, poses }) => ({
      radius: radiusOf(players[die]),
      centres: poses.slice(Math.max(0, entries[die] - start - APPROACH)).map(({ position }) => position),
    }));
}

/** Decides the results, finds a throw that films well, and turns each die so that the throw shows them. */
export async function planAction(scene: Scene, { obstacles = [], diceSet }: ActionOptions = {}): Promise<Action> {
  const roll = parseRoll(scene.roll, diceSet);
  const results = resolveRoll(roll, scene);
  const { players, parts } = castDice(scene, results.dice);
  const schedule = scheduleOf(scene, players[players.length - 1].throw + 1, false);
  const framing = framingOf(scene, players.length);
  const ground = { ...DESK, bounce: scene.throw.bounce ?? DESK.bounce, obstacles };
  const random = stream(scene.seed, 'throw');
  const brief = briefOf(scene, { engine: await loadEngine(), random, players, ground, framing });
  const verdict = chooseThrow(brief);

  const symmetries = restingDice(players, verdict.throws).map(
    ({ body, pose }, die) => uprightWay(body.type, parts[die].side, pose.rotation, brief.zone.away).symmetry,
  );
  const timeline = new Timeline(framing, verdict, schedule);
  const drawings = timeline.drawings(symmetries);
  const rests = drawings[drawings.length - 1].poses as Pose[];
  const full = results.cutShort ? ['The table is full, so some dice that should be thrown again are not.'] : [];
  return {
    roll: roll.shown,
    shot: {
      camera: verdict.camera,
      frame: framing.frame,
      paths: pathsOf(players, verdict),
    },
    dice: players.map(({ solid: _solid, throw: _throw, ...die }) => die),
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
      dice: players.map((player, die) => dieReport(player, parts[die], rests[die], verdict.camera, scene.film.size)),
      diceScale: 1,
      restTime: schedule.restTime,
      posesHash: posesHash(verdict.throws),
    },
    warnings: [...full, ...verdict.warnings],
  };
}
