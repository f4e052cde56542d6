import type { Rect } from '../../core/camera.ts';
import { inset } from '../../core/rect.ts';
import { sideOf } from '../../scene/variant.ts';
import { card, plate, scrim } from './backings.ts';
import { alignedIn, type Block, type BlockSlot, type PanelColumn, stacked } from './block.ts';
import { bylineBlock } from './byline.ts';
import { withEndCard } from './ending.ts';
import { headingBlocks } from './heading.ts';
import { listBlock } from './list.ts';
import type { OverlayPart } from './part.ts';
import type { OverlayPicture } from './picture.ts';
import { reelBlock } from './reel.ts';
import { type Sprite, type Tilt, tilted } from './sprite.ts';
import { storyBlock } from './story.ts';
import { compact } from './theme-variants.ts';
import type { OverlayTimeline } from './timeline.ts';

/** The byline, the title, and the stakes, list or board, as one block. */
export interface Panel extends Omit<Block, 'show' | 'rules'> {
  /** The panel with its top left corner here. A scrim comes in from the frame's left if it `isAtSide`. */
  at(x: number, y: number, isAtSide: boolean): OverlayPart;
}

/** How far the plate that stands in for a scrim reaches beyond the text. */
const PLATE_MARGIN = { across: 36, down: 22 };
const BYLINE_GAP = 12;
const NARROWEST_CARD = 560;

/** How a lone roll's list is shown: whole in so many columns, or as a reel. */
export type ListForm = 1 | 2 | 'reel';

/** The blocks below the byline. The first is the head of a card. */
function bodyBlocks(column: PanelColumn, form: ListForm): Block[] {
  const { scene, theme, rounds } = column;
  if (scene.round) {
    const tight = { ...column, theme: compact(theme) };
    const [title] = headingBlocks(tight, { always: ['smallTitle'], opening: [], rolling: [], result: [] });
    return [title, storyBlock(tight)];
  }
  if (!rounds[0]?.stakes.choices) {
    const [fixed, changing] = headingBlocks(column, theme.lines);
    return [fixed, withEndCard(column, changing)];
  }
  const title = theme.align === 'center' ? 'smallTitle' : 'title';
  const { stakes, verdict } = compact(theme).type;
  const [fixed, changing] = headingBlocks(
    { ...column, theme: { ...theme, type: { ...theme.type, stakes, verdict } } },
    { always: form === 'reel' ? [title, 'stakes'] : [title], opening: [], rolling: [], result: ['verdict'] },
  );
  const list = form === 'reel' ? reelBlock(column, rounds[0]) : listBlock(column, rounds[0], form);
  return [fixed, withEndCard(column, list), changing];
}

/** Undefined if the scene has nothing to put in one. `outer.width` is the most that it may take. */
export function panelOf(outer: PanelColumn, form: ListForm, logo?: OverlayPicture): Panel | undefined {
  const { theme, scene, frame } = outer;
  const [across, down] = theme.padding;
  const column = { ...outer, width: outer.width - 2 * across - (theme.tilt ? 24 : 0) };
  const [head, ...rest] = bodyBlocks(column, form);
  const ruledHead = { ...head, height: head.height + (theme.backing === 'card' ? 6 : 0), rules: [head.height + 4] };
  const blocks = [head.height > 0 ? ruledHead : head, ...rest].filter(({ height }) => height > 0);
  const body = stacked(blocks, theme.backing ? 1.5 * theme.gap : theme.gap);
  const hasBody = blocks.length > 0;
  const byline = bylineBlock(column, logo, hasBody && theme.backing === 'scrim');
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

  function at(left: number, above: number, isAtSide: boolean): OverlayPart {
    const [x, y] = [left + (width - upright.width) / 2, above + (height - upright.height) / 2];
    const tilt = tiltAbout(left + width / 2, above + height / 2);
    const whole = { x: left, y: above, width, height };
    const slot = { x: x + across, y: y + top + down, width: inner };
    const bylineSlot = { ...(theme.backing === 'card' ? { x, width: upright.width } : slot), y };
    const rectOf = (block: Block, within: BlockSlot, below = 0): Rect => ({
      x: alignedIn(within, theme, block.width),
      y: within.y + below,
      width: block.width,
      height: block.height,
    });
    const rects = [
      ...(byline ? [rectOf(byline, bylineSlot)] : []),
      ...blocks.map((block, i) => rectOf(block, slot, body.tops[i])),
    ];
    function backing(timeline: OverlayTimeline): Sprite | undefined {
      if (!hasBody || !theme.backing) return undefined;
      if (theme.backing === 'card') {
        const rules = (body.rules ?? []).map((rule) => slot.y + rule);
        return card({ x, y: y + top, width: upright.width, height: upright.height - top }, rules, sideOf(scene));
      }
      return timeline.needsPlate
        ? plate(inset(whole, -PLATE_MARGIN.across, -PLATE_MARGIN.down), theme.plate.color, 28)
        : scrim(whole, frame, isAtSide);
    }
    return {
      reserved: theme.backing && hasBody ? [whole] : rects.map((rect) => tilted(rect, tilt)),
      show(timeline) {
        const sprite = backing(timeline);
        const under = sprite ? [{ sprite, from: 0, to: timeline.end }] : [];
        const all = [...under, ...(byline?.show(bylineSlot, timeline) ?? []), ...body.show(slot, timeline)];
        return all.map((showing) => ({ ...showing, tilt }));
      },
    };
  }
  return { width, height, overflowKey: byline?.overflowKey ?? body.overflowKey, fontScale: body.fontScale, at };
}
