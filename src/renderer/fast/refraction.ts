import { Area, SLACK } from '../gl/area.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Instance } from '../objects/instance.ts';
import type { PassContext } from './context.ts';
import { type Receiver, receiverRays, scratchTarget, TWO_TEXTURES } from './receiver.ts';
import { objectDraws } from './secondary-rays.ts';

/** A clear die shows the objects that lie within this many centimetres of it. */
const MAX_DISTANCE = 5;

/** The uniforms of fast/dice/glass.glsl, where no object lies behind any die. */
export const nothingBehind = ({ resources }: PassContext): Uniforms => ({
  drBehind: resources.blank,
  drBehindUv: [0, 0],
});

/** Finds which of `instances` shows through each of a receiver's clear dice, for fast/dice/glass.glsl. */
export async function traceBehind(context: PassContext, receiver: Receiver, instances: Instance[]): Promise<Uniforms> {
  const { resources } = context;
  const clear = receiver.surfaces.filter(({ instance }) =>
    resources.objectProgram('fast/passes/shade', instance.object.shader).samples('drBehind'),
  );
  const seen = instances.flatMap((instance) => {
    const near = clear.filter(
      (die) => die.instance !== instance && instance.hull.isNear(die.instance.hull, MAX_DISTANCE),
    );
    return Area.disjoint(near.map(({ area }) => area.pad(SLACK))).map((area) => ({ instance, area }));
  });
  if (seen.length === 0) return nothingBehind(context);

  const rays = receiverRays(context, receiver);
  const exits = scratchTarget(context, receiver, 'exits', { ...TWO_TEXTURES, depth: true });
  const behind = scratchTarget(context, receiver, 'behind', { depth: true });
  const [drPositions, drNormals] = exits.textures;
  const pass = { name: `${receiver.name}: refraction`, clear: true, nearest: true };
  await resources.device.run({ ...pass, target: exits, draws: objectDraws(context, 'refraction-exit', clear, rays) });
  const onward = { ...rays, drPositions, drNormals, drMaxDistance: MAX_DISTANCE, drIsRefraction: true };
  await resources.device.run({ ...pass, target: behind, draws: objectDraws(context, 'reflect', seen, onward) });
  return { drBehind: behind.textures[0], drBehindUv: behind.toUv };
}
