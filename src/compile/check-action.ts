import type { Pause } from '../core/pause.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { loadStyle } from '../scene/style.ts';
import { performCast } from '../stage/alive/perform.ts';
import { animateProps } from '../stage/animation/animate-prop.ts';
import { withCameraKeys } from '../stage/animation/camera-keys.ts';
import { cuesOf, momentsOf } from '../stage/animation/script.ts';
import type { Action } from '../throw/action.ts';

/** Refuses what `assembleFilm` would refuse of a throw's keyframes and script, without building the set. */
export async function checkAction(scene: Scene, thrown: Action, pause: Pause): Promise<void> {
  const cues = await cuesOf(scene, momentsOf(thrown), pause);
  const action = withCameraKeys(scene, thrown, cues);
  performCast(scene, loadStyle(), action, cues, animateProps(scene, loadStyle(), action, cues));
}
