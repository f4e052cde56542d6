import { hasUnplacedModels } from '../camera/beside-models.ts';
import { type Framing, framingOf } from '../camera/framing.ts';
import { focused } from '../camera/lens.ts';
import { movedCamera, withFocusOn } from '../camera/moves.ts';
import type { TextSpace } from '../camera/text-space.ts';
import { centroid } from '../core/places.ts';
import { clamp } from '../core/vector.ts';
import { readingOf } from '../roll/notation/reading.ts';
import type { Roll } from '../roll/notation/syntax.ts';
import type { Results } from '../roll/results/resolve.ts';
import { languageOf } from '../scene/language.ts';
import type { Display } from '../scene/schema/display.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action } from '../throw/action.ts';
import { dieReport } from '../throw/report.ts';
import { typesetRoll } from '../throw/rounds/roll-words.ts';
import type { DiceBodies } from '../throw/rounds/sequence.ts';
import { drawingTimes } from '../throw/time/schedule.ts';
import { unthrownAction } from '../throw/unthrown.ts';
import { arrange, turned } from './arrange.ts';

interface DisplayPlan extends Display, DiceBodies {
  roll: Roll;
  results: Results;
  frames: number;
}

/** Degrees down: high enough for the top faces to read, and low enough for the dice to stand. */
const PITCH = 56;
/** Degrees across the frame's short side. A long lens keeps the dice at the edges upright. */
const FIELD = 24;
/** Of the frame's short side. */
const MARGIN = 0.07;
const WIDEST_DIE = 0.62;
/** Of the aperture that keeps the top faces sharp: a buyer looks at the whole die, and closely. */
const STOPPED_DOWN = 0.3;

/** With no words to make room for, the dice have the whole frame. */
function displayFraming(scene: Scene, count: number, text?: TextSpace): Framing {
  const { camera, caption, film, dice } = scene;
  const usual = framingOf(scene, { count, text });
  const { width, height } = usual.frame;
  const short = Math.min(width, height);
  const margin = MARGIN * short;
  const whole = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const hasWords = text !== undefined || (caption !== false && Boolean(caption.text));
  const hasModels = hasUnplacedModels(scene);
  return {
    ...usual,
    box: hasWords || hasModels ? usual.box : film.safe_zone ? usual.safe : whole,
    pitch: camera.angle ?? PITCH,
    fov: camera.fov ?? clamp((FIELD * height) / short, FIELD, 34),
    widestDie: dice.frame_share || hasModels ? usual.widestDie : WIDEST_DIE * short,
  };
}

/** The action of dice that are laid out: still, or each making one whole turn in the clip. */
export function displayDice(scene: Scene, plan: DisplayPlan, text?: TextSpace): Action {
  const { roll, results, bodies, dieResults, turntable, frames } = plan;
  const framing = displayFraming(scene, bodies.length, text);
  const { dice, camera: aimed } = arrange(plan, framing);
  const lens = focused(framing, aimed, dice);
  const camera = { ...lens, aperture: scene.camera.aperture ?? STOPPED_DOWN * lens.aperture };
  const pivot = centroid(dice.map(({ pose }) => pose.position));

  const times = drawingTimes(scene, frames);
  const drawings = times.map((time, i) => {
    const moved = movedCamera(framing, camera, pivot, times.length > 1 ? i / (times.length - 1) : 1);
    const poses = dice.map(({ pose }) => turned(pose, turntable ? i / times.length : 0));
    return { time, camera: withFocusOn(framing, moved, camera, pivot, [0, 0, 0]), poses };
  });

  const { total, counts, forced } = results;
  const last = drawings[drawings.length - 1];
  const reports = bodies.map((body, die) => dieReport(body, dieResults[die], last.poses[die], camera, scene.film.size));
  const paths = dice.map(({ body, pose }) => ({ radius: body.radius, centres: [pose.position] }));
  const shot = { camera, frame: framing.frame, reserved: framing.reserved, paths };
  return unthrownAction(
    scene,
    { roll: typesetRoll(roll.shown, languageOf(scene)), shot, dice: bodies, frames, drawings, warnings: roll.warnings },
    { reading: readingOf(roll), forced, total, counts, dice: reports },
  );
}
