import { checkCamera } from '../camera/framing.ts';
import type { Die } from '../dice/die.ts';
import { onDisplay } from '../display/plan.ts';
import { type Layout, layOut } from '../graphics/overlay/layout.ts';
import { loadPackages, type Packages } from '../scene/packages/load.ts';
import { hasRoll, type Scene } from '../scene/schema/scene.ts';
import { tableKindOf } from '../scene/schema/table.ts';
import { loadStyle } from '../scene/style.ts';
import { withoutDice } from '../stage/animation/no-dice.ts';
import { keyedOccluders } from '../stage/animation/occluders.ts';
import { ownColliders } from '../stage/props/own-props.ts';
import type { ActionKind, ActionPlan } from '../throw/action-kind.ts';
import { refuseUnusedKeys } from '../throw/keys.ts';
import { throwOnto } from '../throw/plan.ts';
import { requireParts, withoutPlaceholders } from '../throw/rounds/words.ts';
import { voiceSecondsOf } from './voice.ts';

/** A scene with its packages read and its results decided. Nothing after this reads a package or rolls a die. */
export interface Plan extends ActionPlan {
  scene: Scene;
  packages: Packages;
  layout: Layout;
}

function actionKindOf(scene: Scene): ActionKind {
  if (scene.display) return onDisplay(scene.display);
  return hasRoll(scene) || scene.seat ? throwOnto(tableKindOf(scene)) : withoutDice(loadStyle());
}

/** Refuses a placeholder that could not be filled in, in any text. */
function checkPlaceholders({ title, caption, outcome = [], overlay = [] }: Scene, dice: Die[]): void {
  const texts = [
    { key: 'title', text: title },
    { key: 'caption.text', text: caption ? caption.text : undefined },
    ...outcome.map(({ text }, at) => ({ key: `outcome.${at}.text`, text })),
    ...overlay.map(({ text }, at) => ({ key: `overlay.${at}.text`, text })),
  ];
  for (const { key, text = '' } of texts) {
    withoutPlaceholders(text, dice.length > 0, key);
    requireParts(text, dice, key);
  }
}

/** Reads the packages, and decides the roll, its timing and its text's place, refusing any that is wrong. It runs no physics. */
export async function planScene(scene: Scene, packages: Packages = loadPackages(scene)): Promise<Plan> {
  const kind = actionKindOf(scene);
  refuseUnusedKeys(scene, kind);
  checkCamera(scene.camera);
  const obstacles = ownColliders(scene, loadStyle());
  const occludersAt = keyedOccluders(scene, loadStyle());
  const action = kind.plan(scene, {
    obstacles,
    occludersAt,
    diceSet: packages.diceSet,
    tray: packages.table,
    voice: await voiceSecondsOf(scene),
  });
  const { dice, rounds, count, frames, restTime } = action;
  checkPlaceholders(scene, dice);
  const layout = await layOut(scene, { rounds, count, restTime, end: frames / scene.film.fps });
  return { ...action, scene, packages, layout };
}
