import { distance, subtract, type Vec2 } from '../../core/vector.ts';
import type { Area } from '../gl/area.ts';
import type { Tiles } from '../gl/tiles.ts';
import type { PathContext } from './context.ts';
import { influenceOf, touching } from './influence.ts';
import { objectsOf, type TracedObject } from './traced-scene.ts';

/**
 * Not physical: after the first bounce, and after later ones, a path is not tested against an object that could change
 * less than this fraction of its `light`, and that subtends less than this `angle` from any mover that it starts on.
 */
const THRESHOLDS = [
  { light: 0.003, angle: 0.06 },
  { light: 0.03, angle: 0.2 },
];

/** Which paths are tested against which objects. Tiles are named by their centres. */
export interface Culling {
  /** Each object's tiles: for camera rays, after the first bounce, and after later ones. */
  byBounce: Map<TracedObject, Set<Vec2>>[];
  onMovers: Set<Vec2>;
}

export function cullingOf(context: PathContext, tiles: Tiles): Culling {
  const { view, scene } = context;
  const within = (areas: Area[]): Vec2[] => areas.flatMap((area) => touching(tiles, area));
  const each = (tilesOf: (object: TracedObject) => Vec2[]): Map<TracedObject, Set<Vec2>> =>
    new Map(objectsOf(scene).map((object) => [object, new Set(tilesOf(object))]));
  const primary = each(({ hull }) => within([view.cover(hull)]));
  const showing = (movers: TracedObject[]): Vec2[] => movers.flatMap((mover) => [...(primary.get(mover) ?? [])]);
  const secondary = THRESHOLDS.map(({ light, angle }) =>
    each((object) => {
      // With no ground, nothing bounds where a shadow can fall.
      if (!scene.ground) return tiles.centers;
      const near = scene.movers.filter((mover) => subtends(object, mover, angle));
      return [...showing(near), ...within(influenceOf(context, object, light))];
    }),
  );
  return { byBounce: [primary, ...secondary], onMovers: new Set(showing(scene.movers)) };
}

function subtends({ instances: [{ object, pose }] }: TracedObject, from: TracedObject, angle: number): boolean {
  const [, width, length] = subtract(object.bounds.max, object.bounds.min).toSorted((a, b) => a - b);
  return width > angle * (distance(pose.position, from.instances[0].pose.position) - length / 2);
}
