import { Area } from '../gl/area.ts';
import type { Target } from '../gl/target.ts';
import type { Scenery } from '../objects/instances.ts';
import { backdropOf } from '../objects/lighting.ts';
import { layerOf } from './blur.ts';
import { drawBulbGlow, drawBulbs } from './bulbs.ts';
import type { PassContext } from './context.ts';
import { findFractions } from './differential.ts';
import { influenceOnGround, influenceOnInstances } from './influence.ts';
import { type DrawnLayer, drawLayer } from './layer.ts';
import { gBufferOf, type Receiver, regionsOf, SOFT_BLUR } from './receiver.ts';
import type { LayerSampling, Lifetime } from './sampling.ts';
import { sharpParts } from './sampling-passes.ts';
import { traceGBuffer, traceSecondaryLight } from './secondary-rays.ts';

/** The set's own shadows are traced at half resolution if the sharp props cover less than this fraction of the frame. */
const SHARP_FRACTION = 0.04;

/** The scenery drawn from one view. Every drawing with the same camera and lights reuses it. */
export interface DrawnSet {
  scenery: Scenery;
  ground: DrawnLayer;
  props: DrawnLayer;
  /** The props over the ground. */
  picture: Target;
}

export async function drawSet(
  context: PassContext,
  scenery: Scenery,
  lifetime: Lifetime,
  slot: number,
): Promise<DrawnSet> {
  const { resources, view, sampling } = context;
  const surfaces = scenery.props.map((instance) => ({ instance, area: view.cover(instance.hull.points) }));
  const sharp = Area.sizeOf(sharpParts(view, surfaces, SOFT_BLUR));
  const divisor = context.secondaryDivisor * (sharp < SHARP_FRACTION * view.frame.width * view.frame.height ? 2 : 1);
  // The props' shadows are as blurred as the props, so they can be as coarse. A static set can afford fine ones.
  const shadowDivisor = sampling.props[lifetime].halfSizeBlur === undefined ? context.secondaryDivisor : divisor;
  const ground = await drawGround(context, scenery, shadowDivisor, sampling.ground[lifetime], slot);

  const receiver: Receiver = { name: 'props', slot, divisor, throughLens: true, surfaces };
  const influence = influenceOnInstances(context, scenery.props, surfaces);
  const secondaryLight = await traceSecondaryLight(context, receiver, influence);
  const picture = await drawLayer(context, receiver, secondaryLight, sampling.props[lifetime]);
  await drawBulbs(context, scenery.bulbs, picture);
  const props: DrawnLayer = { receiver, secondaryLight, picture };
  for (const layer of lifetime === 'static' ? [ground, props] : [])
    layer.fractions = await findFractions(context, layer, regionsOf(layer.receiver));

  const target = resources.target(`set ${slot}`);
  const layers = { drGround: ground.picture.textures[0], drProps: picture.textures[0] };
  const draws = resources.draws('fast/passes/composite-set', layers);
  await resources.device.run({ name: 'composite', target, draws });
  return { scenery, ground, props, picture: target };
}

/** Draws the ground and the sky beyond it. An unseen ground is left empty. */
async function drawGround(
  context: PassContext,
  { ground, props, bulbs }: Scenery,
  divisor: number,
  sampling: LayerSampling,
  slot: number,
): Promise<DrawnLayer> {
  const { view, resources } = context;
  const surfaces = ground ? [{ instance: ground.instance, area: view.cover(ground.instance.hull.points) }] : [];
  const own: Receiver = { name: 'ground', slot, isGround: true, divisor, throughLens: true, surfaces };
  // On an unseen ground, differential rendering adds the props' shadows along with the movers'.
  const casters = ground && !ground.unseen ? props : [];
  const influence = influenceOnGround(context, casters, ground?.roughness ?? 1);
  const secondaryLight = await traceSecondaryLight(context, own, influence);
  // The movers' shadows are in focus even if the props are not, so they need a G-buffer at the finer divisor.
  const receiver = { ...own, divisor: context.secondaryDivisor };
  if (receiver.divisor !== divisor) await traceGBuffer(context, receiver);
  if (ground?.unseen) return { receiver, secondaryLight, picture: layerOf(context, receiver) };

  const picture = await drawLayer(context, receiver, secondaryLight, sampling);
  if (ground) await drawBulbGlow(context, bulbs, picture, gBufferOf(context, receiver));
  if (!ground || view.seesHorizon()) {
    const { drCeiling, drWalls, drRoomMap } = context.lighting;
    const uniforms = { ...view.uniforms(), drCeiling, drWalls, drRoomMap, drBackdrop: backdropOf(ground) };
    const draws = resources.draws('fast/passes/sky', uniforms);
    await resources.device.run({ name: 'sky', target: picture, blend: 'under', draws });
  }
  return { receiver, secondaryLight, picture };
}
