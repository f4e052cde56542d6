import { boxAround } from '../../core/pose.ts';
import { CAUSTIC_MAP_SIZE, TILE } from '../../core/shader-constants.ts';
import { clamp } from '../../core/vector.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Member } from './cast.ts';
import { objectDraw, type PathContext, passDraw } from './context.ts';
import { intersect } from './trace.ts';
import { type Slot, WAVE_SLOTS, Wave } from './wave.ts';

const MAP = { width: CAUSTIC_MAP_SIZE, height: CAUSTIC_MAP_SIZE };
/** How far beyond the dice the map stays fine, in centimetres. */
const FINE_MARGIN = 3;
/** Photons for each path that a pixel may get: for one die, and for all together. */
const [PHOTONS_A_DIE, MOST_PHOTONS] = [4096, 16384];
/** A die's photons are smoothed over this many centimetres, over the fourth root of their number. */
const SMOOTHING = 0.9;

/** Sends photons from the lights through the clear dice. Gives the uniforms of path/lib/caustic-map.glsl. */
export async function drawCaustics(context: PathContext, samples: number): Promise<Uniforms> {
  const { resources, cast } = context;
  const { device } = resources;
  const dice = cast.movers.filter(({ isClear }) => isClear);
  if (dice.length === 0) return { drCaustics: resources.blank, drCausticRegion: [0, 0, 1] };

  const { min, max } = boxAround(dice.flatMap(({ hull }) => hull));
  const span = Math.max(max[0] - min[0], max[2] - min[2]) / 2 + FINE_MARGIN;
  const drCausticRegion = [(min[0] + max[0]) / 2, (min[2] + max[2]) / 2, span];
  const slotsEach = Math.ceil((samples * Math.min(PHOTONS_A_DIE, MOST_PHOTONS / dice.length)) / TILE ** 2);
  const photons = slotsEach * TILE ** 2;
  const work = dice.flatMap((die) => Array.from({ length: slotsEach }, (_, number) => ({ die, number })));
  const landed = resources.target('photons', { formats: ['RGBA32F'] }, MAP);
  device.clear(landed);
  for (let at = 0; at < work.length; at += WAVE_SLOTS) {
    const wave = await sendPhotons(context, work.slice(at, at + WAVE_SLOTS));
    const uniforms = { ...wave.uniforms(0), drCausticRegion, drPhotonWeight: 1 / photons };
    const points = Math.min(WAVE_SLOTS, work.length - at) * TILE ** 2;
    const draws = [{ ...passDraw(context, 'passes/splat', uniforms), points }];
    await device.run({ name: 'caustics: splat', target: landed, blend: 'add', draws });
  }

  const texel = (2 * span) / MAP.width;
  const drSigma = clamp(SMOOTHING / photons ** 0.25 / texel, 0.7, 8);
  let source = landed;
  for (const drStep of [
    [1, 0],
    [0, 1],
  ]) {
    const draws = [passDraw(context, 'passes/smooth-caustics', { drSource: source.textures[0], drStep, drSigma })];
    source = resources.target(`caustics ${drStep}`, {}, MAP);
    await device.run({ name: 'caustics: smooth', target: source, draws });
  }
  return { drCaustics: source.textures[0], drCausticRegion };
}

async function sendPhotons(context: PathContext, work: { die: Member; number: number }[]): Promise<Wave> {
  const wave = new Wave(
    context.resources,
    work.map(({ number }): Slot => [0, 0, number, 0]),
  );
  const draws = [...new Set(work.map(({ die }) => die))].map((member) => ({
    ...objectDraw(context, 'photons', member, wave.uniforms(0)),
    area: Wave.tilesOf(work.flatMap(({ die }, slot) => (die === member ? [slot] : []))),
  }));
  await context.resources.device.run({ name: 'caustics: photons', target: wave.pathsOf(0), draws });
  await intersect(context, wave, 0);
  return wave;
}
