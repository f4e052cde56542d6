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
  geometryOf,
  type Receiver,
  receiverUniforms,
  scratchTarget,
  secondaryLightUniforms,
  sharesOf,
  TWO_TEXTURES,
} from './receiver.ts';
import { traceSecondaryRays } from './secondary-rays.ts';

const isShadowCatcher = ({ transparent }: PassContext, { isGround = false }: Receiver): boolean =>
  transparent && isGround;
const definesFor = (context: PassContext, receiver: Receiver): Record<string, string> =>
  differentialDefines(isShadowCatcher(context, receiver));

/**
 * Adds to `picture` what moving things change in one of its layers, where `cover` leaves that layer in view. This
 * differential rendering (Debevec 1998) lets the set be traced once while shadows and reflections move over it.
 * Returns the parts of the frame that changed.
 */
export async function addDifferential(
  context: PassContext,
  picture: Target,
  layer: DrawnLayer,
  cover: WebGLTexture,
  influence: Influence,
): Promise<Area[]> {
  const { resources } = context;
  const { receiver } = layer;
  const name = `dice on ${receiver.name}`;
  const defines = definesFor(context, receiver);
  const regions = Area.disjoint(allAreas(influence).map((area) => area.pad(4 * receiver.divisor)));
  if (regions.length === 0) return regions;

  const shares = layer.shares ?? (await findShares(context, layer, regions));
  const { blocked, mirrored } = await traceSecondaryRays(context, receiver, influence, name);
  const smooth = scratchTarget(context, receiver, 'differential', { ...TWO_TEXTURES, divisor: 2 });
  const [drRawBlocked, drRawBounce] = blocked.textures;
  const caustics: Defines = context.hasCaustics ? { DR_CAUSTICS: '' } : {};
  const uniforms = {
    ...shares,
    drRawBlocked,
    drRawBounce,
    drRawReflected: mirrored.textures[0],
    drDebug: context.debug,
  };
  await resources.device.run({
    name: `${name}: differential`,
    target: smooth,
    clear: true,
    draws: regions.map((area) => ({
      program: resources.program('fast/differential/change', { ...defines, ...caustics }),
      uniforms,
      area,
    })),
  });

  const [drLoss, drGain] = smooth.textures;
  const area = await findTiles(resources, `${name}: differential`, LARGEST_TILE, regions, {
    program: resources.program('fast/differential/tiles', defines),
    uniforms: { drLoss, drGain, drSpan: LARGEST_TILE / smooth.divisor },
  });
  const asShadow = isShadowCatcher(context, receiver);
  const program = resources.program(asShadow ? 'fast/differential/composite-shadow' : 'fast/differential/composite');
  const change = {
    drLoss,
    drDifferentialUv: smooth.toUv,
    ...(!asShadow && { drGain, drLayer: layer.picture.textures[0], drCover: cover }),
  };
  await resources.device.run({
    name: `${name}: composite`,
    target: picture,
    blend: asShadow ? 'under' : 'add',
    draws: [{ program, uniforms: change, area }],
  });
  return regions.map((region) => region.pad(4 * smooth.divisor));
}

/** Finds what share of a layer's light each source gives in `regions`, for fast/differential/change.glsl. */
export async function findShares(
  context: PassContext,
  { receiver, secondaryLight }: DrawnLayer,
  regions: Area[],
): Promise<Uniforms> {
  const { resources } = context;
  const target = sharesOf(context, receiver);
  const program = resources.program('fast/differential/fractions', definesFor(context, receiver));
  const uniforms = {
    ...receiverUniforms(context, receiver),
    ...secondaryLightUniforms(secondaryLight),
    ...context.lighting,
    drAlbedos: geometryOf(context, receiver).textures[2],
  };
  const draws = regions.map((area) => ({ program, uniforms, area }));
  await resources.device.run({ name: `${receiver.name}: shares`, target, clear: true, draws });
  const [drKeyFraction, drLampFraction, drAmbientFraction, drBounceFraction] = target.textures;
  return { drKeyFraction, drLampFraction, drAmbientFraction, drBounceFraction };
}
