import type { Scene } from '../scene/schema/scene.ts';

/**
 * The scene from which a cover is drawn. A result decides how dice are turned and, if they explode, the camera and the
 * set, so the cover is a film of its own, in which stand-ins take the place of all results.
 */
export const coverSceneOf = (scene: Scene): Scene => ({
  ...scene,
  isCover: true,
  result: undefined,
  total: undefined,
  round: scene.round?.map(({ result, total, keep, ...round }) => ({ ...round, keep: keep && 'best' })),
  // One that comes later may come after the end of this film.
  overlay: scene.overlay?.filter(({ from }) => !from),
});
