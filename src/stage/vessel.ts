import type { Collider } from '../core/collider.ts';
import { srgb } from '../core/color.ts';
import type { FilmObject, Prop } from '../core/film.ts';
import { pick } from '../core/random.ts';
import { scale } from '../core/vector.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { StageDesign } from '../scene/style.ts';
import { variantStream } from '../scene/variant.ts';
import type { Action } from '../throw/action.ts';
import type { HolderModel } from '../throw/launchers/holder.ts';
import { boxCollider } from './props/colliders.ts';

/** The cup or the tower, in one of the stage's pairs of colours: its own and its lining's. */
export function vesselObject(scene: Scene, design: StageDesign, model: HolderModel): FilmObject {
  const { type, bounds, sizes } = model;
  const random = variantStream(scene, type);
  const [color, lining] = pick(random, design.vessels[type]);
  const defines = Object.entries(model.defines).map(([name, value]) => [name, value.toFixed(3)]);
  return {
    shader: { contract: 'field', file: `objects/vessels/${type}.glsl`, defines: Object.fromEntries(defines) },
    bounds: { min: scale(bounds.min, model.scale), max: scale(bounds.max, model.scale) },
    hull: model.hull?.map((point) => scale(point, model.scale)),
    isConcave: true,
    params: [model.scale, ...srgb(color), ...srgb(lining), random(), ...sizes],
    textures: [],
  };
}

/** One that stands still is part of the set, which is traced once. */
export function dressVessel(
  scene: Scene,
  design: StageDesign,
  { vessel }: Action,
): { props: Prop[]; movers: FilmObject[] } {
  if (!vessel) return { props: [], movers: [] };
  const object = vesselObject(scene, design, vessel);
  return vessel.pose
    ? { props: [{ ...object, pose: vessel.pose, bulbs: [] }], movers: [] }
    : { props: [], movers: [object] };
}

/** The space that it takes at any time. */
export function vesselRoom({ vessel, drawings }: Pick<Action, 'vessel' | 'drawings'>): Collider[] {
  if (!vessel) return [];
  const poses = vessel.pose ? [vessel.pose] : drawings.flatMap(({ holder = [] }) => holder.slice(0, 1));
  return [...new Map(poses.map((pose) => [`${pose.position}`, pose])).values()].map((pose) =>
    boxCollider(vessel.bounds, pose, vessel.scale),
  );
}
