import { DEBUG_VIEWS } from '../../core/film.ts';
import { EDGE_TILE } from '../../core/shader-constants.ts';
import { type Area, SLACK } from '../gl/area.ts';
import type { Blend } from '../gl/blend.ts';
import type { Pass } from '../gl/device.ts';
import { findTiles } from '../gl/find-tiles.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target, TargetOptions } from '../gl/target.ts';
import type { Tiles } from '../gl/tiles.ts';
import type { Instance } from '../objects/instance.ts';
import { blurLayer, LAYER } from './blur.ts';
import { bulbsAsOne } from './bulbs.ts';
import { type PassContext, type RayOptions, rayUniforms } from './context.ts';
import type { InstanceArea } from './influence.ts';
import { type Receiver, type SecondaryLight, secondaryLightUniforms } from './receiver.ts';
import { nothingBehind } from './refraction.ts';
import { type LayerSampling, residualLens } from './sampling.ts';
import { planSamplingPasses, type SamplingPass } from './sampling-passes.ts';
import { objectDraws } from './secondary-rays.ts';

/** What fast/passes/shade.glsl draws into. */
export const SAMPLE: TargetOptions = { ...LAYER, depth: true };

/**
 * Draws the receiver's surfaces through the lens, with nothing else in the picture: colour with premultiplied
 * coverage, and defocus. Since each layer is whole behind the next, blurring one leaves no halo on another.
 */
export async function drawLayer(
  context: PassContext,
  receiver: Receiver,
  secondaryLight: Target,
  sampling: LayerSampling,
): Promise<Target> {
  const { resources, view } = context;
  const residual = residualLens(sampling.samples);
  const lensFraction = residual < 1 ? 1 : 0;
  const instances = receiver.surfaces.map(({ instance }) => instance);
  const surfaces = instances.map((instance) => ({
    instance,
    area: view.cover(instance.hull.points, { lensFraction }),
  }));
  const nearLight = (instance: Instance): Uniforms => bulbsAsOne(receiver.isGround ? [] : context.bulbs, instance);
  const sharp = resources.target('sharp', SAMPLE);
  const sampleFor = ({ divisor }: RayOptions): Target => resources.target(`sample ${divisor}`, { ...SAMPLE, divisor });

  async function shade(
    rays: RayOptions,
    target: Target,
    partsOf: (surface: Area) => (Area | Tiles)[],
  ): Promise<Target> {
    const uniforms = { ...sampleUniforms(context, secondaryLight, rays), ...receiver.behind };
    const draws = surfaces.flatMap((surface) =>
      objectDraws(context, passFor(context, surface), [surface], uniforms, nearLight).flatMap((draw) =>
        partsOf(surface.area).map((area) => ({ ...draw, area })),
      ),
    );
    await resources.device.run({ name: `${receiver.name}: shade`, target, clear: true, nearest: true, draws });
    return target;
  }

  function accumulate(sample: Target, parts: (Area | Tiles)[], how: Pick<Pass, 'clear' | 'blend'>): Promise<void> {
    const [drSample, drSampleDefocus] = sample.textures;
    const uniforms = { drSample, drSampleDefocus, drDivisor: sample.divisor };
    const draws = resources.draws('fast/passes/accumulate', uniforms, parts);
    return resources.device.run({ name: `${receiver.name}: accumulate`, target: sharp, draws, ...how });
  }

  async function apply({ regions, rays }: SamplingPass, blend?: Blend, edges?: Tiles): Promise<void> {
    const partsOf = (surface: Area) =>
      edges ? [edges.touching(surface)] : regions.map((region) => surface.intersect(region.pad(SLACK)));
    await accumulate(await shade(rays, sampleFor(rays), partsOf), edges ? [edges] : regions, { blend });
  }

  const { halfSizePass, first, further } = planSamplingPasses(view, surfaces, sampling);
  let halfSize: Target | undefined;
  if (halfSizePass) {
    halfSize = await shade(halfSizePass.rays, sampleFor(halfSizePass.rays), (surface) => [surface]);
    await accumulate(halfSize, halfSizePass.regions, { clear: true });
    await apply(first);
  } else {
    await shade(first.rays, sharp, (surface) => [surface]);
  }
  const edges = sampling.edgesOnly ? await findEdges(context, receiver.name, sharp, further[0].regions) : undefined;
  for (const [index, samplingPass] of further.entries()) await apply(samplingPass, { mix: 1 / (index + 2) }, edges);
  return blurLayer(context, receiver, sharp, residual, halfSize && { halfSize, outside: first.regions });
}

export function sampleUniforms(context: PassContext, secondaryLight: SecondaryLight, rays: RayOptions): Uniforms {
  return {
    ...rayUniforms(context, rays),
    ...secondaryLightUniforms(secondaryLight),
    ...nothingBehind(context),
    drDebug: context.debug,
    drTransparent: context.transparent,
  };
}

/** The tiles in which one sample per pixel would alias. */
function findEdges({ resources, view }: PassContext, name: string, sharp: Target, regions: Area[]): Promise<Tiles> {
  const [drSharp, drSharpDefocus] = sharp.textures;
  const uniforms = { drSharp, drSharpDefocus, drBlurScale: view.blurScale };
  const program = resources.program('fast/passes/edges');
  return findTiles(resources, `${name}: edges`, EDGE_TILE, regions, { program, uniforms });
}

const passFor = ({ debug }: PassContext, { instance }: InstanceArea): string =>
  DEBUG_VIEWS[debug - 1] === 'bounds' && ['field', 'alive'].includes(instance.object.shader.contract)
    ? 'bounds'
    : 'shade';

export interface DrawnLayer {
  receiver: Receiver;
  secondaryLight: SecondaryLight;
  picture: Target;
  /** The result of `findFractions` for the whole layer, which is worth keeping only if many drawings share the set. */
  fractions?: Uniforms;
}
