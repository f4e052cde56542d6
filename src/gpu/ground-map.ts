import type { Body } from './body.ts';
import { effectUniforms, objectDraws, type Receiver, traceEffects } from './effects.ts';
import { whole } from './rect.ts';
import { RAYS, rayUniforms, type Shoot } from './shoot.ts';

/** DR_GROUND_MAP_SIZE in lib/ground-map.glsl. */
const SIZE = { width: 512, height: 512 };

/** The lit ground from above, out to the horizon: what objects reflect, refract and take their bounce light from. */
export async function drawGroundMap(shoot: Shoot, ground: Body, props: Body[]): Promise<WebGLTexture> {
  const { workshop } = shoot;
  const everywhere = (body: Body) => ({ body, rect: whole(SIZE) });
  const receiver: Receiver = {
    name: 'ground map',
    size: SIZE,
    mode: RAYS.overhead,
    divisor: 4,
    throughLens: false,
    surfaces: [everywhere(ground)],
  };
  const effects = await traceEffects(shoot, receiver, { casters: props.map(everywhere), reflected: [] });
  const target = workshop.target('ground map', { mipmaps: true, depth: true }, SIZE);
  const uniforms = {
    ...rayUniforms(shoot, { mode: RAYS.overhead, divisor: 1 }),
    ...effectUniforms(shoot, effects),
    drPlaces: workshop.blank,
    drNormals: workshop.blank,
    drDebug: 0,
  };
  await workshop.device.run({
    name: 'ground map: shade',
    target,
    clear: true,
    draws: objectDraws(shoot, 'shade', receiver.surfaces, uniforms),
  });
  target.buildMipmaps();
  return target.textures[0];
}
