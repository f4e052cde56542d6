import type { Draw } from '../gl/device.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target } from '../gl/target.ts';
import type { Instance } from '../objects/instance.ts';
import { keyLightUniforms, shadowUniforms } from '../objects/lighting.ts';
import type { PassContext } from './context.ts';
import type { Influence, InstanceArea } from './influence.ts';
import {
  gBufferOf,
  OCCLUSION,
  type Receiver,
  receiverRays,
  receiverUniforms,
  regionsOf,
  scratchTarget,
  secondaryLightOf,
  TWO_TEXTURES,
} from './receiver.ts';

const NO_FADE = 1e4;

/** Finds the start of each texel's secondary rays. */
export function traceGBuffer(context: PassContext, receiver: Receiver): Promise<void> {
  return context.resources.device.run({
    name: `${receiver.name}: g-buffer`,
    target: gBufferOf(context, receiver),
    clear: true,
    nearest: true,
    draws: objectDraws(context, 'g-buffer', receiver.surfaces, receiverRays(context, receiver)),
  });
}

/** Traces the shadows, bounce light and reflections on a receiver, smoothed for fast/lib/secondary-light.glsl. */
export async function traceSecondaryLight(
  context: PassContext,
  receiver: Receiver,
  influence: Influence,
): Promise<Target> {
  const { resources } = context;
  const { device } = resources;
  await traceGBuffer(context, receiver);
  const { occlusion, reflected } = await traceSecondaryRays(context, receiver, influence);
  const regions = regionsOf(receiver);
  const gathered = scratchTarget(context, receiver, 'gathered', TWO_TEXTURES);
  const [drRawBlocked, drRawBounce] = occlusion.textures;
  const uniforms = { ...receiverUniforms(context, receiver), ...context.lighting, drRawBlocked, drRawBounce };
  const gather = resources.draws('fast/passes/gather', uniforms, regions);
  await device.run({ name: `${receiver.name}: gather`, target: gathered, clear: true, draws: gather });

  const secondaryLight = secondaryLightOf(context, receiver);
  const [blockedRays, drRawAmbient] = gathered.textures;
  const raw = { drRawBlocked: blockedRays, drRawAmbient, drRawReflected: reflected.textures[0] };
  const resolve = resources.draws('fast/passes/resolve', raw, regions);
  await device.run({ name: `${receiver.name}: resolve`, target: secondaryLight, clear: true, draws: resolve });
  return secondaryLight;
}

/** One ray of each kind for each texel of the receiver's G-buffer, object by object. */
export async function traceSecondaryRays(
  context: PassContext,
  receiver: Receiver,
  influence: Influence,
  name = receiver.name,
): Promise<{ occlusion: Target; reflected: Target }> {
  const { device } = context.resources;
  const from = receiverUniforms(context, receiver);
  const occlusion = scratchTarget(context, receiver, 'occlusion', OCCLUSION);
  await device.run({
    name: `${name}: shadows`,
    target: occlusion,
    clear: true,
    blend: 'screen',
    draws: influence.shadows.flatMap((areas, light) =>
      objectDraws(context, 'shadow', areas, { ...from, ...shadowUniforms(context.shadowLights[light]) }),
    ),
  });
  await device.run({
    name: `${name}: occlusion`,
    target: occlusion,
    blend: 'screen',
    draws: objectDraws(context, 'occlusion', influence.occlusion, from, (instance) => ({
      drMaxDistance: instance.occlusionDistance,
    })),
  });

  const reflected = scratchTarget(context, receiver, 'reflected', { depth: true });
  const reach = (instance: Instance): Uniforms => ({
    drMaxDistance: influence.fading ? instance.reflectionDistance : NO_FADE,
  });
  await device.run({
    name: `${name}: reflections`,
    target: reflected,
    clear: true,
    nearest: true,
    draws: objectDraws(context, 'reflect', influence.reflections, { ...from, drIsRefraction: false }, reach),
  });
  return { occlusion, reflected };
}

export function objectDraws(
  context: PassContext,
  pass: string,
  areas: InstanceArea[],
  shared: Uniforms,
  own?: (instance: Instance) => Uniforms,
): Draw[] {
  return areas
    .filter(({ area }) => !area.isEmpty)
    .map(({ instance, area }) => {
      const program = context.resources.objectProgram(`fast/passes/${pass}`, instance.object.shader);
      const keyLight = keyLightUniforms(program, context.shadowLights);
      const uniforms = { ...context.lighting, ...keyLight, ...shared, ...instance.uniforms, ...own?.(instance) };
      return { program, uniforms, area };
    });
}
