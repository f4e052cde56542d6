import { TILE } from '../../core/shader-constants.ts';
import type { Vec2 } from '../../core/vector.ts';
import { Area } from '../gl/area.ts';
import type { Uniforms } from '../gl/program.ts';
import type { GlResources } from '../gl/resources.ts';
import type { Target, TextureFormat } from '../gl/target.ts';
import { Tiles } from '../gl/tiles.ts';

const COLUMNS = 32;
/** How many tiles of paths a wavefront holds. */
export const WAVEFRONT_TILES = COLUMNS * COLUMNS;
const SIZE = { width: COLUMNS * TILE, height: COLUMNS * TILE };
const RECORD: TextureFormat[] = ['RGBA32UI', 'RGBA32UI', 'RGBA32UI', 'RGBA32UI'];

/** Four numbers that tell a pass what to trace in one tile of the wavefront. */
export type TileTask = readonly [number, number, number, number];

const numbered = (name: string, { textures }: Target): Uniforms =>
  Object.fromEntries(textures.map((texture, index) => [`${name}${index}`, texture]));

/**
 * Paths that are traced together, a bounce at a time, in textures of a fixed size. Each slot is a tile, and may hold
 * any sample of any tile of the picture. So a wavefront is as full for a small picture, or for a few noisy tiles.
 */
export class Wavefront {
  /** The id that each path hit, as the depth that all the other targets test. */
  readonly sorted: Target;
  readonly intersections: Target;
  readonly vertices: Target;
  readonly radiance: Target;
  /** The denoiser's guides at each path's primary hit. */
  readonly guides: Target;
  /** The rows that are in use. Slots past the last repeat the first, and nothing reads them. */
  readonly area: Area;
  private readonly paths: Target[];
  private readonly table: Target;

  constructor(resources: GlResources, slots: TileTask[]) {
    this.sorted = resources.target('wavefront: sorted', { formats: [], depth: true }, SIZE);
    const target = (name: string, formats: TextureFormat[]): Target =>
      resources.target(`wavefront: ${name}`, { formats, depth: this.sorted }, SIZE);
    this.intersections = target('intersections', ['RGBA32F']);
    this.vertices = target('vertices', RECORD);
    this.radiance = target('radiance', ['RGBA32F']);
    this.guides = target('guides', ['RGBA32F', 'RGBA32F', 'RGBA32F']);
    this.paths = [target('even paths', RECORD), target('odd paths', RECORD)];
    this.table = resources.target('wavefront: slots', { formats: ['RGBA32F'], divisor: TILE }, SIZE);
    const tasks = Float32Array.from({ length: 4 * WAVEFRONT_TILES }, (_, at) => (slots[at >> 2] ?? slots[0])[at & 3]);
    this.table.upload(tasks);
    const rows = Math.ceil(slots.length / COLUMNS);
    this.area = Area.of({ x: 0, y: 0, width: Math.min(slots.length, COLUMNS) * TILE, height: rows * TILE });
  }

  static cornerOf(slot: number): Vec2 {
    return [(slot % COLUMNS) * TILE, Math.floor(slot / COLUMNS) * TILE];
  }

  static tilesOf(slots: number[]): Tiles {
    const centers = slots.map(Wavefront.cornerOf).map(([x, y]): Vec2 => [x + TILE / 2, y + TILE / 2]);
    return new Tiles(TILE, centers);
  }

  /** The paths as they set out for this bounce. */
  pathsOf(bounce: number): Target {
    return this.paths[bounce % 2];
  }

  /** All that a pass of this bounce may read. */
  uniforms(bounce: number): Uniforms {
    return {
      ...numbered('drPath', this.pathsOf(bounce)),
      ...numbered('drVertex', this.vertices),
      drIntersections: this.intersections.textures[0],
      drWavefrontTiles: this.table.textures[0],
      drBounce: bounce,
    };
  }
}
