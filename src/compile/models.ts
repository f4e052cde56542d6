import type { Scene } from '../scene/schema/scene.ts';
import type { AssetLoaders } from '../stage/asset-loaders.ts';

/** Most scenes have no model, and never load the code that reads one. */
export const loadModel: AssetLoaders['loadModel'] = async (request, key) =>
  (await import('../models/load.ts')).loadModel(request, key);

/** Gives each of a scene's models its shape, which the throw needs. */
export async function withModels(scene: Scene): Promise<{ scene: Scene; warnings: string[] }> {
  const props = [...scene.stage.props];
  const warnings = new Set<string>();
  for (const [at, prop] of props.entries()) {
    if (!prop.model) continue;
    const baked = await loadModel({ ...prop, model: prop.model }, `stage.props.${at}`);
    props[at] = { ...prop, shape: baked.shape };
    for (const warning of baked.warnings) warnings.add(warning);
  }
  return { scene: { ...scene, stage: { ...scene.stage, props } }, warnings: [...warnings] };
}
