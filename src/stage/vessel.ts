import type { Collider } from '../core/collider.ts';
import { linear, luminance, srgb } from '../core/color.ts';
import type { FilmObject, Prop, Shader } from '../core/film.ts';
import { leastBy } from '../core/least.ts';
import { centroid } from '../core/places.ts';
import { pick } from '../core/random.ts';
import { distance, scale } from '../core/vector.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { StageDesign } from '../scene/style.ts';
import { variantStream } from '../scene/variant.ts';
import type { Action } from '../throw/action.ts';
import type { HolderModel } from '../throw/launchers/holder.ts';
import { perceived } from './dice/contrast.ts';
import { boxCollider } from './props/colliders.ts';

/** A lining this far from every die's colour sets them off well enough. */
const CONTRAST = 0.34;
/** Dice paler than this on average are seen against felt in a tower, and others against pale wood. */
const PALE_DICE = 0.3;

export function vesselShader({ type, defines }: HolderModel): Shader {
  const floats = Object.entries(defines).map(([name, value]) => [name, value.toFixed(3)]);
  return { contract: 'field', file: `objects/vessels/${type}.glsl`, defines: Object.fromEntries(floats) };
}

/** In the variant's pick of the stage's colours, with a lining that differs from them and from the dice. */
function vesselObject(scene: Scene, { vessels }: StageDesign, model: HolderModel, diceColors: string[]): FilmObject {
  const { type, bounds, hull, sizes } = model;
  const random = variantStream(scene, type);
  const color = pick(random, vessels[type]);
  const apart = (a: string, b: string): number => distance(perceived(linear(a)), perceived(linear(b)));
  // A rim parts the lining from the vessel's own colour, so half as much will do there.
  const contrastOf = (one: string): number =>
    Math.min(CONTRAST, 2 * apart(one, color), ...diceColors.map((die) => apart(one, die)));
  const lining = leastBy([pick(random, vessels.lining), ...vessels.lining], (one) => -contrastOf(one));
  const arePale = luminance(centroid(diceColors.map(linear))) > PALE_DICE;
  return {
    shader: vesselShader(model),
    bounds: { min: scale(bounds.min, model.scale), max: scale(bounds.max, model.scale) },
    hull: hull?.map((point) => scale(point, model.scale)),
    isConcave: true,
    isMatte: type === 'cup',
    params: [model.scale, ...srgb(color), ...srgb(lining), random(), ...sizes, Number(arePale)],
    textures: [],
  };
}

/** The cup or the tower. One that stands still is part of the set, which is traced once. */
export function dressVessel(
  scene: Scene,
  design: StageDesign,
  { vessel }: Action,
  diceColors: string[],
): { props: Prop[]; movers: FilmObject[] } {
  if (!vessel) return { props: [], movers: [] };
  const object = vesselObject(scene, design, vessel, diceColors);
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
