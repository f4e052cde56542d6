import { checkCamera } from '../camera/framing.ts';
import { Faults } from '../core/errors.ts';
import { onDisplay } from '../display/plan.ts';
import { type Layout, layOut } from '../graphics/overlay/layout.ts';
import { aspectsOf } from '../scene/aspect.ts';
import { listReaderFor } from '../scene/lists.ts';
import { loadPackages, type Packages } from '../scene/packages/load.ts';
import { hasRoll, type Scene } from '../scene/schema/scene.ts';
import { tableKindOf } from '../scene/schema/table.ts';
import { loadStyle } from '../scene/style.ts';
import { checkCast } from '../stage/alive/check.ts';
import { asThrown, placedBeforeThrow } from '../stage/alive/places.ts';
import { throwerOf } from '../stage/alive/thrower.ts';
import { withoutDice } from '../stage/animation/no-dice.ts';
import { keyedOccluders } from '../stage/animation/occluders.ts';
import { movingPropsOf, ownColliders, type ScriptedPoses } from '../stage/animation/solid-props.ts';
import { obstacleOf } from '../stage/props/obstacle.ts';
import type { ActionKind, ActionPlan } from '../throw/action-kind.ts';
import { refuseUnusedKeys } from '../throw/keys.ts';
import { throwOnto } from '../throw/plan.ts';
import type { Round } from '../throw/rounds/round.ts';
import { withModels } from './models.ts';
import { checkPlaceholders } from './placeholders.ts';
import { voiceSecondsOf } from './voice.ts';

/** A scene with its packages read and its results decided. Nothing after this reads a package or rolls a die. */
export interface Plan extends ActionPlan {
  scene: Scene;
  packages: Packages;
  layout: Layout;
  /** The room that text leaves in each of `aspectsOf`. */
  spaces: Layout['space'][];
  /** The same results and timing, for a throw that knows where the scene's script will move these props, in a wider view. */
  avoiding(scripted: ScriptedPoses, widening: number): ActionPlan;
  warnings: string[];
}

function actionKindOf(scene: Scene): ActionKind {
  if (scene.display) return onDisplay(scene.display);
  return hasRoll(scene) || scene.seat ? throwOnto(tableKindOf(scene)) : withoutDice(loadStyle());
}

const diceIn = ({ roll }: Round): number =>
  roll.pools.reduce((sum, { count, die }) => sum + count * die.types.length, 0);

/** Reads the packages, and decides the roll, its timing and its text's place, refusing any that is wrong. It runs no physics. */
export async function planScene(written: Scene, packages: Packages = loadPackages(written)): Promise<Plan> {
  const { scene: modelled, warnings } = await withModels(written);
  checkCast(modelled, loadStyle());
  const scene = placedBeforeThrow(modelled, loadStyle());
  const thrownAmong = asThrown(scene, loadStyle());
  const kind = actionKindOf(scene);
  refuseUnusedKeys(scene, kind);
  checkCamera(scene.camera);
  const solidsFor = (scripted?: ScriptedPoses) => ({
    obstacles: ownColliders(thrownAmong, loadStyle(), scripted),
    movingProps: (restTime: number) => movingPropsOf(thrownAmong, loadStyle(), restTime, scripted),
  });
  const occludersAt = keyedOccluders(thrownAmong, loadStyle());
  const inputs = {
    ...solidsFor(),
    obstacle: obstacleOf(scene, loadStyle()),
    occludersAt,
    thrower: throwerOf(scene, loadStyle()),
    diceSet: packages.diceSet,
    readList: listReaderFor(scene),
    tray: packages.table,
    voice: await voiceSecondsOf(scene),
  };
  const faults = new Faults();
  const action = faults.attempt(() => kind.plan(scene, inputs)) as ActionPlan;
  checkPlaceholders(scene, action, faults);
  faults.throwAny();
  const { rounds, frames, restTime } = action;
  // Which rounds are played depends on results, so the text leaves room for the dice of any.
  const count = scene.round ? Math.max(...rounds.map(diceIn)) : action.count;
  const { scenes, own } = aspectsOf(scene);
  const layouts: Layout[] = [];
  for (const one of scenes) layouts.push(await layOut(one, { rounds, count, restTime, end: frames / scene.film.fps }));
  const avoiding: Plan['avoiding'] = (scripted, widening) =>
    kind.plan(scene, { ...inputs, ...solidsFor(scripted), widening });
  return {
    ...action,
    avoiding,
    scene,
    packages,
    layout: layouts[own],
    spaces: layouts.map(({ space }) => space),
    warnings,
  };
}
