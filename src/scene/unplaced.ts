import type { ModelShape } from '../core/baked-model.ts';
import { scale, subtract, type Vec3 } from '../core/vector.ts';
import type { Scene } from './schema/scene.ts';

type SceneProp = Scene['stage']['props'][number];

/** A model that the scene gives no position, no life and no holder. It is placed after the throw, where it is seen. */
export const isFreeModel = (prop: SceneProp): prop is SceneProp & { shape: ModelShape } => prop.isFree === true;

export const isUnplaced = (prop: SceneProp): prop is SceneProp & { shape: ModelShape } =>
  isFreeModel(prop) && prop.at === undefined;

/** Its width, height and depth in centimetres. */
export const sidesOfModel = ({ bounds, voxel }: ModelShape): Vec3 => scale(subtract(bounds.max, bounds.min), voxel);
