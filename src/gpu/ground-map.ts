import { Area } from './area.ts';
import { objectDraws, traceEffects } from './effects.ts';
import { influenceEverywhere } from './influence.ts';
import { effectUniforms, type Receiver } from './receiver.ts';
import type { Scenery } from './set.ts';
import { rayUniforms, type Shoot } from './shoot.ts';

/** DR_GROUND_MAP_SIZE in lib/ground-map.glsl. */
const SIZE = { width: 512, height: 512 };

/** The lit ground from above, out to the horizon: what objects reflect, refract and take their bounce light from. */
export async function drawGroundMap(shoot: Shoot, { ground, props }: Scenery): Promise<WebGLTexture> {
  const { workshop } = shoot;
  const area = Area.whole(SIZE);
  const receiver: Receiver = {
    name: 'ground map',
    overhead: SIZE,
    divisor: 4,
    throughLens: false,
    surfaces: [{ body: ground, area }],
  };
  const effects = await traceEffects(shoot, receiver, influenceEverywhere(shoot, props, area));
  const target = workshop.target('ground map', { mipmaps: true, depth: true }, SIZE);
  const uniforms = { ...rayUniforms(shoot, { overhead: true, divisor: 1 }), ...effectUniforms(effects), drDebug: 0 };
  await workshop.device.run({
    name: 'ground map: shade',
    target,
    clear: true,
    draws: objectDraws(shoot, 'shade', receiver.surfaces, uniforms),
  });
  target.buildMipmaps();
  return target.textures[0];
}
