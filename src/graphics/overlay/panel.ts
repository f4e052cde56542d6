import type { Canvas } from '@napi-rs/canvas';
import type { FrameSize, Rect } from '../../core/camera.ts';
import { inset } from '../../core/rect.ts';
import { sideOf } from '../../scene/variant.ts';
import { card, plate, scrim } from './backings.ts';
import { alignedIn, type Block, type PanelColumn, stacked } from './block.ts';
import { boardBlock } from './board.ts';
import { bylineBlock } from './byline.ts';
import { headingBlocks } from './heading.ts';
import { listBlock } from './list.ts';
import { type Showing, type Sprite, type Tilt, tilted } from './sprite.ts';
import type { Theme } from './themes.ts';
import type { Timeline } from './timeline.ts';

export interface PanelOptions {
  logo?: Canvas;
  /** For a list of choices. */
  columns: number;
}

/** The byline, the title, and the stakes, list or board, as one block. */
export interface Panel extends Omit<Block, 'show' | 'rules'> {
  /** The panel with its top left corner here. A scrim comes in from the frame's left if it `isAtSide`. */
  at(x: number, y: number, isAtSide: boolean): PlacedPanel;
}

export interface PlacedPanel {
  /** What it takes at any time. */
  reserved: Rect[];
  show(timeline: Timeline, frame: FrameSize): Showing[];
}

/** How far the plate that stands in for a scrim reaches beyond the text. */
const PLATE_MARGIN: [number, number] = [36, 22];
const BYLINE_GAP = 12;
const NARROWEST_CARD = 560;

/** The parts below the byline, of which the first is the head of a card. */
function bodyBlocks(column: PanelColumn, { columns }: PanelOptions): Block[] {
  const { scene, theme, rounds } = column;
  const choices = rounds[0]?.stakes.choices;
  if (!scene.round && !choices) return headingBlocks(column, theme.lines);
  const hasTarget = rounds.some(({ stakes }) => stakes.target !== undefined);
  const isAbove = !choices && !hasTarget && new Set(rounds.map(({ roll }) => roll.shown)).size === 1;
  const below: Theme['lines']['rolling'] = choices || isAbove ? [] : ['stakes'];
  const { stakes, verdict } = theme.type;
  const smaller = {
    stakes: { ...stakes, size: Math.min(stakes.size, theme.backing === 'card' ? 60 : 54) },
    verdict: { ...verdict, size: Math.max(50, 0.85 * verdict.size) },
  };
  const [fixed, changing] = headingBlocks(
    { ...column, theme: { ...theme, type: { ...theme.type, ...smaller } }, showsSum: true },
    {
      always: [
        scene.round || theme.align === 'center' ? 'smallTitle' : 'title',
        ...(isAbove ? (['stakes'] as const) : []),
      ],
      opening: below,
      rolling: below,
      result: ['verdict'],
    },
  );
  return [fixed, choices && !scene.round ? listBlock(column, choices, columns) : boardBlock(column), changing];
}

/** Undefined if the scene has nothing to put in one. `column.width` is the most that it may take. */
export function panelOf(outer: PanelColumn, options: PanelOptions): Panel | undefined {
  const { theme, scene } = outer;
  const [across, down] = theme.padding;
  const column = { ...outer, width: outer.width - 2 * across - (theme.tilt ? 24 : 0) };
  const [head, ...rest] = bodyBlocks(column, options);
  const ruledHead = { ...head, height: head.height + (theme.backing === 'card' ? 6 : 0), rules: [head.height + 4] };
  const parts = [head.height > 0 ? ruledHead : head, ...rest].filter(({ height }) => height > 0);
  const body = stacked(parts, theme.backing ? 1.5 * theme.gap : theme.gap);
  const hasBody = parts.length > 0;
  const byline = bylineBlock(column, options.logo, hasBody && theme.backing === 'scrim');
  if (!hasBody && !byline) return undefined;
  const inner = Math.max(
    byline?.width ?? 0,
    body.width,
    theme.backing === 'card' && hasBody ? Math.min(column.width, NARROWEST_CARD) : 0,
  );
  const top = byline ? byline.height + (hasBody ? BYLINE_GAP : 0) : 0;
  const upright = { width: inner + 2 * across, height: top + (hasBody ? body.height + 2 * down : 0) };
  const tiltAbout = (x: number, y: number): Tilt | undefined =>
    theme.tilt ? { degrees: theme.tilt, about: [x, y] } : undefined;
  const { width, height } = tilted({ x: 0, y: 0, ...upright }, tiltAbout(0, 0));

  function at(left: number, above: number, isAtSide: boolean): PlacedPanel {
    const [x, y] = [left + (width - upright.width) / 2, above + (height - upright.height) / 2];
    const tilt = tiltAbout(left + width / 2, above + height / 2);
    const whole = { x: left, y: above, width, height };
    const slot = { x: x + across, y: y + top + down, width: inner };
    const bylineSlot = { ...slot, x: theme.backing === 'card' ? x : slot.x, y };
    let below = slot.y;
    const ownRects = parts.map((part): Rect => {
      const rect = { x: alignedIn(slot, theme, part.width), y: below, width: part.width, height: part.height };
      below += part.height + theme.gap;
      return rect;
    });
    const bylineRect = byline
      ? [{ x: alignedIn(bylineSlot, theme, byline.width), y, width: byline.width, height: byline.height }]
      : [];
    function backing(timeline: Timeline, frame: FrameSize): Sprite | undefined {
      if (!hasBody || !theme.backing) return undefined;
      if (theme.backing === 'card') {
        const rules = (body.rules ?? []).map((rule) => slot.y + rule);
        return card({ x, y: y + top, width: upright.width, height: upright.height - top }, rules, sideOf(scene));
      }
      return timeline.needsPlate
        ? plate(inset(whole, -PLATE_MARGIN[0], -PLATE_MARGIN[1]), theme.plate.color, 28)
        : scrim(whole, frame, isAtSide);
    }
    return {
      reserved: theme.backing && hasBody ? [whole] : [...bylineRect, ...ownRects].map((rect) => tilted(rect, tilt)),
      show(timeline, frame) {
        const sprite = backing(timeline, frame);
        const under = sprite ? [{ sprite, from: 0, to: timeline.end }] : [];
        const all = [...under, ...(byline?.show(bylineSlot, timeline) ?? []), ...body.show(slot, timeline)];
        return all.map((showing) => ({ ...showing, tilt }));
      },
    };
  }
  return { width, height, overflowKey: byline?.overflowKey ?? body.overflowKey, fontScale: body.fontScale, at };
}
