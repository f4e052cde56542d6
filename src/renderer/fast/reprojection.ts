import { centroid } from '../../core/places.ts';
import { lerp } from '../../core/vector.ts';
import type { Target } from '../gl/target.ts';
import type { View } from '../view.ts';
import { dilateDefocus, downsampledLayerOf, layerOf } from './blur.ts';
import type { PassContext } from './context.ts';
import type { DrawnLayer } from './layer.ts';
import { ownName, type Receiver, receiverUniforms, regionsOf } from './receiver.ts';
import { traceGBuffer } from './secondary-rays.ts';

/** Reprojection frays the edges of a prop whose blur is less than this fraction of the frame's short side. */
const MIN_BLUR = 1.5 / 1080;
/** A prop's box is mostly empty toward its corners, so only this much of it is asked. */
const CORE = 0.6;

/** The ground and sheets of paper are flat, and reproject exactly. */
export function canReproject({ view }: PassContext, { isGround, surfaces }: Receiver): boolean {
  const sharperThan = MIN_BLUR * Math.min(view.frame.width, view.frame.height);
  return surfaces.every(({ instance: { object, hull } }) => {
    const core = hull.points.map((point) => lerp(centroid(hull.points), point, CORE));
    return isGround || object.isSheet || view.cover(core, { sharperThan }).isEmpty;
  });
}

/** One layer of a key view. */
export interface KeyLayer extends DrawnLayer {
  view: View;
  prefiltered: Target;
}

/** Keeps a copy of a layer for the in-betweens. */
export async function keyLayerOf(context: PassContext, layer: DrawnLayer): Promise<KeyLayer> {
  const { resources, view } = context;
  const { receiver, picture } = layer;
  const target = resources.target(ownName(receiver, 'prefiltered'));
  const regions = receiver.isGround ? undefined : regionsOf(receiver);
  const draws = resources.draws('fast/reprojection/prefilter', { drLayer: picture.textures[0] }, regions);
  await resources.device.run({ name: `${receiver.name}: prefilter`, target, clear: !receiver.isGround, draws });
  return { ...layer, view, prefiltered: target };
}

/** Draws a layer from two key views of it. Only its G-buffer is traced, for its depth and for the movers' shadows. */
export async function reprojectLayer(
  context: PassContext,
  receiver: Receiver,
  [before, after]: KeyLayer[],
  fraction: number,
): Promise<DrawnLayer> {
  const { resources, view } = context;
  const { isGround } = receiver;
  const name = `${receiver.name}: reproject`;
  await traceGBuffer(context, receiver);
  const regions = isGround ? undefined : regionsOf(receiver);
  const uniforms = {
    ...view.uniforms(),
    drBefore: before.prefiltered.textures[0],
    drAfter: after.prefiltered.textures[0],
    drBeforeDefocus: before.picture.textures[1],
    drAfterDefocus: after.picture.textures[1],
    drKeyFocus: [before.view.camera.focus, after.view.camera.focus],
    drBeforeProjection: before.view.projection(),
    drAfterProjection: after.view.projection(),
    drFraction: fraction,
    drSize: [view.frame.width, view.frame.height],
  };
  if (regions) {
    const target = downsampledLayerOf(context);
    const draws = resources.draws('fast/reprojection/defocus', receiverUniforms(context, receiver), regions);
    await resources.device.run({ name, target, clear: true, draws });
    const own = { drDownsampledDefocus: target.textures[1], drDownsampledUv: target.toUv };
    Object.assign(uniforms, own, await dilateDefocus(context, receiver, 1));
  }
  const picture = layerOf(context, receiver);
  const draws = resources.draws('fast/reprojection/blend', uniforms, regions, isGround ? { DR_BACK_LAYER: '' } : {});
  await resources.device.run({ name, target: picture, clear: !isGround, draws });
  const nearer = fraction < 0.5 ? before : after;
  return { receiver, picture, secondaryLight: nearer.secondaryLight, secondaryView: nearer.view };
}
