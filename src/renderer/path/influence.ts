import { luminance } from '../../core/color.ts';
import type { Light } from '../../core/film.ts';
import { boxAround } from '../../core/pose.ts';
import { clamp, distance, dot, normalize, radians, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Area } from '../gl/area.ts';
import type { Tiles } from '../gl/tiles.ts';
import { ring } from '../objects/bounding-volume.ts';
import type { Instance } from '../objects/instance.ts';
import type { PathContext } from './context.ts';
import type { TracedObject } from './traced-scene.ts';

/** In centimetres. */
const WIDE_OBJECT = 8;
/** How far a reflection is scattered, for each unit of its distance and of GGX's alpha. */
const GLOSS_TAIL = 10;

export const touching = (tiles: Tiles, area: Area): Vec2[] => (area.isEmpty ? [] : tiles.touching(area).centers);

/**
 * The parts of the frame where an object shows, or changes more than the fraction `minChange` of a surface's light: by its
 * shadows and caustics, by hiding the room, or by its reflection in the ground.
 */
export function influenceOf(context: PathContext, { hull, instances }: TracedObject, minChange: number): Area[] {
  const some = new Set([0, instances.length >> 1, instances.length - 1].map((index) => instances[index]));
  return [context.view.cover(hull), ...[...some].flatMap((instance) => areasOf(context, instance, minChange))];
}

function areasOf({ view, lights, groundRoughness }: PathContext, instance: Instance, minChange: number): Area[] {
  const { points } = instance.hull;
  const { min, max } = boxAround(points);
  const brightest = (light: Light): number =>
    Math.max(...[instance.pose.position, ...points].map((point) => irradianceAt(light, point)));
  const irradiances = lights.map(brightest);
  const total = irradiances.reduce((sum, irradiance) => sum + irradiance, 0);
  // A narrow beam can fall between the corners of a wide object.
  const isWide = distance(min, max) > WIDE_OBJECT;
  const casting = lights.filter((_, index) => isWide || irradiances[index] > minChange * total);

  // Seen from the ground, an upright panel's form factor falls with the cube of the distance.
  const width = Math.max(max[0] - min[0], max[2] - min[2]);
  const height = Math.max(max[1], 0);
  const reach = Math.cbrt((width * height * Math.min(height, max[1] - min[1])) / (2 * Math.PI * minChange));
  const mirrored = points.map(([x, y, z]): Vec3 => [x, -Math.abs(y), z]);
  const scatter = Math.min(GLOSS_TAIL * groundRoughness ** 2, 1);
  return [
    ...casting.map((light) => view.cover(instance.shadow(light).points)),
    view.cover([...points, ...points.flatMap(([x, , z]) => ring([x, 0, z], reach))]),
    view.cover([...points, ...mirrored], { margin: ([, y]) => Math.max(-y, 0) * scatter }),
  ];
}

/** In proportion to a light's irradiance at a point. */
function irradianceAt({ position, target, size, color, beam }: Light, point: Vec3): number {
  const edge = Math.cos(radians(beam) / 2);
  const along = dot(normalize(subtract(point, position)), normalize(subtract(target, position)));
  const falloff = clamp((along - edge) / (1 - edge), 0, 1) ** 2;
  return (luminance(color) * size[0] * size[1] * falloff) / distance(point, position) ** 2;
}
