import { Area } from '../gl/area.ts';
import type { Target } from '../gl/target.ts';
import type { Instance } from '../objects/instance.ts';
import type { Scenery } from '../objects/instances.ts';
import { backdropOf } from '../objects/lighting.ts';
import { layerOf } from './blur.ts';
import { drawBulbGlow, drawBulbs } from './bulbs.ts';
import type { PassContext } from './context.ts';
import { findFractions } from './differential.ts';
import { influenceOnGround, influenceOnInstances } from './influence.ts';
import { type DrawnLayer, drawLayer } from './layer.ts';
import { gBufferOf, type Receiver, regionsOf, SOFT_BLUR } from './receiver.ts';
import { hasSharpProp, type KeyLayer, keyLayerOf, reprojectLayer } from './reprojection.ts';
import type { Lifetime } from './sampling.ts';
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
  /** Of a key view, the ground's and the props'. */
  keyLayers: KeyLayer[];
}

/** What a view is to the film. */
export interface SetRole {
  lifetime: Lifetime;
  isKey: boolean;
  /** For an in-between, the sets of its key views. */
  between?: { keys: DrawnSet[]; fraction: number };
}

export async function drawSet(
  context: PassContext,
  scenery: Scenery,
  { lifetime, isKey, between }: SetRole,
  slot: number,
): Promise<DrawnSet> {
  const [onGround, onProps] = receiversOf(context, scenery, slot);
  const reprojected = (receiver: Receiver, layer: number): Promise<DrawnLayer> | undefined => {
    if (!between || (!receiver.isGround && hasSharpProp(context, receiver))) return undefined;
    const keys = between.keys.map(({ keyLayers }) => keyLayers[layer]);
    return reprojectLayer(context, receiver, keys, between.fraction);
  };
  const ground = await (reprojected(onGround, 0) ?? drawGround(context, scenery, onGround, onProps.divisor, lifetime));
  const props = await (reprojected(onProps, 1) ?? drawProps(context, scenery, onProps, lifetime));
  // These are kept without the bulbs, since two discs of different sizes would not blend into one.
  const keyLayers = isKey ? [await keyLayerOf(context, ground), await keyLayerOf(context, props)] : [];
  if (scenery.ground && !scenery.ground.unseen)
    await drawBulbGlow(context, scenery.bulbs, ground.picture, gBufferOf(context, onGround));
  await drawBulbs(context, scenery.bulbs, props.picture);
  for (const layer of lifetime === 'static' ? [ground, props] : [])
    layer.fractions = await findFractions(context, layer, regionsOf(layer.receiver));

  const { resources } = context;
  const picture = resources.target(`set ${slot}`);
  const layers = { drGround: ground.picture.textures[0], drProps: props.picture.textures[0] };
  const draws = resources.draws('fast/passes/composite-set', layers);
  await resources.device.run({ name: 'composite', target: picture, draws });
  return { scenery, ground, props, picture, keyLayers };
}

/** The ground's and the props'. */
function receiversOf({ view, secondaryDivisor }: PassContext, { ground, props }: Scenery, slot: number): Receiver[] {
  const receiver = (name: string, instances: Instance[]): Receiver => {
    const surfaces = instances.map((instance) => ({ instance, area: view.cover(instance.hull.points) }));
    return { name, slot, divisor: secondaryDivisor, throughLens: true, surfaces };
  };
  const onProps = receiver('props', props);
  const sharp = Area.sizeOf(sharpParts(view, onProps.surfaces, SOFT_BLUR));
  if (sharp < SHARP_FRACTION * view.frame.width * view.frame.height) onProps.divisor *= 2;
  return [{ ...receiver('ground', ground ? [ground.instance] : []), isGround: true }, onProps];
}

async function drawProps(
  context: PassContext,
  { props }: Scenery,
  receiver: Receiver,
  lifetime: Lifetime,
): Promise<DrawnLayer> {
  const influence = influenceOnInstances(context, props, receiver.surfaces);
  const secondaryLight = await traceSecondaryLight(context, receiver, influence);
  const picture = await drawLayer(context, receiver, secondaryLight, context.sampling.props[lifetime]);
  return { receiver, secondaryLight, picture };
}

/** Draws the ground and the sky beyond it. An unseen ground is left empty. */
async function drawGround(
  context: PassContext,
  { ground, props }: Scenery,
  receiver: Receiver,
  propsDivisor: number,
  lifetime: Lifetime,
): Promise<DrawnLayer> {
  const { view, resources, sampling } = context;
  // On an unseen ground, differential rendering adds the props' shadows along with the movers'.
  const casters = ground && !ground.unseen ? props : [];
  const influence = influenceOnGround(context, casters, ground?.roughness ?? 1);
  // The props' shadows are as blurred as the props, so they can be as coarse. A static set can afford fine ones.
  const divisor = sampling.props[lifetime].halfSizeBlur === undefined ? receiver.divisor : propsDivisor;
  const secondaryLight = await traceSecondaryLight(context, { ...receiver, divisor }, influence);
  // The movers' shadows are in focus even if the props are not, so they need a G-buffer at the finer divisor.
  if (receiver.divisor !== divisor) await traceGBuffer(context, receiver);
  if (ground?.unseen) return { receiver, secondaryLight, picture: layerOf(context, receiver) };

  const picture = await drawLayer(context, receiver, secondaryLight, sampling.ground[lifetime]);
  if (!ground || view.seesHorizon()) {
    const { drCeiling, drWalls, drRoomMap } = context.lighting;
    const uniforms = { ...view.uniforms(), drCeiling, drWalls, drRoomMap, drBackdrop: backdropOf(ground) };
    const draws = resources.draws('fast/passes/sky', uniforms);
    await resources.device.run({ name: 'sky', target: picture, blend: 'under', draws });
  }
  return { receiver, secondaryLight, picture };
}
