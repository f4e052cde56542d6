import type { Action } from '../direct/action/action.ts';
import { planAction } from '../direct/action/plan.ts';
import { type DirectedFilm, directFilm } from '../direct/film.ts';
import { ownColliders } from '../direct/stage/own-props.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { loadStyle } from '../scene/style.ts';

/** The throw alone. It needs no fonts and no Chrome. */
export function prepareRoll(scene: Scene): Promise<Action> {
  return planAction(scene, { obstacles: ownColliders(scene, loadStyle()) });
}

export async function prepareFilm(scene: Scene): Promise<DirectedFilm> {
  const { loadResources } = await import('./resources.ts');
  return directFilm(scene, await prepareRoll(scene), loadResources());
}
