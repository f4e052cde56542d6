import type { Bulb } from '../../core/film.ts';
import { MAX_BULBS } from '../../core/shader-constants.ts';
import { distance, type Vec3 } from '../../core/vector.ts';
import { Area } from '../gl/area.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target } from '../gl/target.ts';
import { type PathContext, passDraw } from './context.ts';
import { intersect } from './trace.ts';
import { type TileTask, WAVEFRONT_TILES, Wavefront } from './wavefront.ts';

/** The bulbs as lights, for path/lib/direct-lighting.glsl: those nearest to `middle`, if there are too many. */
export function bulbUniforms(bulbs: Bulb[], middle: Vec3): Uniforms {
  const lit = bulbs.toSorted((a, b) => distance(a.position, middle) - distance(b.position, middle)).slice(0, MAX_BULBS);
  const drBulbPositions = new Float32Array(4 * MAX_BULBS);
  const drBulbColors = new Float32Array(4 * MAX_BULBS);
  drBulbPositions.set(lit.flatMap(({ position, radius }) => [...position, radius]));
  drBulbColors.set(lit.flatMap(({ color }) => [...color, 0]));
  return { drBulbCount: lit.length, drBulbPositions, drBulbColors };
}

/** Adds the bulbs' own discs to the picture. */
export async function drawBulbs(context: PathContext, picture: Target): Promise<void> {
  const { resources, view } = context;
  const frame = Area.whole(view.frame);
  const discs = view.bokehDiscs(context.scene.bulbs).filter(({ area }) => !area.intersect(frame).isEmpty);

  for (let at = 0; at < discs.length; at += WAVEFRONT_TILES) {
    const some = discs.slice(at, at + WAVEFRONT_TILES);
    const slots = some.map(({ bulb }): TileTask => [...bulb.position, bulb.radius]);
    const wavefront = new Wavefront(resources, slots);
    const rays = { ...passDraw(context, 'passes/bulb-rays', wavefront.uniforms(0)), area: wavefront.area };
    await resources.device.run({ name: 'bulbs: rays', target: wavefront.pathsOf(0), draws: [rays] });
    await intersect(context, wavefront, 0);
    const shared = wavefront.uniforms(0);
    const draws = some.map(({ bulb, drDisc, area }, slot) => {
      const uniforms = { ...shared, drDisc, drColor: bulb.color, drTileCorner: Wavefront.cornerOf(slot) };
      return { ...passDraw(context, 'passes/bulb', uniforms), area };
    });
    await resources.device.run({ name: 'bulbs', target: picture, blend: 'add', draws });
  }
}
