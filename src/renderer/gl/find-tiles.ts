import type { Vec2 } from '../../core/vector.ts';
import { Area } from './area.ts';
import type { Draw } from './device.ts';
import type { GlResources } from './resources.ts';
import { Tiles } from './tiles.ts';

/** The tiles in `regions` for which a shader, run once for each, gives more than 0. */
export async function findTiles(
  resources: GlResources,
  name: string,
  side: number,
  regions: Area[],
  test: Omit<Draw, 'area'>,
): Promise<Tiles> {
  const centers: Vec2[] = [];
  const [all] = Area.disjoint(regions, Infinity);
  if (!all) return new Tiles(side, centers);
  const target = resources.target(`tiles of ${side}`, { formats: ['RGBA8'], divisor: side });
  await resources.device.run({ name, target, clear: true, draws: regions.map((area) => ({ ...test, area })) });
  const { rect } = target.place(all);
  const marks = await resources.device.read(target, rect);
  for (let at = 0; at < marks.length / 4; at++) {
    const [column, row] = [rect.x + (at % rect.width), rect.y + Math.floor(at / rect.width)];
    if (marks[4 * at] > 0) centers.push([(column + 0.5) * side, (row + 0.5) * side]);
  }
  return new Tiles(side, centers);
}
