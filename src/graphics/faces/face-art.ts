import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Texture } from '../../core/film.ts';
import type { PackageFace } from '../../dice/package-order.ts';
import { decodePicture } from '../picture.ts';
import { inkTexture } from '../texture.ts';
import { type Emblem, emblemOf } from './emblem.ts';

export interface FaceArt {
  /** The faces' pictures, in cells laid out as the numeral atlas's are. */
  texture: Texture;
  /** For each of the solid's faces, whether its cell has anything in it. */
  painted: boolean[];
  /** A face's picture, for a caption. */
  iconOf(face: number): Emblem | undefined;
}

/** Below this, alpha is taken for an editor's stray pixels or a lossy encoder's noise. */
const MIN_ALPHA = 16;

/** Moves and rotates the cells of a package's atlas into our faces' order and frames. */
export async function loadFaceArt(path: string, order: PackageFace[]): Promise<FaceArt> {
  const source = await decodePicture(path, 'dice.package');
  const columns = Math.ceil(Math.sqrt(order.length));
  const rows = Math.ceil(order.length / columns);
  // An atlas may be square, with its last row of cells unused.
  const sourceRows = source.width === source.height ? columns : rows;
  const [width, height] = [source.width / columns, source.height / sourceRows];
  const cell = Math.max(64, Math.floor(Math.min(Math.max(width, height), 2048 / columns)));
  const atlas = createCanvas(columns * cell, rows * cell);
  const painted = order.map(() => false);
  const cells: Canvas[] = [];
  for (const [i, { face, turn }] of order.entries()) {
    const context = createCanvas(cell, cell).getContext('2d');
    context.translate(cell / 2, cell / 2);
    context.rotate(-turn);
    const piece = createCanvas(Math.max(1, Math.floor(width)), Math.max(1, Math.floor(height)));
    piece
      .getContext('2d')
      .drawImage(source, -Math.round((i % columns) * width), -Math.round(Math.floor(i / columns) * height));
    context.imageSmoothingQuality = 'high';
    context.drawImage(piece, -cell / 2, -cell / 2, cell, cell);
    const inner = context.getImageData(cell >> 4, cell >> 4, cell - (cell >> 3), cell - (cell >> 3));
    painted[face] = inner.data.some((value, at) => at % 4 === 3 && value > MIN_ALPHA);
    cells[face] = context.canvas;
    atlas.getContext('2d').drawImage(context.canvas, (face % columns) * cell, Math.floor(face / columns) * cell);
  }
  return {
    texture: inkTexture(atlas),
    painted,
    iconOf: (face) => (painted[face] ? emblemOf(cells[face]) : undefined),
  };
}
