import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import { inset } from '../../core/rect.ts';
import { paintMarker, paintPlates } from './backings.ts';
import type { Sprite } from './sprite.ts';
import { isPale, MIN_SIZE, type TextBlock, type TextStyle } from './text.ts';
import type { RowStyle, Theme } from './themes.ts';

/** Pixels between two columns of rows. */
export const GUTTER = 14;
/** A row's type shrinks to this fraction of the theme's before its text wraps or is cut short. */
const LEAST_SCALE = 0.84;
export const LOSER_OPACITY = 0.45;

/** The padding at each end of a row, in ems of its type. */
export const rowPadding = ({ board }: Theme): number => (board.idle.plate ? 0.28 : 0.2);

export const leastRowSize = ({ type: { row } }: Theme): number =>
  Math.max(Math.min(row.size, MIN_SIZE), LEAST_SCALE * row.size);

/** The width of each of so many columns that share a `width`. */
export const columnWidth = (width: number, columns: number): number => (width - (columns - 1) * GUTTER) / columns;

/** From one row's top to the next one's. */
export const pitchOf = ({ rowHeight, rowGap, type }: Theme): number => rowHeight * type.row.size + rowGap;

/** The left edge of something `width` wide that lies `along` a box from where its text starts. */
export const leftEdge = ({ isRightToLeft }: Theme, box: Pick<Rect, 'x' | 'width'>, along: number, width: number) =>
  box.x + (isRightToLeft ? box.width - along - width : along);

/** A style in a row's ink. Dark ink on a plate casts no shadow. */
export const inked = (style: TextStyle, color: string, size: number): TextStyle => ({
  ...style,
  size,
  color,
  shadow: isPale(color) ? style.shadow : undefined,
});

export function paintRow(context: SKRSContext2D, box: Rect, style: RowStyle): void {
  if (style.plate) paintPlates(context, [box], style.plate, Math.min(20, 0.2 * box.height));
  if (style.marker) paintMarker(context, box, style.marker);
}

/** A text half way down a row. Its leading may reach into the next row, but is no part of its box. */
export function inRow(block: TextBlock, x: number, row: Rect): Sprite {
  const sprite = block.at(x, row.y + (row.height - block.height) / 2);
  const spare = Math.max(0, (sprite.box.height - row.height) / 2);
  return { ...sprite, box: inset(sprite.box, 0, spare), bleed: sprite.bleed + spare };
}
