import { TILE } from '../../core/shader-constants.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { Area } from '../gl/area.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Defines } from '../gl/program-spec.ts';
import type { Target } from '../gl/target.ts';
import { Tiles } from '../gl/tiles.ts';
import type { Member } from './cast.ts';
import { type PathContext, passDraw } from './context.ts';
import { type Reaches, reachesOf } from './reaches.ts';
import { type Reach, tracePaths } from './trace.ts';
import { type Slot, WAVE_SLOTS, Wave } from './wave.ts';

/** How many paths each pixel gets. Both counts are even. */
export interface Effort {
  least: number;
  most: number;
  /** The noise, as a share of white, that is left to the denoiser on the set. */
  noise: number;
}

/** The eye goes to what moves, and a denoiser can do less there, so it is left only this share of the set's noise. */
const MOVERS_NOISE = 0.4;
/** The most samples of one tile in one wave. */
const LONGEST_RUN = 64;

type Sums = Record<'light' | 'guides', Target>;

/** Some samples of one tile, which is named by its centre. */
interface Run {
  tile: Vec2;
  first: number;
  count: number;
}

export const cellOf = ([x, y]: Vec2): Vec2 => [Math.floor(x / TILE), Math.floor(y / TILE)];

/** Samples the tiles, doubling the samples of those that are still noisy. Gives the uniforms of path/lib/sums.glsl. */
export async function sampleTiles(context: PathContext, tiles: Tiles, effort: Effort): Promise<Uniforms> {
  const { resources } = context;
  const sums: Sums = {
    light: resources.target('sums of light', { formats: ['RGBA32F', 'RGBA32F'] }),
    guides: resources.target('sums of guides', { formats: ['RGBA32F', 'RGBA32F', 'RGBA32F'] }),
  };
  const [drEvenSum, drOddSum] = sums.light.textures;
  const [drDiffuseSum, drSpecularSum, drNormalSum] = sums.guides.textures;
  const uniforms = { drEvenSum, drOddSum, drDiffuseSum, drSpecularSum, drNormalSum };
  const reaches = reachesOf(context, tiles);

  for (const target of Object.values(sums)) resources.device.clear(target);
  let noisy = tiles.centers;
  for (let done = 0; noisy.length > 0; ) {
    const next = Math.min(done === 0 ? effort.least : 2 * done, effort.most);
    for (const runs of wavesOf(noisy, done, next)) await traceRuns(context, runs, reaches, sums);
    if (next === effort.most) break;
    const noiseOf = await measureNoise(context, noisy, uniforms);
    noisy = noisy.filter((tile) => noiseOf(tile) > effort.noise * (reaches.onMovers.has(tile) ? MOVERS_NOISE : 1));
    done = next;
  }
  return uniforms;
}

/** Samples `from` up to `to` of each tile. No wave holds two runs of one tile. */
function* wavesOf(tiles: Vec2[], from: number, to: number): Generator<Run[]> {
  for (let first = from; first < to; first += LONGEST_RUN) {
    const count = Math.min(LONGEST_RUN, to - first);
    const inWave = Math.floor(WAVE_SLOTS / count);
    for (let at = 0; at < tiles.length; at += inWave)
      yield tiles.slice(at, at + inWave).map((tile) => ({ tile, first, count }));
  }
}

async function traceRuns(context: PathContext, runs: Run[], reaches: Reaches, sums: Sums): Promise<void> {
  const { resources } = context;
  const samples = runs.flatMap(({ tile, first, count }) =>
    Array.from({ length: count }, (_, i) => ({ tile, number: first + i })),
  );
  const wave = new Wave(
    resources,
    samples.map(({ tile, number }): Slot => [...cellOf(tile), number, 0]),
  );
  const inWave = (tilesOf: Map<Member, Set<Vec2>>): Reach =>
    new Map(
      [...tilesOf].flatMap(([member, tiles]): [Member, Area | Tiles][] => {
        const slots = samples.flatMap(({ tile }, slot) => (tiles.has(tile) ? [slot] : []));
        if (slots.length === 0) return [];
        return [[member, slots.length === samples.length ? wave.area : Wave.tilesOf(slots)]];
      }),
    );
  const guides = resources.target('wave: guides', { formats: ['RGBA32F', 'RGBA32F', 'RGBA32F'] }, wave.found);
  await tracePaths(
    context,
    wave,
    { seen: inWave(reaches.seen), met: inWave(reaches.met), metLater: inWave(reaches.metLater) },
    guides,
  );

  const table = resources.target('runs', { formats: ['RGBA32F'], divisor: TILE });
  const numbers = new Float32Array(4 * table.width * table.height);
  runs.forEach(({ tile, count }, index) => {
    const [column, row] = cellOf(tile);
    numbers.set([index * count, count], 4 * (row * table.width + column));
  });
  table.upload(numbers);
  const [drDiffuseGuides, drSpecularGuides, drNormalGuides] = guides.textures;
  const uniforms = { drRuns: table.textures[0], drRadiance: wave.found.textures[0], drDiffuseGuides, drSpecularGuides, drNormalGuides };
  const area = new Tiles(
    TILE,
    runs.map(({ tile }) => tile),
  );
  const add = (target: Target, defines?: Defines): Promise<void> => {
    const draws = [{ ...passDraw(context, 'passes/accumulate', uniforms, defines), area }];
    return resources.device.run({ name: 'paths: accumulate', target, blend: 'add', draws });
  };
  await add(sums.light);
  await add(sums.guides, { DR_GUIDES: '' });
}

async function measureNoise(context: PathContext, tiles: Vec2[], sums: Uniforms): Promise<(tile: Vec2) => number> {
  const { device } = context.resources;
  const target = context.resources.target('noise', { formats: ['RGBA8'], divisor: TILE });
  const draws = [{ ...passDraw(context, 'passes/tile-error', sums), area: new Tiles(TILE, tiles) }];
  await device.run({ name: 'paths: noise', target, draws });
  const roots = await device.read(target);
  return (tile) => {
    const [column, row] = cellOf(tile);
    return (roots[4 * (row * target.width + column)] / 255) ** 2;
  };
}
