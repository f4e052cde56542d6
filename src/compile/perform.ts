import type { Pause } from '../core/pause.ts';
import type { Cue } from '../scene/schema/motion.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { loadStyle } from '../scene/style.ts';
import { withCutaways } from '../stage/alive/cutaways.ts';
import { facesIn, faceWarnings } from '../stage/alive/faces.ts';
import { placedAfterThrow } from '../stage/alive/places.ts';
import { crossingsOf } from '../stage/animation/crossings.ts';
import { cuesOf, momentsOf } from '../stage/animation/script.ts';
import { withModelsBesideDice } from '../stage/props/place-models.ts';
import type { Action } from '../throw/action.ts';
import type { ActionPlan } from '../throw/action-kind.ts';
import { FAULTS } from '../throw/choice/faults.ts';
import type { Plan } from './plan.ts';

/** An action, and what the scene's script does in each of its drawings. */
export interface ScriptedAction {
  /** With every character and model in its place. */
  scene: Scene;
  action: Action;
  cues: Cue[];
}

/** The factors by which the view of a throw is widened, to bring a face out from behind text. */
const WIDENINGS = [1.4, 1.9, 2.6];

/**
 * Throws the dice and runs the script. A script needs the throw, so only now is it known where that moves its props,
 * and where characters have what they hold. If in a die's way, the dice are thrown once more, clear of that path.
 */
export async function perform(plan: Plan, pause: Pause): Promise<ScriptedAction> {
  const attempt = async (planned: ActionPlan) => {
    const thrown = await planned.perform(plan.spaces, pause);
    const scene = withModelsBesideDice(placedAfterThrow(plan.scene, loadStyle(), thrown), loadStyle(), thrown);
    const action = withCutaways(scene, loadStyle(), thrown);
    const cues = await cuesOf(scene, momentsOf(action), pause);
    return { scene, action, cues, crossings: await crossingsOf(scene, loadStyle(), action, cues) };
  };
  const isCovered = ({ scene, action }: ScriptedAction): boolean =>
    facesIn(scene, loadStyle(), action).some((face) => face.isCovered);
  let first = await attempt(plan);
  let widening = 1;
  for (const factor of WIDENINGS) {
    if (first.action.dice.length === 0 || plan.scene.camera.position || !isCovered(first)) break;
    const wider = await attempt(plan.avoiding(new Map(), factor));
    if (!isCovered(wider)) [first, widening] = [wider, factor];
  }
  const scripted = new Map(
    first.crossings.filter(({ isScripted }) => isScripted).map(({ index, poses }) => [index, poses]),
  );
  const second = scripted.size > 0 ? await attempt(plan.avoiding(scripted, widening)) : first;
  const { scene, action, cues, crossings } = second.crossings.length < first.crossings.length ? second : first;
  // A crossing that is drawn has a warning that says more.
  const others = action.warnings.filter((warning) => crossings.length === 0 || warning !== FAULTS.crossed.warning);
  const warnings = [...others, ...crossings.map(({ warning }) => warning), ...faceWarnings(scene, loadStyle(), action)];
  return { scene, action: { ...action, warnings }, cues };
}
