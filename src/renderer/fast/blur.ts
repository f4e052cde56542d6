import { BLUR_TILE, COARSE_TEXEL, MAX_FINE_BLUR } from '../../core/shader-constants.ts';
import { Area } from '../gl/area.ts';
import type { Draw } from '../gl/device.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target, TargetOptions } from '../gl/target.ts';
import type { PassContext } from './context.ts';
import { ownName, type Receiver } from './receiver.ts';
import { sharpParts } from './sampling-passes.ts';

export const LAYER: TargetOptions = { formats: ['RGBA16F', 'RG16F'] };
/** No blur is wider than this fraction of the frame's longer side. */
const MAX_BLUR = 0.05;

export const layerOf = ({ resources }: PassContext, receiver: Receiver): Target =>
  resources.target(ownName(receiver, 'layer'), LAYER);

/** The layer that was blurred last, still sharp, at a quarter of its size. */
export const downsampledLayerOf = ({ resources }: PassContext): Target =>
  resources.target('downsampled', { ...LAYER, divisor: COARSE_TEXEL });

const lensUniforms = ({ view }: PassContext, lensFraction: number): Uniforms => ({
  drBlurScale: view.blurScale * lensFraction,
  drMaxBlur: Math.max(view.frame.width, view.frame.height) * MAX_BLUR,
});

/** `over` gives the draws of a pass around some regions, and `step` runs them into an emptied target. */
const blurPasses = ({ resources }: PassContext, { name }: Receiver) => ({
  over: (regions: Area[], margin: number, pass: string, uniforms: Uniforms, defines = {}): Draw[] =>
    resources.draws(`fast/blur/${pass}`, uniforms, Area.disjoint(regions.map((area) => area.pad(margin))), defines),
  step: (pass: string, target: Target, ...draws: Draw[][]): Promise<void> =>
    resources.device.run({ name: `${name}: blur-${pass}`, target, clear: true, draws: draws.flat() }),
});

/** Spreads the downsampled layer's defocus over the empty tiles that its blur can reach. */
export async function dilateDefocus(context: PassContext, receiver: Receiver, lensFraction: number): Promise<Uniforms> {
  const { over, step } = blurPasses(context, receiver);
  const reached = receiver.surfaces.map(({ area }) => area);
  const [tiles, dilated] = ['tiles', 'dilated'].map((name) => context.resources.target(name, { divisor: BLUR_TILE }));
  const drDownsampledDefocus = downsampledLayerOf(context).textures[1];
  await step('tiles', tiles, over(reached, 0, 'tiles', { drDownsampledDefocus }));
  const uniforms = { ...lensUniforms(context, lensFraction), drTiles: tiles.textures[0] };
  await step('dilate', dilated, over(reached, 2 * BLUR_TILE, 'dilate', uniforms));
  return { drDilated: dilated.textures[0], drDilatedUv: dilated.toUv };
}

/**
 * Depth of field: blurs a layer by its own defocus, finely at full size and widely at a quarter. `lensFraction` is how
 * much of the lens its samples left to blur. With `rest`, `sharp` holds only what is near the plane of focus.
 */
export async function blurLayer(
  context: PassContext,
  receiver: Receiver,
  sharp: Target,
  lensFraction: number,
  rest?: { halfSize: Target; outside: Area[] },
): Promise<Target> {
  const { resources, view } = context;
  const { isGround, surfaces } = receiver;
  const lens = lensUniforms(context, lensFraction);
  const reached = surfaces.map(({ area }) => area);
  const { over, step } = blurPasses(context, receiver);
  const downsample = (regions: Area[], { textures: [drSharp, drSharpDefocus], toUv }: Target): Draw[] =>
    over(regions, 0, 'downsample', { drSharp, drSharpDefocus, drSharpUv: toUv });

  const downsampled = downsampledLayerOf(context);
  const [drDownsampled, drDownsampledDefocus] = downsampled.textures;
  const coarse = resources.target('coarse', { ...LAYER, divisor: COARSE_TEXEL });
  const fromHalfSize = rest ? downsample(reached, rest.halfSize) : [];
  await step('downsample', downsampled, fromHalfSize, downsample(rest?.outside ?? reached, sharp));
  const dilated = await dilateDefocus(context, receiver, lensFraction);
  const gather = { ...lens, ...dilated, drDownsampled, drDownsampledDefocus };
  await step('coarse', coarse, over(reached, 3 * COARSE_TEXEL, 'coarse', gather));

  const [drSharp, drSharpDefocus] = sharp.textures;
  const [drCoarse, drCoarseDefocus] = coarse.textures;
  const wide = { drSharpDefocus, drCoarse, drCoarseDefocus, drCoarseUv: coarse.toUv };
  const fine = sharpParts(view, surfaces, MAX_FINE_BLUR / lensFraction);
  const partlyWide = reached.filter((area, index) => area.size > fine[index].size);
  const layer = layerOf(context, receiver);
  const upsampled = over(partlyWide, COARSE_TEXEL, 'upsample', wide, isGround ? { DR_BACK_LAYER: '' } : {});
  await step('combine', layer, upsampled, over(fine, COARSE_TEXEL, 'combine', { ...lens, ...wide, drSharp }));
  return layer;
}
