import { GROUND_ID, ROOM_ID } from '../../core/shader-constants.ts';
import type { Area } from '../gl/area.ts';
import type { Draw } from '../gl/device.ts';
import type { Target } from '../gl/target.ts';
import type { Tiles } from '../gl/tiles.ts';
import { FIRST_OBJECT, type Member, objectsOf } from './cast.ts';
import { objectDraw, type PathContext, passDraw } from './context.ts';
import type { Wave } from './wave.ts';

/** The surfaces that a path may meet. A clear die counts once, however often the path is reflected inside it. */
const [BOUNCES, BOUNCES_WITH_GLASS] = [3, 5];

/** The objects that rays are tried against, each with the part of the wave that is. */
export type Reach = Map<Member, Area | Tiles>;

const depthOf = (id: number): number => id / (GROUND_ID + 1);

/** Finds what the rays of a bounce meet. Past the first, only paths that met a surface before are traced. */
export async function intersect(context: PathContext, wave: Wave, bounce: number, reach?: Reach): Promise<void> {
  const { device } = context.resources;
  const uniforms = wave.uniforms(bounce);
  const pass = { target: wave.hits, depthTest: bounce > 0 ? ('atLeast' as const) : undefined };
  const depth = depthOf(FIRST_OBJECT);
  const open = { ...passDraw(context, 'passes/miss', uniforms), area: wave.area, depth };
  await device.run({ ...pass, name: 'paths: open', clear: true, draws: [open] });
  const tried = reach ?? new Map(objectsOf(context.cast).map((member) => [member, wave.area]));
  const draws = [...tried].map(([member, area]) => ({
    ...objectDraw(context, 'intersect', member, uniforms),
    area,
    depth,
  }));
  await device.run({ ...pass, name: `paths: intersect ${bounce}`, blend: 'least', draws });
}

/** Traces a wave of the camera's paths. Their light is left in `wave.found`, and what they first met in `guides`. */
export async function tracePaths(
  context: PathContext,
  wave: Wave,
  reach: Record<'seen' | 'met' | 'metLater', Reach>,
  guides: Target,
): Promise<void> {
  const { cast } = context;
  const { device } = context.resources;
  const bounces = cast.movers.some(({ isClear }) => isClear) ? BOUNCES_WITH_GLASS : BOUNCES;
  const whole = (pass: string, bounce: number, least = 0, more = {}): Draw[] => [
    {
      ...passDraw(context, `passes/${pass}`, { ...wave.uniforms(bounce), ...more }),
      area: wave.area,
      depth: depthOf(least),
    },
  ];

  await device.run({ name: 'paths: camera', target: wave.pathsOf(0), draws: whole('camera', 0) });
  for (let bounce = 0; ; bounce++) {
    const [isFirst, drIsLast] = [bounce === 0, bounce === bounces];
    const tried = [reach.seen, reach.met][bounce] ?? reach.metLater;
    await intersect(context, wave, bounce, tried);
    if (bounce === 1) await device.run({ name: 'paths: guides', target: guides, draws: whole('guides', bounce) });
    await device.run({ name: 'paths: sort', target: wave.sorted, depthTest: 'write', draws: whole('sort', bounce) });
    if (!drIsLast) await findSurfaces(context, wave, bounce, tried);
    await device.run({
      name: 'paths: collect',
      target: wave.found,
      depthTest: 'atLeast',
      blend: isFirst ? undefined : 'add',
      draws: whole('add-radiance', bounce, ROOM_ID, { drIsLast }),
    });
    if (drIsLast) return;
    await device.run({
      name: `paths: scatter ${bounce}`,
      target: wave.pathsOf(bounce + 1),
      depthTest: 'atLeast',
      draws: whole('scatter', bounce, FIRST_OBJECT, isFirst ? {} : { drBulbCount: 0 }),
    });
  }
}

function findSurfaces(context: PathContext, wave: Wave, bounce: number, reach: Reach): Promise<void> {
  const { ground } = context.cast;
  const uniforms = wave.uniforms(bounce);
  const tried: Reach = ground ? new Map([[ground, wave.area], ...reach]) : reach;
  const draws = [...tried].map(([member, area]) => ({
    ...objectDraw(context, 'surface', member, uniforms),
    area,
    depth: depthOf(member.id),
  }));
  const name = `paths: surface ${bounce}`;
  return context.resources.device.run({ name, target: wave.vertices, depthTest: 'equal', draws });
}
