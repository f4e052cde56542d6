import { Area } from './area.ts';
import { traceSecondaryRays } from './effects.ts';
import { allAreas, type Influence } from './influence.ts';
import { effectUniforms, geometryOf, receiverUniforms, scratchTarget, TWO_TEXTURES } from './receiver.ts';
import type { DrawnLayer } from './set.ts';
import type { Shoot } from './shoot.ts';
import type { Target } from './target.ts';

/**
 * Adds to `picture` what moving things change in one of its layers, where `cover` leaves that layer in view. This
 * differential rendering (Debevec 1998) lets the set be traced once while shadows and reflections move over it.
 * Gives the parts of the frame that it changed.
 */
export async function spillOnto(
  shoot: Shoot,
  picture: Target,
  layer: DrawnLayer,
  cover: WebGLTexture,
  influence: Influence,
): Promise<Area[]> {
  const { workshop } = shoot;
  const { receiver } = layer;
  const name = `dice on ${receiver.name}`;
  const asShadow = shoot.transparent && receiver.name === 'ground';
  const regions = Area.disjoint(allAreas(influence).map((area) => area.pad(4 * receiver.divisor)));
  if (regions.length === 0) return regions;

  const { blocked, mirrored } = await traceSecondaryRays(shoot, receiver, influence, name);
  const smooth = scratchTarget(shoot, receiver, 'spill', { ...TWO_TEXTURES, divisor: 2 });
  const uniforms = {
    ...receiverUniforms(shoot, receiver),
    ...effectUniforms(layer.effects),
    ...shoot.lighting,
    drAlbedos: geometryOf(shoot, receiver).textures[2],
    drRawBlocked: blocked.textures[0],
    drRawBounce: blocked.textures[1],
    drRawMirrored: mirrored.textures[0],
    drDebug: shoot.debug,
  };
  await workshop.device.run({
    name: `${name}: spill`,
    target: smooth,
    clear: true,
    draws: regions.map((area) => ({
      program: workshop.program('spill', asShadow ? { DR_AS_SHADOW: '' } : {}),
      uniforms,
      area,
    })),
  });

  const [drLoss, drGain] = smooth.textures;
  const program = workshop.program(asShadow ? 'composite-shadow' : 'composite-spill');
  const change = {
    drLoss,
    drSpillUv: smooth.toUv,
    ...(!asShadow && { drGain, drLayer: layer.picture.textures[0], drCover: cover }),
  };
  await workshop.device.run({
    name: `${name}: composite`,
    target: picture,
    blend: asShadow ? 'under' : 'add',
    draws: regions.map((area) => ({ program, uniforms: change, area })),
  });
  return regions;
}
