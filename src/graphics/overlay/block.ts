import type { FrameSize } from '../../core/camera.ts';
import { remembered } from '../../core/memo.ts';
import { longestWords } from '../../throw/rounds/longest.ts';
import { filled } from '../filled.ts';
import type { LayoutInput } from './part.ts';
import type { Showing, Sprite } from './sprite.ts';
import type { Theme } from './themes.ts';
import type { OverlayTimeline } from './timeline.ts';

/** What the blocks of a panel are laid out from. */
export interface PanelColumn extends LayoutInput {
  theme: Theme;
  /** The most that a block may take. */
  width: number;
  /** The width to which rows are stretched, so that a list and a board line up. */
  leastWidth?: number;
  /** Whether the roll and its sum are shown. */
  showsSum: boolean;
}

/** Where a block goes: its top, and the left edge and the width of the whole column. */
export interface BlockSlot {
  x: number;
  y: number;
  width: number;
}

/** One block of a panel, such as its title or its list. */
export interface Block extends FrameSize {
  /** The scene key of any text that does not fit. */
  overflowKey?: string;
  /** The size of its main text, as a fraction of the theme's. */
  fontScale?: number;
  /** The heights below its top at which a card is ruled. */
  rules?: number[];
  show(slot: BlockSlot, timeline: OverlayTimeline): Showing[];
}

/** The left edge of something this wide. */
export const alignedIn = ({ x, width }: BlockSlot, { align }: Theme, own: number): number =>
  x + (width - own) * { left: 0, center: 0.5, right: 1 }[align];

/** Blocks one below another, as one. */
export function stacked(blocks: Block[], gap: number): Block & { tops: number[] } {
  const tops = blocks.map((_, at) => blocks.slice(0, at).reduce((sum, { height }) => sum + height + gap, 0));
  return {
    tops,
    width: Math.max(0, ...blocks.map(({ width }) => width)),
    height: Math.max(0, ...blocks.map(({ height }, at) => tops[at] + height)),
    overflowKey: blocks.find(({ overflowKey }) => overflowKey)?.overflowKey,
    fontScale: Math.min(1, ...blocks.map(({ fontScale = 1 }) => fontScale)),
    rules: blocks.flatMap(({ rules = [] }, at) => rules.map((rule) => rule + tops[at])),
    show: (slot, timeline) => blocks.flatMap((block, at) => block.show({ ...slot, y: slot.y + tops[at] }, timeline)),
  };
}

/** A text as it reads with each round's words, and with a total as wide as any is likely to be. */
export function likelyTexts(template: string, { rounds, language }: LayoutInput): string[] {
  if (!template.includes('{')) return [template];
  const common = longestWords(undefined, rounds, language);
  const all =
    rounds.length > 0
      ? rounds.map((round) => ({ ...longestWords(round, [], language), labels: common.labels, winner: common.winner }))
      : [common];
  return [...new Set(all.map((words) => filled(template, words)))];
}

/** Shows a text through all the phases, as one showing for as long as it reads the same. */
export function showTemplate(
  template: string,
  { phases }: OverlayTimeline,
  spriteOf: (text: string) => Sprite,
): Showing[] {
  const sprites = new Map<string, Sprite>();
  const showings: Showing[] = [];
  for (const { from, to, words } of phases) {
    const text = filled(template, words);
    const sprite = remembered(sprites, text, () => spriteOf(text));
    const last = showings.at(-1);
    if (last?.sprite === sprite && last.to === from) last.to = to;
    else showings.push({ sprite, from, to });
  }
  return showings;
}
