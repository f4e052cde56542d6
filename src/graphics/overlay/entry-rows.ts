import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import { enclosing, inset } from '../../core/rect.ts';
import type { Round } from '../../throw/rounds/round.ts';
import { ring } from './backings.ts';
import { entriesOf, type ListEntry } from './entries.ts';
import { emsOf, setClipped } from './measure.ts';
import { inked, inRow, leastRowSize, leftEdge, paintRow, rowPadding } from './rows.ts';
import type { Showing, Sprite } from './sprite.ts';
import { setText } from './text.ts';
import type { RowStyle, Theme } from './themes.ts';
import type { Phase } from './timeline.ts';

/** In ems: a number's size, the least width of its square, and the gap after it. */
const BADGE = { size: 0.8, square: 1.08, gap: 0.26 };
/** In ems, from one line of a long entry to the next. */
export const ENTRY_LEADING = 1.06;

/** Measures and draws the rows of one round's list, each an entry beside its numbers. */
export class EntryRows {
  readonly entries: ListEntry[];
  /** Each entry's width, and what a row needs besides. */
  readonly ems: number[];
  readonly marginEms: number;
  readonly leastSize: number;
  private readonly badgeEms: number;

  constructor(
    private readonly theme: Theme,
    round: Round,
  ) {
    this.entries = entriesOf(round) ?? [];
    const { row, total } = theme.type;
    // The numbers of a unique list are dealt again for each round, and may become a range.
    const sides = round.stakes.choices?.sides ?? 0;
    const isRedealt = round.isUnique && this.entries.length <= 20;
    const badges = [...this.entries.map(({ badge }) => badge), isRedealt ? `${sides - 1}–${sides}` : ''];
    const shapes = [...new Set(badges.map((badge) => badge.replace(/\d/g, '0')))].map((text) => ({
      text,
      key: 'roll',
    }));
    this.badgeEms = Math.max(BADGE.square, ...emsOf(shapes, total).map((ems) => BADGE.size * ems + 0.3));
    this.ems = emsOf(this.entries, row);
    this.marginEms = 2 * rowPadding(theme) + this.badgeEms + BADGE.gap;
    this.leastSize = leastRowSize(theme);
  }

  get widestEms(): number {
    return Math.max(2, ...this.ems) + this.marginEms;
  }

  /** The first entry that takes more than so many lines of a row, in the least type. */
  tooLong(width: number, lines: number): ListEntry | undefined {
    const { leastSize: size, marginEms, ems } = this;
    const bounds = { width: width - marginEms * size, lines, minSize: size };
    const style = { ...this.theme.type.row, size };
    return this.entries.find((entry, at) => ems[at] * size > bounds.width && !setText(entry, style, bounds).fits);
  }

  /** An entry that is too long for its `lines` ends in an ellipsis, and one that is taken is struck out. */
  sprite(entry: ListEntry, box: Rect, size: number, look: RowStyle, lines = 1): Sprite {
    const { theme } = this;
    const [padding, slot] = [rowPadding(theme) * size, this.badgeEms * size];
    const style = { ...inked(theme.type.row, look.ink, size), leading: ENTRY_LEADING };
    const text = setClipped(entry, style, { width: box.width - this.marginEms * size + 1, lines, minSize: size });
    const name = inRow(text, leftEdge(theme, box, padding + slot + BADGE.gap * size, text.width), box);
    const color = look.hasBadge ? (look.plate as string) : look.accent;
    const numerals = inked(theme.type.total, color, BADGE.size * size);
    const number = setText({ text: entry.badge, key: entry.key }, numerals, { width: slot, minSize: 0.4 * size });
    const left = leftEdge(theme, box, padding, slot);
    const middle = box.y + box.height / 2;
    function paint(context: SKRSContext2D): void {
      paintRow(context, box, look);
      context.fillStyle = look.ink;
      if (entry.badge === '') context.fillRect(name.box.x - 6, middle - 0.02 * size, text.width + 12, 0.08 * size);
      else if (look.hasBadge) {
        const side = Math.min(BADGE.square * size, 0.8 * box.height);
        context.beginPath();
        context.roundRect(left, middle - side / 2, slot, side, 0.24 * size);
        context.fill();
      }
      inRow(number, left + (slot - number.width) / 2, box).paint(context);
      name.paint(context);
    }
    return { ...name, box: look.plate ? box : name.box, extent: box, paint };
  }

  /** The row that was picked, and the ring that some themes draw round it. */
  pick(sprite: Sprite, { from, to }: Phase): Showing[] {
    const { ring: color, type } = this.theme;
    const { box, extent = box } = sprite;
    // A ring round several lines would leave the card.
    if (!color || box.height > 1.5 * type.row.size) return [{ sprite, from, to }];
    const start = { ...extent, x: leftEdge(this.theme, extent, 0.4 * type.row.size, 0), width: 0 };
    const circle = ring(enclosing([start, inset(box, -0.1 * type.row.size, 0)]), color);
    return [
      { sprite, from, to },
      { sprite: circle, from: from + Math.min(0.3, (to - from) / 8), to, enters: 'write' },
    ];
  }
}
