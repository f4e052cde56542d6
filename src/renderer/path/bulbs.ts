import type { Bulb } from '../../core/film.ts';
import { MAX_BULBS } from '../../core/shader-constants.ts';
import { distance, type Vec3 } from '../../core/vector.ts';
import { Area } from '../gl/area.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target } from '../gl/target.ts';
import { type PathContext, passDraw } from './context.ts';
import { intersect } from './trace.ts';
import { type Slot, WAVE_SLOTS, Wave } from './wave.ts';

/** The bulbs as lights, for path/lib/direct-lighting.glsl: those nearest to `middle`, if there are too many. */
export function bulbUniforms(bulbs: Bulb[], middle: Vec3): Uniforms {
  const lit = bulbs.toSorted((a, b) => distance(a.position, middle) - distance(b.position, middle)).slice(0, MAX_BULBS);
  const [drBulbPositions, drBulbColors] = [new Float32Array(4 * MAX_BULBS), new Float32Array(4 * MAX_BULBS)];
  drBulbPositions.set(lit.flatMap(({ position, radius }) => [...position, radius]));
  drBulbColors.set(lit.flatMap(({ color }) => [...color, 0]));
  return { drBulbCount: lit.length, drBulbPositions, drBulbColors };
}

/** Adds the bulbs' own discs to the picture. */
export async function drawBulbs(context: PathContext, picture: Target): Promise<void> {
  const { resources, view } = context;
  const frame = Area.whole(view.frame);
  const discs = view.bokehDiscs(context.cast.bulbs).filter(({ area }) => !area.intersect(frame).isEmpty);

  for (let at = 0; at < discs.length; at += WAVE_SLOTS) {
    const some = discs.slice(at, at + WAVE_SLOTS);
    const wave = new Wave(
      resources,
      some.map(({ bulb }): Slot => [...bulb.position, bulb.radius]),
    );
    const rays = { ...passDraw(context, 'passes/bulb-rays', wave.uniforms(0)), area: wave.area };
    await resources.device.run({ name: 'bulbs: rays', target: wave.pathsOf(0), draws: [rays] });
    await intersect(context, wave, 0);
    const draws = some.map(({ bulb, drDisc, area }, slot) => {
      const uniforms = { ...wave.uniforms(0), drDisc, drColor: bulb.color, drTileCorner: Wave.cornerOf(slot) };
      return { ...passDraw(context, 'passes/bulb', uniforms), area };
    });
    await resources.device.run({ name: 'bulbs', target: picture, blend: 'add', draws });
  }
}
