import type { Light, Room } from '../core/film.ts';
import { cross, length, normalize, radians, scale, subtract, UP, type Vec3 } from '../core/vector.ts';
import type { Uniforms } from './program.ts';

/** The key and the lamp. */
export const shadowLights = (lights: Light[]): Light[] => lights.slice(0, 2);

/** The uniforms of lib/lights.glsl. */
export function lightUniforms(lights: Light[], room: Room): Uniforms {
  const aim = (light: Light): Vec3 => normalize(subtract(light.target, light.position));
  const [key] = lights;
  const level = cross(aim(key), UP);
  const across: Vec3 = length(level) < 1e-6 ? [1, 0, 0] : normalize(level);
  return {
    drLightPlace: lights.flatMap(({ position, size }) => [...position, Math.sqrt((size[0] * size[1]) / Math.PI)]),
    drLightAim: lights.flatMap((light) => [...aim(light), Math.cos(radians(light.beam) / 2)]),
    drLightColor: lights.flatMap(({ color }) => color),
    drKeyAcross: scale(across, key.size[0] / 2),
    drKeyAlong: scale(cross(across, aim(key)), key.size[1] / 2),
    drCeiling: room.ceiling,
    drWalls: room.walls,
    drShadowStrength: room.shadow,
  };
}
