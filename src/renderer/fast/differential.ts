import { Area } from '../gl/area.ts';
import { findTiles } from '../gl/find-tiles.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Defines } from '../gl/program-spec.ts';
import type { Target } from '../gl/target.ts';
import { LARGEST_TILE } from '../gl/tiles.ts';
import type { PassContext } from './context.ts';
import { allAreas, type Influence } from './influence.ts';
import type { DrawnLayer } from './layer.ts';
import { differentialDefines } from './programs.ts';
import {
  fractionsOf,
  gBufferOf,
  type Receiver,
  receiverUniforms,
  scratchTarget,
  secondaryLightUniforms,
  TWO_TEXTURES,
} from './receiver.ts';
import { traceSecondaryRays } from './secondary-rays.ts';

const isShadowCatcher = ({ transparent }: PassContext, { isGround = false }: Receiver): boolean =>
  transparent && isGround;
const definesFor = (context: PassContext, receiver: Receiver): Defines =>
  differentialDefines(isShadowCatcher(context, receiver));

/**
 * Adds to `picture` what moving things change in one of its layers, where `foreground` does not hide it. This
 * differential rendering (Debevec 1998) lets the set be traced once while shadows and reflections move over it.
 * Returns the parts of the frame that changed.
 */
export async function addDifferential(
  context: PassContext,
  picture: Target,
  layer: DrawnLayer,
  foreground: WebGLTexture,
  influence: Influence,
): Promise<Area[]> {
  const { resources } = context;
  const { receiver } = layer;
  const name = `dice on ${receiver.name}`;
  const defines = definesFor(context, receiver);
  const regions = Area.disjoint(allAreas(influence).map((area) => area.pad(4 * receiver.divisor)));
  if (regions.length === 0) return regions;

  const fractions = layer.fractions ?? (await findFractions(context, layer, regions));
  const { occlusion, reflected } = await traceSecondaryRays(context, receiver, influence, name);
  const differential = scratchTarget(context, receiver, 'differential', { ...TWO_TEXTURES, divisor: 2 });
  const [drRawBlocked, drRawBounce] = occlusion.textures;
  const caustics: Defines = context.hasCaustics ? { DR_CAUSTICS: '' } : {};
  const [drRawReflected] = reflected.textures;
  const uniforms = { ...fractions, drRawBlocked, drRawBounce, drRawReflected, drDebug: context.debug };
  const draws = resources.draws('fast/differential/change', uniforms, regions, { ...defines, ...caustics });
  await resources.device.run({ name: `${name}: differential`, target: differential, clear: true, draws });

  const [drLoss, drGain] = differential.textures;
  const area = await findTiles(resources, `${name}: differential`, LARGEST_TILE, regions, {
    program: resources.program('fast/differential/tiles', defines),
    uniforms: { drLoss, drGain, drSpan: LARGEST_TILE / differential.divisor },
  });
  const asShadow = isShadowCatcher(context, receiver);
  const change = { drLoss, drDifferentialUv: differential.toUv };
  const layers = { drGain, drLayer: layer.picture.textures[0], drCover: foreground };
  await resources.device.run({
    name: `${name}: composite`,
    target: picture,
    blend: asShadow ? 'under' : 'add',
    draws: asShadow
      ? resources.draws('fast/differential/composite-shadow', change, [area])
      : resources.draws('fast/differential/composite', { ...change, ...layers }, [area]),
  });
  return regions.map((region) => region.pad(4 * differential.divisor));
}

/** Finds what fraction of a layer's light each source gives in `regions`, for fast/differential/change.glsl. */
export async function findFractions(
  context: PassContext,
  { receiver, secondaryLight }: DrawnLayer,
  regions: Area[],
): Promise<Uniforms> {
  const { resources } = context;
  const target = fractionsOf(context, receiver);
  const uniforms = {
    ...receiverUniforms(context, receiver),
    ...secondaryLightUniforms(secondaryLight),
    ...context.lighting,
    drAlbedos: gBufferOf(context, receiver).textures[2],
  };
  const draws = resources.draws('fast/differential/fractions', uniforms, regions, definesFor(context, receiver));
  await resources.device.run({ name: `${receiver.name}: fractions`, target, clear: true, draws });
  const [drKeyFraction, drLampFraction, drAmbientFraction, drBounceFraction] = target.textures;
  return { drKeyFraction, drLampFraction, drAmbientFraction, drBounceFraction };
}
