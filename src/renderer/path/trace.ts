import { GROUND_ID, ROOM_ID } from '../../core/shader-constants.ts';
import type { Area } from '../gl/area.ts';
import type { Pass } from '../gl/device.ts';
import type { Tiles } from '../gl/tiles.ts';
import { objectDraw, type PathContext, passDraw } from './context.ts';
import { FIRST_OBJECT, objectsOf, type TracedObject } from './traced-scene.ts';
import type { Wavefront } from './wavefront.ts';

/** The surfaces that a path may hit. A clear die counts once, however often the path is reflected inside it. */
const BOUNCES = 3;
const BOUNCES_WITH_GLASS = 5;

/** The objects that rays are tested against, each with the part of the wavefront that is. */
export type Candidates = Map<TracedObject, Area | Tiles>;

const depthOf = (id: number): number => id / (GROUND_ID + 1);

/** Finds what the rays of a bounce hit. Past the first, only paths that hit a surface before are traced. */
export async function intersect(
  context: PathContext,
  wavefront: Wavefront,
  bounce: number,
  candidates?: Candidates,
): Promise<void> {
  const { device } = context.resources;
  const uniforms = wavefront.uniforms(bounce);
  const pass = { target: wavefront.intersections, depthTest: bounce > 0 ? ('atLeast' as const) : undefined };
  const depth = depthOf(FIRST_OBJECT);
  const miss = { ...passDraw(context, 'passes/miss', uniforms), area: wavefront.area, depth };
  await device.run({ ...pass, name: 'paths: miss', clear: true, draws: [miss] });
  const tested = candidates ?? new Map(objectsOf(context.scene).map((object) => [object, wavefront.area]));
  const draws = [...tested].map(([one, area]) => ({ ...objectDraw(context, 'intersect', one, uniforms), area, depth }));
  await device.run({ ...pass, name: `paths: intersect ${bounce}`, blend: 'min', draws });
}

/** Traces a wavefront of camera paths, and leaves the results in its `radiance` and `guides`. */
export async function tracePaths(context: PathContext, wavefront: Wavefront, byBounce: Candidates[]): Promise<void> {
  const { ground, movers } = context.scene;
  const { device } = context.resources;
  const { area } = wavefront;
  const bounces = movers.some(({ isClear }) => isClear) ? BOUNCES_WITH_GLASS : BOUNCES;
  for (let bounce = 0; ; bounce++) {
    const isFirst = bounce === 0;
    const drIsLast = bounce === bounces;
    // Bulbs light only the primary hit.
    const uniforms = { ...wavefront.uniforms(bounce), drIsLast, ...(!isFirst && { drBulbCount: 0 }) };
    // With the depth test `atLeast`, a pass runs only on the paths that hit `minId` or above.
    const run = (pass: string, options: Omit<Pass, 'name' | 'draws'>, minId = 0): Promise<void> => {
      const draws = [{ ...passDraw(context, `passes/${pass}`, uniforms), area, depth: depthOf(minId) }];
      return device.run({ ...options, name: `paths: ${pass} ${bounce}`, draws });
    };
    const candidates = byBounce[Math.min(bounce, byBounce.length - 1)];

    if (isFirst) await run('camera', { target: wavefront.pathsOf(0) });
    await intersect(context, wavefront, bounce, candidates);
    if (bounce === 1) await run('guides', { target: wavefront.guides });
    await run('sort', { target: wavefront.sorted, depthTest: 'write' });
    if (!drIsLast) {
      const tested = [...(ground ? [[ground, area] as const] : []), ...candidates];
      const draws = tested.map(([object, area]) => ({
        ...objectDraw(context, 'surface', object, uniforms),
        area,
        depth: depthOf(object.id),
      }));
      await device.run({ name: `paths: surface ${bounce}`, target: wavefront.vertices, depthTest: 'equal', draws });
    }
    const blend = isFirst ? undefined : 'add';
    await run('add-radiance', { target: wavefront.radiance, depthTest: 'atLeast', blend }, ROOM_ID);
    if (drIsLast) return;
    await run('scatter', { target: wavefront.pathsOf(bounce + 1), depthTest: 'atLeast' }, FIRST_OBJECT);
  }
}
