import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import { inset } from '../../core/rect.ts';
import { paintMarker, paintPlates } from './backings.ts';
import type { Sprite } from './sprite.ts';
import type { TextBlock } from './text.ts';
import type { RowStyle, Theme } from './themes.ts';

/** The padding at each end of a row, in ems of its type. */
export const rowPadding = ({ rows }: Theme): number => (rows.idle.plate ? 0.3 : 0.2);

export function paintRow(context: SKRSContext2D, box: Rect, style: RowStyle): void {
  if (style.plate) paintPlates(context, [box], style.plate, 0.2 * box.height);
  if (style.marker) paintMarker(context, box, style.marker);
}

/** A text half way down a row. Its leading may reach into the next row, but is no part of its box. */
export function inRow(block: TextBlock, x: number, row: Rect): Sprite {
  const sprite = block.at(x, row.y + (row.height - block.height) / 2);
  const spare = Math.max(0, (sprite.box.height - row.height) / 2);
  return { ...sprite, box: inset(sprite.box, 0, spare), bleed: sprite.bleed + spare };
}
