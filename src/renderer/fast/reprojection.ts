import { centroid } from '../../core/places.ts';
import { COARSE_TEXEL } from '../../core/shader-constants.ts';
import { lerp } from '../../core/vector.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target } from '../gl/target.ts';
import type { View } from '../view.ts';
import { dilateDefocus, downsampledLayerOf, LAYER, layerOf } from './blur.ts';
import type { PassContext } from './context.ts';
import { type DrawnLayer, SAMPLE, sampleUniforms } from './layer.ts';
import { ownName, type Receiver, receiverTarget, receiverUniforms, regionsOf } from './receiver.ts';
import { sharpParts } from './sampling-passes.ts';
import { objectDraws, traceGBuffer } from './secondary-rays.ts';

/** Reprojection softens and frays a prop whose blur is less than this fraction of the frame's short side. */
const MIN_BLUR = 1.5 / 1080;
/** A prop's box is mostly empty toward its corners, so only this much of it is asked. */
const CORE = 0.6;
/** The radius of blur, in pixels, under which a reprojected ground would look soft. */
const IN_FOCUS = 2.2;

export function hasSharpProp({ view }: PassContext, { surfaces }: Receiver): boolean {
  const sharperThan = MIN_BLUR * Math.min(view.frame.width, view.frame.height);
  return surfaces.some(({ instance: { hull } }) => {
    const core = hull.points.map((point) => lerp(centroid(hull.points), point, CORE));
    return !view.cover(core, { sharperThan }).isEmpty;
  });
}

/** One layer of a key view. */
export interface KeyLayer extends DrawnLayer {
  view: View;
  prefiltered: Target;
  defocus: WebGLTexture;
}

/** Keeps a copy of a layer for the in-betweens. */
export async function keyLayerOf(context: PassContext, layer: DrawnLayer): Promise<KeyLayer> {
  const { resources, view } = context;
  const { receiver, picture } = layer;
  const target = resources.target(ownName(receiver, 'prefiltered'));
  const regions = receiver.isGround ? undefined : regionsOf(receiver);
  const draws = resources.draws('fast/reprojection/prefilter', { drLayer: picture.textures[0] }, regions);
  await resources.device.run({ name: `${receiver.name}: prefilter`, target, clear: !receiver.isGround, draws });
  const coarse = resources.target(ownName(receiver, 'defocus'), { ...LAYER, divisor: COARSE_TEXEL });
  const defocus = receiver.isGround ? resources.blank : await drawDefocus(context, receiver, coarse);
  return { ...layer, view, prefiltered: target, defocus };
}

async function drawDefocus(context: PassContext, receiver: Receiver, target: Target): Promise<WebGLTexture> {
  const { resources } = context;
  const draws = resources.draws('fast/reprojection/defocus', receiverUniforms(context, receiver), regionsOf(receiver));
  await resources.device.run({ name: `${receiver.name}: defocus`, target, clear: true, draws });
  return target.textures[1];
}

/** The uniforms from which fast/reprojection/blend.glsl finds the props' depth. */
async function depthOf(context: PassContext, receiver: Receiver): Promise<Uniforms> {
  const target = downsampledLayerOf(context);
  const drDownsampledDefocus = await drawDefocus(context, receiver, target);
  return { ...(await dilateDefocus(context, receiver, 1)), drDownsampledDefocus, drDownsampledUv: target.toUv };
}

/** Shades the ground anew where it is sharp enough for resampling to soften its grain. */
async function shadeInFocus(context: PassContext, { receiver, secondaryLight, picture }: DrawnLayer): Promise<void> {
  const { resources, view } = context;
  const [area] = sharpParts(view, receiver.surfaces, IN_FOCUS);
  const sharp = resources.target('sharp', SAMPLE);
  const surfaces = [{ ...receiver.surfaces[0], area: area.pad(2 * IN_FOCUS) }];
  const shade = objectDraws(context, 'shade', surfaces, sampleUniforms(context, secondaryLight, { divisor: 1 }));
  await resources.device.run({ name: `${receiver.name}: shade`, target: sharp, clear: true, draws: shade });
  const [drSharp, drSharpDefocus] = sharp.textures;
  const uniforms = { drSharp, drSharpDefocus, drBlurScale: view.blurScale, drFadeTo: IN_FOCUS };
  const draws = resources.draws('fast/reprojection/in-focus', uniforms, [area]);
  await resources.device.run({ name: `${receiver.name}: in focus`, target: picture, blend: 'over', draws });
}

/** Draws a layer from two key views of it. Its G-buffer is traced, for its depth and for the movers' shadows. */
export async function reprojectLayer(
  context: PassContext,
  receiver: Receiver,
  keys: KeyLayer[],
  fraction: number,
): Promise<DrawnLayer> {
  const { resources, view } = context;
  const { isGround } = receiver;
  const [before, after] = keys;
  await traceGBuffer(context, receiver);
  const shared = {
    ...view.uniforms(),
    ...(!isGround && (await depthOf(context, receiver))),
    drBeforeDefocus: before.defocus,
    drAfterDefocus: after.defocus,
    drKeyFocus: keys.map((key) => key.view.camera.focus),
    drBeforeProjection: before.view.projection(),
    drAfterProjection: after.view.projection(),
    drFraction: fraction,
    drSize: [view.frame.width, view.frame.height],
  };
  async function blend(target: Target, from: 'prefiltered' | 'secondaryLight', texture = 0): Promise<Target> {
    const [drBefore, drAfter] = keys.map((key) => key[from].textures[texture]);
    const drKeyUv = keys.flatMap((key) => key[from].toUv);
    const uniforms = { ...shared, drBefore, drAfter, drKeyUv, drDivisor: target.divisor };
    const draws = isGround
      ? resources.draws('fast/reprojection/blend', uniforms, undefined, { DR_BACK_LAYER: '' })
      : resources.draws('fast/reprojection/blend', uniforms, regionsOf(receiver));
    await resources.device.run({ name: `${receiver.name}: reproject`, target, clear: !isGround, draws });
    return target;
  }

  const light: Target[] = [];
  for (const texture of before.secondaryLight.textures.keys()) {
    const target = receiverTarget(context, receiver, ownName(receiver, `light ${texture}`), { divisor: 2 });
    light.push(await blend(target, 'secondaryLight', texture));
  }
  const secondaryLight = { textures: light.map(({ textures }) => textures[0]), toUv: light[0].toUv };
  const layer = { receiver, secondaryLight, picture: await blend(layerOf(context, receiver), 'prefiltered') };
  if (isGround) await shadeInFocus(context, layer);
  return layer;
}
