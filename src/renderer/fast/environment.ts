import { Area } from '../gl/area.ts';
import type { Uniforms } from '../gl/program.ts';
import { GROUND_MAP } from '../integrator.ts';
import type { Instance } from '../objects/instance.ts';
import type { Scenery } from '../objects/instances.ts';
import { drawRoomMap } from '../objects/room-map.ts';
import type { PassContext } from './context.ts';
import { influenceEverywhere } from './influence.ts';
import { SAMPLE, sampleUniforms } from './layer.ts';
import type { Receiver } from './receiver.ts';
import { objectDraws, traceSecondaryLight } from './secondary-rays.ts';

/** The maps of lib/environment.glsl: what objects reflect, refract and take their ambient light from. */
export async function drawEnvironmentMaps(
  withoutMaps: PassContext,
  { ground, props }: Scenery,
  slot: number,
): Promise<Uniforms> {
  const drRoomMap = await drawRoomMap(withoutMaps.resources, withoutMaps.shadowLights, slot);
  const context = { ...withoutMaps, debug: 0, lighting: { ...withoutMaps.lighting, drRoomMap } };
  return {
    drRoomMap,
    drGroundMap: ground ? await drawGroundMap(context, ground.instance, props, slot) : withoutMaps.resources.blank,
  };
}

/** The lit ground from above, out to the horizon. */
async function drawGroundMap(
  context: PassContext,
  ground: Instance,
  props: Instance[],
  slot: number,
): Promise<WebGLTexture> {
  const { resources } = context;
  const area = Area.whole(GROUND_MAP);
  const surfaces = [{ instance: ground, area }];
  const receiver: Receiver = { name: 'ground map', groundMap: GROUND_MAP, divisor: 4, throughLens: false, surfaces };
  const secondaryLight = await traceSecondaryLight(context, receiver, influenceEverywhere(context, props, area));
  const target = resources.target(`ground map ${slot}`, { ...SAMPLE, mipmaps: true }, GROUND_MAP);
  const uniforms = sampleUniforms(context, secondaryLight, { groundMap: true, divisor: 1 });
  const draws = objectDraws(context, 'shade', surfaces, uniforms);
  await resources.device.run({ name: 'ground map: shade', target, clear: true, draws });
  target.buildMipmaps();
  return target.textures[0];
}
