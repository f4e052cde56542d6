import { TILE } from '../../core/shader-constants.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { Area } from '../gl/area.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Defines } from '../gl/program-spec.ts';
import type { Target } from '../gl/target.ts';
import { Tiles } from '../gl/tiles.ts';
import { type PathContext, passDraw } from './context.ts';
import { type Culling, cullingOf } from './culling.ts';
import { type Candidates, tracePaths } from './trace.ts';
import type { TracedObject } from './traced-scene.ts';
import { type TileTask, WAVEFRONT_TILES, Wavefront } from './wavefront.ts';

/** How many paths each pixel gets. Both counts are even. */
export interface SampleBudget {
  min: number;
  max: number;
  /** The noise, as a fraction of white, that is left to the denoiser on the set. */
  noise: number;
}

/** Movers draw the eye and are harder to denoise, so they are left only this fraction of the set's noise. */
const MOVERS_NOISE = 0.4;
/** The most samples of one tile in one wavefront. */
const MAX_RUN_LENGTH = 64;

type Sums = Record<'radiance' | 'guides', Target>;

/** Some samples of one tile, which is named by its centre. */
interface Run {
  tile: Vec2;
  first: number;
  count: number;
}

export const cellOf = ([x, y]: Vec2): Vec2 => [Math.floor(x / TILE), Math.floor(y / TILE)];

/** Samples the tiles, doubling the samples of those that are still noisy. Gives the uniforms of path/lib/sums.glsl. */
export async function sampleTiles(context: PathContext, tiles: Tiles, budget: SampleBudget): Promise<Uniforms> {
  const { resources } = context;
  const sums: Sums = {
    radiance: resources.target('radiance sums', { formats: ['RGBA32F', 'RGBA32F'] }),
    guides: resources.target('guide sums', { formats: ['RGBA32F', 'RGBA32F', 'RGBA32F'] }),
  };
  const [drEvenSum, drOddSum] = sums.radiance.textures;
  const [drDiffuseSum, drSpecularSum, drNormalSum] = sums.guides.textures;
  const uniforms = { drEvenSum, drOddSum, drDiffuseSum, drSpecularSum, drNormalSum };
  const culling = cullingOf(context, tiles);

  for (const target of Object.values(sums)) resources.device.clear(target);
  let noisy = tiles.centers;
  for (let done = 0; noisy.length > 0; ) {
    const next = Math.min(done === 0 ? budget.min : 2 * done, budget.max);
    for (const runs of wavefrontsOf(noisy, done, next)) await traceRuns(context, runs, culling, sums);
    if (next === budget.max) break;
    const noiseOf = await measureNoise(context, noisy, uniforms);
    noisy = noisy.filter((tile) => noiseOf(tile) > budget.noise * (culling.onMovers.has(tile) ? MOVERS_NOISE : 1));
    done = next;
  }
  return uniforms;
}

/** Samples `from` up to `to` of each tile. No wavefront holds two runs of one tile. */
function* wavefrontsOf(tiles: Vec2[], from: number, to: number): Generator<Run[]> {
  for (let first = from; first < to; first += MAX_RUN_LENGTH) {
    const count = Math.min(MAX_RUN_LENGTH, to - first);
    const inWavefront = Math.floor(WAVEFRONT_TILES / count);
    for (let at = 0; at < tiles.length; at += inWavefront)
      yield tiles.slice(at, at + inWavefront).map((tile) => ({ tile, first, count }));
  }
}

async function traceRuns(context: PathContext, runs: Run[], culling: Culling, sums: Sums): Promise<void> {
  const { resources } = context;
  const samples = runs.flatMap(({ tile, first, count }) =>
    Array.from({ length: count }, (_, i) => ({ tile, number: first + i })),
  );
  const slots = samples.map(({ tile, number }): TileTask => [...cellOf(tile), number, 0]);
  const wavefront = new Wavefront(resources, slots);
  const inWavefront = (tilesOf: Map<TracedObject, Set<Vec2>>): Candidates =>
    new Map(
      [...tilesOf].flatMap(([object, tiles]): [TracedObject, Area | Tiles][] => {
        const tested = samples.flatMap(({ tile }, slot) => (tiles.has(tile) ? [slot] : []));
        if (tested.length === 0) return [];
        return [[object, tested.length === samples.length ? wavefront.area : Wavefront.tilesOf(tested)]];
      }),
    );
  await tracePaths(context, wavefront, culling.byBounce.map(inWavefront));

  const table = resources.target('runs', { formats: ['RGBA32F'], divisor: TILE });
  const numbers = new Float32Array(4 * table.width * table.height);
  runs.forEach(({ tile, count }, index) => {
    const [column, row] = cellOf(tile);
    numbers.set([index * count, count], 4 * (row * table.width + column));
  });
  table.upload(numbers);
  const [drDiffuseGuides, drSpecularGuides, drNormalGuides] = wavefront.guides.textures;
  const [drRadiance] = wavefront.radiance.textures;
  const uniforms = { drRuns: table.textures[0], drRadiance, drDiffuseGuides, drSpecularGuides, drNormalGuides };
  const centers = runs.map(({ tile }) => tile);
  const area = new Tiles(TILE, centers);
  const add = (target: Target, defines?: Defines): Promise<void> => {
    const draws = [{ ...passDraw(context, 'passes/accumulate', uniforms, defines), area }];
    return resources.device.run({ name: 'paths: accumulate', target, blend: 'add', draws });
  };
  await add(sums.radiance);
  await add(sums.guides, { DR_GUIDES: '' });
}

async function measureNoise(context: PathContext, tiles: Vec2[], sums: Uniforms): Promise<(tile: Vec2) => number> {
  const { device } = context.resources;
  const target = context.resources.target('noise', { formats: ['RGBA8'], divisor: TILE });
  const draws = [{ ...passDraw(context, 'passes/tile-error', sums), area: new Tiles(TILE, tiles) }];
  await device.run({ name: 'paths: error', target, draws });
  const roots = await device.read(target);
  return (tile) => {
    const [column, row] = cellOf(tile);
    return (roots[4 * (row * target.width + column)] / 255) ** 2;
  };
}
