import type { Rig } from '../scene/look.ts';
import type { Packages } from '../scene/packages/load.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { designOf } from '../scene/style.ts';
import { warmed } from '../scene/variant.ts';
import type { AssetLoaders } from '../stage/asset-loaders.ts';

export const rigOf = (scene: Scene, { table }: Packages, { style, look }: Pick<AssetLoaders, 'style' | 'look'>): Rig =>
  warmed(look.rigs[scene.light.preset ?? table?.light ?? designOf(scene, style).light], scene);
