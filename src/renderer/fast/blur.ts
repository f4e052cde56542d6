import { BLUR_TILE, COARSE_TEXEL, MAX_FINE_BLUR } from '../../core/shader-constants.ts';
import { Area } from '../gl/area.ts';
import type { Draw } from '../gl/device.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target, TargetOptions } from '../gl/target.ts';
import type { PassContext } from './context.ts';
import type { Receiver } from './receiver.ts';
import { sharpParts } from './sampling-passes.ts';

export const LAYER: TargetOptions = { formats: ['RGBA16F', 'RG16F'] };
/** No blur is wider than this share of the frame's longer side. */
const WIDEST_BLUR = 0.05;

export const layerOf = ({ resources }: PassContext, name: string): Target => resources.target(`${name} layer`, LAYER);

/** The layer that was blurred last, still sharp, at a quarter of its size. */
export const reducedLayerOf = ({ resources }: PassContext): Target =>
  resources.target('downsampled', { ...LAYER, divisor: COARSE_TEXEL });

/** A layer before defocus blur. With `rest`, `sharp` holds only what is near the plane of focus. */
export interface SharpLayer {
  sharp: Target;
  rest?: { halfSize: Target; outside: Area[] };
}

/**
 * Blurs a layer by its own defocus: finely at full size, and widely at a quarter. `lensShare` is how much of the lens
 * its samples left to blur.
 */
export async function blurLayer(
  context: PassContext,
  { name, isGround, surfaces }: Receiver,
  { sharp, rest }: SharpLayer,
  lensShare: number,
): Promise<Target> {
  const { resources, view } = context;
  const { frame } = resources;
  const lens = {
    drBlurScale: view.blurScale * lensShare,
    drMaxBlur: Math.max(frame.width, frame.height) * WIDEST_BLUR,
  };
  const reached = surfaces.map(({ area }) => area);

  function over(regions: Area[], margin: number, pass: string, uniforms: Uniforms, defines = {}): Draw[] {
    const program = resources.program(`fast/blur/${pass}`, defines);
    return Area.disjoint(regions.map((area) => area.pad(margin))).map((area) => ({ program, uniforms, area }));
  }
  const step = (pass: string, target: Target, ...draws: Draw[][]): Promise<void> =>
    resources.device.run({ name: `${name}: blur-${pass}`, target, clear: true, draws: draws.flat() });
  const reduce = (regions: Area[], { textures: [drSharp, drSharpDefocus], toUv }: Target): Draw[] =>
    over(regions, 0, 'downsample', { drSharp, drSharpDefocus, drSharpUv: toUv });

  const reduced = reducedLayerOf(context);
  const [drDownsampled, drDownsampledDefocus] = reduced.textures;
  const cells = resources.target('tiles', { divisor: BLUR_TILE });
  const spread = resources.target('dilate', { divisor: BLUR_TILE });
  const coarse = resources.target('coarse', { ...LAYER, divisor: COARSE_TEXEL });
  const cellField = { drDilated: spread.textures[0], drDilatedUv: spread.toUv };
  await step('downsample', reduced, rest ? reduce(reached, rest.halfSize) : [], reduce(rest?.outside ?? reached, sharp));
  await step('tiles', cells, over(reached, 0, 'tiles', { drDownsampledDefocus }));
  await step('dilate', spread, over(reached, 2 * BLUR_TILE, 'dilate', { ...lens, drTiles: cells.textures[0] }));
  await step(
    'coarse',
    coarse,
    over(reached, 3 * COARSE_TEXEL, 'coarse', { ...lens, ...cellField, drDownsampled, drDownsampledDefocus }),
  );

  const [[drSharp, drSharpDefocus], [drCoarse, drCoarseDefocus]] = [sharp.textures, coarse.textures];
  const wide = { drSharpDefocus, drCoarse, drCoarseDefocus, drCoarseUv: coarse.toUv };
  const fine = sharpParts(view, surfaces, MAX_FINE_BLUR / lensShare);
  const partlyWide = reached.filter((area, index) => area.size > fine[index].size);
  const layer = layerOf(context, name);
  await step(
    'combine',
    layer,
    over(partlyWide, COARSE_TEXEL, 'upsample', wide, isGround ? { DR_BACK_LAYER: '' } : {}),
    over(fine, COARSE_TEXEL, 'combine', { ...lens, ...wide, drSharp }),
  );
  return layer;
}
