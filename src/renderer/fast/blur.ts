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
  const { frame } = resources;
  const { name, isGround, surfaces } = receiver;
  const lens = {
    drBlurScale: view.blurScale * lensFraction,
    drMaxBlur: Math.max(frame.width, frame.height) * MAX_BLUR,
  };
  const reached = surfaces.map(({ area }) => area);

  const over = (regions: Area[], margin: number, pass: string, uniforms: Uniforms, defines = {}): Draw[] =>
    resources.draws(`fast/blur/${pass}`, uniforms, Area.disjoint(regions.map((area) => area.pad(margin))), defines);
  const step = (pass: string, target: Target, ...draws: Draw[][]): Promise<void> =>
    resources.device.run({ name: `${name}: blur-${pass}`, target, clear: true, draws: draws.flat() });
  const downsample = (regions: Area[], { textures: [drSharp, drSharpDefocus], toUv }: Target): Draw[] =>
    over(regions, 0, 'downsample', { drSharp, drSharpDefocus, drSharpUv: toUv });

  const downsampled = downsampledLayerOf(context);
  const [drDownsampled, drDownsampledDefocus] = downsampled.textures;
  const tiles = resources.target('tiles', { divisor: BLUR_TILE });
  const dilated = resources.target('dilated', { divisor: BLUR_TILE });
  const coarse = resources.target('coarse', { ...LAYER, divisor: COARSE_TEXEL });
  const tileField = { drDilated: dilated.textures[0], drDilatedUv: dilated.toUv };
  const fromHalfSize = rest ? downsample(reached, rest.halfSize) : [];
  await step('downsample', downsampled, fromHalfSize, downsample(rest?.outside ?? reached, sharp));
  await step('tiles', tiles, over(reached, 0, 'tiles', { drDownsampledDefocus }));
  await step('dilate', dilated, over(reached, 2 * BLUR_TILE, 'dilate', { ...lens, drTiles: tiles.textures[0] }));
  const gather = { ...lens, ...tileField, drDownsampled, drDownsampledDefocus };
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
