import { boxAround } from '../../core/pose.ts';
import { CAUSTIC_MAP_SIZE, TILE } from '../../core/shader-constants.ts';
import { clamp } from '../../core/vector.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target } from '../gl/target.ts';
import { objectDraw, type PathContext, passDraw } from './context.ts';
import { intersect } from './trace.ts';
import type { TracedObject } from './traced-scene.ts';
import { type TileTask, WAVEFRONT_TILES, Wavefront } from './wavefront.ts';

const MAP = { width: CAUSTIC_MAP_SIZE, height: CAUSTIC_MAP_SIZE };
/** How far beyond the dice the map stays fine, in centimetres. */
const FINE_MARGIN = 3;
/** Photons for each sample that a pixel may get: for one die, and for all together. */
const PHOTONS_PER_DIE = 4096;
const MAX_PHOTONS = 16384;
/** A die's photons are smoothed over this many centimetres, over the fourth root of their number. */
const SMOOTHING = 0.9;

/** Sends photons from the lights through the clear dice. Gives the uniforms of path/lib/caustic-map.glsl. */
export async function drawCaustics(context: PathContext, samples: number): Promise<Uniforms> {
  const { resources, scene } = context;
  const { device } = resources;
  const dice = scene.movers.filter(({ isClear }) => isClear);
  if (dice.length === 0) return { drCaustics: resources.blank, drCausticRegion: [0, 0, 1] };

  const { min, max } = boxAround(dice.flatMap(({ hull }) => hull));
  const span = Math.max(max[0] - min[0], max[2] - min[2]) / 2 + FINE_MARGIN;
  const drCausticRegion = [(min[0] + max[0]) / 2, (min[2] + max[2]) / 2, span];
  const slotsEach = Math.ceil((samples * Math.min(PHOTONS_PER_DIE, MAX_PHOTONS / dice.length)) / TILE ** 2);
  const photons = slotsEach * TILE ** 2;
  const work = dice.flatMap((die) => Array.from({ length: slotsEach }, (_, number) => ({ die, number })));
  const landed = resources.target('photons', { formats: ['RGBA32F'] }, MAP);
  device.clear(landed);
  for (let at = 0; at < work.length; at += WAVEFRONT_TILES) {
    const wavefront = await sendPhotons(context, work.slice(at, at + WAVEFRONT_TILES));
    const uniforms = { ...wavefront.uniforms(0), drCausticRegion, drPhotonWeight: 1 / photons };
    const points = Math.min(WAVEFRONT_TILES, work.length - at) * TILE ** 2;
    const draws = [{ ...passDraw(context, 'passes/splat', uniforms), points }];
    await device.run({ name: 'caustics: splat', target: landed, blend: 'add', draws });
  }

  const texel = (2 * span) / MAP.width;
  const drSigma = clamp(SMOOTHING / photons ** 0.25 / texel, 0.7, 8);
  const [across, smoothed] = ['caustics across', 'caustics'].map((name) => resources.target(name, {}, MAP));
  const blur = ({ textures: [drSource] }: Target, target: Target, drStep: number[]): Promise<void> => {
    const draws = [passDraw(context, 'passes/smooth-caustics', { drSource, drStep, drSigma })];
    return device.run({ name: 'caustics: smooth', target, draws });
  };
  await blur(landed, across, [1, 0]);
  await blur(across, smoothed, [0, 1]);
  return { drCaustics: smoothed.textures[0], drCausticRegion };
}

async function sendPhotons(context: PathContext, work: { die: TracedObject; number: number }[]): Promise<Wavefront> {
  const slots = work.map(({ number }): TileTask => [0, 0, number, 0]);
  const wavefront = new Wavefront(context.resources, slots);
  const draws = [...new Set(work.map(({ die }) => die))].map((object) => ({
    ...objectDraw(context, 'photons', object, wavefront.uniforms(0)),
    area: Wavefront.tilesOf(work.flatMap(({ die }, slot) => (die === object ? [slot] : []))),
  }));
  await context.resources.device.run({ name: 'caustics: photons', target: wavefront.pathsOf(0), draws });
  await intersect(context, wavefront, 0);
  return wavefront;
}
