import { Faults, InputError } from '../core/errors.ts';
import { hasRoll, type Scene } from '../scene/schema/scene.ts';
import { loadStyle } from '../scene/style.ts';
import type { AssetLoaders } from '../stage/asset-loaders.ts';
import { withModelsInRow } from '../stage/props/place-models.ts';

/** Most scenes have no model, and never load the code that reads one. */
export const loadModel: AssetLoaders['loadModel'] = async (request, key) =>
  (await import('../models/load.ts')).loadModel(request, key);

/** Gives each of a scene's models its shape, which the throw needs. */
export async function withModels(written: Scene): Promise<{ scene: Scene; warnings: string[] }> {
  const props = [...written.stage.props];
  const warnings = new Set<string>();
  const faults = new Faults();
  for (const [at, prop] of props.entries()) {
    if (!prop.model) continue;
    try {
      const baked = await loadModel({ ...prop, model: prop.model }, `stage.props.${at}`);
      const isHeld = props.some((one) => [one, ...one.keys].some(({ holds }) => holds && holds === prop.name));
      const isFree = !prop.alive && !isHeld && [prop, ...prop.keys].every((one) => one.at === undefined);
      props[at] = { ...prop, shape: baked.shape, isFree };
      for (const warning of baked.warnings) warnings.add(warning);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.add(error.message, error.key);
    }
  }
  faults.throwAny();
  const scene = { ...written, stage: { ...written.stage, props } };
  const hasDice = hasRoll(scene) || scene.seat || scene.display;
  return { scene: hasDice ? scene : withModelsInRow(scene, loadStyle()), warnings: [...warnings] };
}
