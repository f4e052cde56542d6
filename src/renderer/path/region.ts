import type { FrameSize } from '../../core/camera.ts';
import { TILE } from '../../core/shader-constants.ts';
import type { Vec2 } from '../../core/vector.ts';
import { Tiles } from '../gl/tiles.ts';
import { cellOf } from './adaptive-sampling.ts';
import type { PathContext } from './context.ts';
import { influenceOf, touching } from './influence.ts';
import type { TracedObject } from './traced-scene.ts';

/** What changes less of a surface's light than this is left as it is in the kept picture. */
const MIN_CHANGE = 0.03;
/** Over this many tiles the new picture fades into the kept one. */
const FEATHER = 2;

/** Some of a frame's tiles. */
export interface Region {
  tiles: Tiles;
  /** Four numbers for each tile of the frame, of which the first is the weight of the new picture there. */
  weights: Float32Array;
}

const gridOf = ({ width, height }: FrameSize): Vec2 => [Math.ceil(width / TILE), Math.ceil(height / TILE)];

export function wholeFrame(frame: FrameSize): Region {
  const [columns, rows] = gridOf(frame);
  const centers = Array.from(
    { length: columns * rows },
    (_, at): Vec2 => [((at % columns) + 0.5) * TILE, (Math.floor(at / columns) + 0.5) * TILE],
  );
  return { tiles: new Tiles(TILE, centers), weights: new Float32Array(4 * centers.length).fill(1) };
}

/** The tiles in which these objects, their shadows, their caustics and their reflections in the ground can show. */
export function regionAround(context: PathContext, objects: TracedObject[]): Region {
  const { frame } = context.resources;
  const [columns, rows] = gridOf(frame);
  const all = wholeFrame(frame).tiles;
  const areas = objects.flatMap((object) => influenceOf(context, object, MIN_CHANGE));
  const inner = new Set(areas.flatMap((area) => touching(all, area)));

  const weights = new Float32Array(4 * columns * rows);
  const isTraced = new Uint8Array(columns * rows);
  for (const [column, row] of [...inner].map(cellOf)) {
    for (let y = Math.max(row - FEATHER, 0); y <= Math.min(row + FEATHER, rows - 1); y++) {
      for (let x = Math.max(column - FEATHER, 0); x <= Math.min(column + FEATHER, columns - 1); x++) {
        const at = y * columns + x;
        isTraced[at] = 1;
        weights[4 * at] = Math.max(weights[4 * at], 1 - Math.hypot(x - column, y - row) / FEATHER);
      }
    }
  }
  const centers = all.centers.filter((_, at) => isTraced[at]);
  return { tiles: new Tiles(TILE, centers), weights };
}
