import { type Ground, type Light, lightWithRole, type Room } from '../../core/film.ts';
import { cross, distance, length, normalize, radians, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import type { Program, Uniforms } from '../gl/program.ts';

const aim = (light: Light): Vec3 => normalize(subtract(light.target, light.position));
const discRadius = ({ size }: Light): number => Math.sqrt((size[0] * size[1]) / Math.PI);

/** A plane over the directions toward a light: 1 on the beam's axis, and 0 at its edge. */
function beam(light: Light): number[] {
  const edge = Math.cos(radians(light.beam) / 2);
  return [...aim(light), edge].map((value) => value / (edge - 1));
}

/** The vectors from a light's centre to the middles of two adjacent sides; for a disc, of the square around it. */
function halfSides(light: Light): [Vec3, Vec3] {
  const [width, height] = light.shape === 'rectangle' ? light.size : [2 * discRadius(light), 2 * discRadius(light)];
  const level = cross(aim(light), UP);
  const across: Vec3 = length(level) < 1e-6 ? [1, 0, 0] : normalize(level);
  return [scale(across, width / 2), scale(cross(across, aim(light)), height / 2)];
}

/** The uniforms of fast/passes/shadow.glsl. */
export const shadowUniforms = (light: Light): Uniforms => ({
  drLightFrame: [...halfSides(light).flat(), ...light.position],
  drIsKey: light.role === 'key',
  drIsRectangle: light.shape === 'rectangle',
});

/** The uniforms of lib/key-light.glsl, if the program has them. Colour times strength is a white card at the target. */
export function keyLightUniforms(program: Program, lights: Light[]): Uniforms {
  if (!program.declares('drKeyDirection')) return {};
  const key = lightWithRole(lights, 'key');
  const spread = (discRadius(key) / distance(key.position, key.target)) ** 2;
  const brightest = Math.max(...key.color);
  return {
    drKeyDirection: scale(aim(key), -1),
    drKeyColor: brightest > 0 ? scale(key.color, 1 / brightest) : [1, 1, 1],
    drKeyStrength: (brightest * spread) / (1 + spread),
  };
}

/** What the camera sees beyond the ground. Alpha is 0 if the room itself is to show. */
export const backdropOf = (ground: Ground | null): number[] =>
  ground?.backdrop ? [...ground.backdrop, 1] : [0, 0, 0, 0];

/** The uniforms of lib/lights.glsl and lib/environment.glsl, except the environment maps. */
export function lightUniforms(lights: Light[], room: Room): Uniforms {
  return {
    drLights: lights.flatMap((light) => [...light.position, discRadius(light), ...beam(light), ...light.color, 0]),
    drHalfSides: lights.flatMap((light) => (light.shape === 'rectangle' ? halfSides(light).flat() : [])),
    drCeiling: room.ceiling,
    drWalls: room.walls,
    drShadowStrength: room.shadow,
  };
}
