import { loadStyle } from '../scene/style.ts';
import { performCast } from '../stage/alive/perform.ts';
import { animateProps } from '../stage/animation/animate-prop.ts';
import { withCameraKeys } from '../stage/animation/camera-keys.ts';
import type { ScriptedAction } from './perform.ts';

/** Refuses what `assembleFilm` would refuse of a throw's keyframes and script, without building the set. */
export function checkAction({ scene, action: thrown, cues }: ScriptedAction): void {
  const action = withCameraKeys(scene, thrown, cues);
  performCast(scene, loadStyle(), action, cues, animateProps(scene, loadStyle(), action, cues));
}
