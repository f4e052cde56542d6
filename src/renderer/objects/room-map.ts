import type { Light } from '../../core/film.ts';
import { ORIGIN } from '../../core/pose.ts';
import type { GlResources } from '../gl/resources.ts';
import { Instance } from './instance.ts';
import { keyLightUniforms } from './lighting.ts';

const ROOM_MAP = { width: 256, height: 256 };

/** Bakes a user's `environment()` into a map, with its object's params and textures as the film starts. */
export async function drawRoomMap(resources: GlResources, lights: Light[], slot = 0): Promise<WebGLTexture> {
  const owner = resources.environment;
  if (!owner) return resources.blank;
  const instance = new Instance(owner, ORIGIN, resources);
  const target = resources.target(`room map ${slot}`, { mipmaps: true }, ROOM_MAP);
  const program = resources.objectProgram('objects/room-map', owner.shader);
  const uniforms = { ...instance.uniforms, ...keyLightUniforms(program, lights), drSide: ROOM_MAP.width };
  await resources.device.run({ name: 'room map', target, draws: [{ program, uniforms }] });
  target.buildMipmaps();
  return target.textures[0];
}
