import { longestEnding } from '../../throw/rounds/longest.ts';
import { withoutPlaceholders, wordsOfRound } from '../../throw/rounds/words.ts';
import { filled } from '../filled.ts';
import { alignedIn, type Block, type BlockSlot, type PanelColumn } from './block.ts';
import { setClipped } from './measure.ts';
import type { Showing } from './sprite.ts';
import { MIN_SIZE, setText } from './text.ts';
import { cutAt, type OverlayTimeline } from './timeline.ts';
import { isBad } from './wording.ts';

/** The card's type is at least this fraction of the theme's, unless its text needs more than `MOST_HEIGHT`. */
const LEAST_SCALE = 0.62;
const MOST_HEIGHT = 380;

/** The text that sums a film up. Its `height` is the least that it needs, whatever the results. */
export interface EndCard extends Pick<Block, 'width' | 'height' | 'overflowKey'> {
  /** Shows it as large as fits in `room` pixels of height. */
  show(slot: BlockSlot, room: number, timeline: OverlayTimeline): Showing[];
}

export function endCardOf({ scene, rounds, theme, width, language }: PanelColumn): EndCard | undefined {
  const longest = longestEnding(scene, rounds);
  if (longest === undefined) return undefined;
  const style = theme.type.ending;
  const bounds = { width, height: MOST_HEIGHT, lines: Infinity };
  const least = { ...style, size: Math.max(MIN_SIZE, LEAST_SCALE * style.size) };
  const own = setText({ text: withoutPlaceholders(scene.ending ?? ''), key: 'ending' }, least, bounds);
  const likely = setClipped({ text: longest, key: 'ending' }, least, bounds);
  return {
    width: Math.min(width, (likely.width * style.size) / likely.size),
    height: Math.max(likely.height, setText({ text: '', key: 'ending' }, style, bounds).height),
    overflowKey: own.fits ? undefined : 'ending',
    show(slot, room, { ending, story }) {
      if (!ending) return [];
      const { from, to } = ending;
      const last = story?.played.at(-1);
      const text = scene.ending && last ? filled(scene.ending, wordsOfRound(last, language)) : ending.text;
      const fails = !scene.winner && isBad(last?.outcome);
      const format = (own: string, lines: number) =>
        setClipped(
          { text: own, key: 'ending' },
          { ...style, ...(fails && theme.failure) },
          { width: slot.width, height: room, lines },
        );
      // A line that ends on a dot looks unfinished, so the parts of a summary get a line each if they can.
      const [flowing, stacked] = [format(text, Infinity), format(text.replaceAll(' · ', '\n'), 1)];
      const isOneLine = flowing.height < 1.7 * flowing.size;
      const block = !isOneLine && stacked.isWhole && stacked.size >= 0.8 * flowing.size ? stacked : flowing;
      const y = slot.y + (theme.backing ? (room - block.height) / 2 : 0);
      const placed = block.at(alignedIn(slot, theme, block.width), y, theme.align);
      const sprite = block.isWhole ? { ...placed, text } : placed;
      return [{ sprite, from, to, enters: theme.enters.verdict }];
    },
  };
}

/** A block that gives way to the end card, if the film has one. */
export function withEndCard(column: PanelColumn, block: Block): Block {
  const card = endCardOf(column);
  if (!card) return block;
  const height = Math.max(block.height, card.height);
  return {
    ...block,
    width: Math.max(block.width, card.width),
    height,
    overflowKey: block.overflowKey ?? card.overflowKey,
    show: (slot, timeline) => [
      ...block.show(slot, cutAt(timeline, timeline.ending?.from)),
      ...card.show(slot, height, timeline),
    ],
  };
}
