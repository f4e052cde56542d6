import type { Rect } from '../../core/camera.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { TimeSpan } from '../../throw/time/timing.ts';
import type { Showing } from './sprite.ts';

const FOLD_SECONDS = 0.25;

/** When a list folds: at the very end of the time in which its pick is read. */
export const foldIn = ({ from, to }: TimeSpan): TimeSpan => ({
  from: to - Math.min(FOLD_SECONDS, (to - from) / 3),
  to,
});

/** The pick of a `list` slides up to its `row` of the board, while the rest fades. */
export function folded(list: Showing[], { from, to }: TimeSpan, row: Rect): Showing[] {
  const last = list.filter((showing) => showing.to === from && showing.sprite.text !== undefined);
  return last.map(({ sprite, opacity, offset }): Showing => {
    if (opacity !== undefined || !sprite.extent) return { sprite, offset, opacity, from, to, fadesOut: true };
    const { x, y, width, height } = sprite.extent;
    // One that is wider than its row rises straight, so that it stays within the panel.
    const across = width > row.width + 1 ? 0 : row.x + (row.width - width) / 2 - x;
    const slidesTo: Vec2 = [across, row.y + (row.height - height) / 2 - y];
    return { sprite, from, to, slidesTo };
  });
}
