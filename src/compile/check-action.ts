import type { Pause } from '../core/pause.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { animateProp, isAnimated } from '../stage/animation/animate-prop.ts';
import { withCameraKeys } from '../stage/animation/camera-keys.ts';
import { cuesOf, momentsOf } from '../stage/animation/script.ts';
import type { Action } from '../throw/action.ts';

/** Refuses what `assembleFilm` would refuse of a throw's keyframes and script, without building the set. */
export async function checkAction(scene: Scene, thrown: Action, pause: Pause): Promise<void> {
  const cues = await cuesOf(scene, momentsOf(thrown), pause);
  const action = withCameraKeys(scene, thrown, cues);
  for (const [index, prop] of scene.stage.props.entries()) {
    // A prop's shape cannot be at fault, so it is left out.
    if (isAnimated(prop, cues)) animateProp(scene, index, action, cues, []);
  }
}
