import { PAPER } from './backings.ts';
import type { Entrance } from './sprite.ts';
import { shadowFor, type TextAlign, type TextStyle } from './text.ts';

export type LineName = 'title' | 'smallTitle' | 'stakes' | 'ornament' | 'verdict' | 'sum' | 'note';
type Role = Exclude<LineName, 'ornament'> | 'row' | 'total' | 'ending' | 'handle' | 'overlay';
export type RowState = 'idle' | 'active' | 'chosen';

/** How a row of a list or a board is coloured. */
export interface RowStyle {
  ink: string;
  /** For a board's labels. */
  soft: string;
  /** For an entry's numbers. */
  accent: string;
  plate?: string;
  marker?: string;
  /** The number stands on a square of the row's ink. */
  hasBadge?: boolean;
}

export interface Theme {
  align: TextAlign;
  /** Rows and columns then run from the right. */
  isRightToLeft?: boolean;
  /** What lies under all the text. A scrim becomes a plate over a pale desk, or over no desk. */
  backing?: 'scrim' | 'card';
  /** Round the text, across and down, and between its lines. */
  padding: [number, number];
  gap: number;
  /** Degrees clockwise. */
  tilt?: number;
  type: Record<Role, TextStyle>;
  /** What changes in the verdict of a failure. */
  failure: Partial<TextStyle>;
  /** The lines above a roll: those that stay, those of the first frame, those after it, and those at rest. */
  lines: Record<'always' | 'opening' | 'rolling' | 'result', LineName[]>;
  enters: { verdict: Entrance; sum: Entrance | 'terms' };
  /** A row's height in ems of its type, and the gap between rows. */
  rowHeight: number;
  rowGap: number;
  /** The factor by which the chosen row grows. */
  growth: number;
  /** The rows of a list, and those of a board. */
  rows: Record<RowState, RowStyle>;
  board: Record<RowState, RowStyle>;
  /** Between a board and what is under it. */
  stageGap: number;
  /** The colour of the ring round a winner. */
  ring?: string;
  /** For text of the scene's own that needs a plate. */
  plate: { color: string; ink: string; isAlways: boolean };
}

const IVORY = '#fbf1dc';
const GOLD = '#f2c66d';
const SMOKE = shadowFor(IVORY);
const garamond = { font: 'cormorant-garamond', weight: 700, color: IVORY, shadow: SMOKE };
const serif = { font: 'noto-serif', weight: 500, color: IVORY, accent: GOLD, shadow: SMOKE };

const classic: Theme = {
  align: 'center',
  backing: 'scrim',
  padding: [0, 0],
  gap: 8,
  type: {
    title: { ...garamond, isItalic: true, size: 144, leading: 0.98 },
    smallTitle: { ...garamond, isItalic: true, size: 104, leading: 1.02 },
    stakes: { ...serif, size: 72, leading: 1.3 },
    verdict: { font: 'cinzel', weight: 700, size: 128, leading: 1.04, color: ['#ffe9ae', '#dfa242'], shadow: SMOKE },
    sum: { ...serif, size: 96 },
    note: { ...serif, size: 54, color: '#e6d8bd' },
    row: { ...garamond, size: 82 },
    total: { ...serif, weight: 600, size: 78 },
    ending: { ...garamond, isItalic: true, size: 132, leading: 0.96, color: ['#ffe9ae', '#dfa242'] },
    handle: { ...serif, size: 38, color: '#e6d8bd' },
    overlay: { ...garamond, size: 80 },
  },
  failure: { color: ['#f5c4b0', '#cc4a36'] },
  lines: {
    always: [],
    opening: ['title', 'stakes'],
    rolling: ['smallTitle', 'ornament', 'stakes'],
    result: ['verdict', 'ornament', 'sum', 'note'],
  },
  enters: { verdict: 'fade', sum: 'terms' },
  rowHeight: 1.12,
  rowGap: 0,
  growth: 1.4,
  rows: {
    idle: { ink: IVORY, soft: '#d9c9ab', accent: GOLD },
    active: { ink: GOLD, soft: '#d9c9ab', accent: GOLD },
    chosen: { ink: GOLD, soft: GOLD, accent: GOLD },
  },
  board: {
    idle: { ink: IVORY, soft: '#d9c9ab', accent: GOLD, plate: '#fbf1dc1c' },
    active: { ink: GOLD, soft: GOLD, accent: GOLD, plate: '#f2c66d38' },
    chosen: { ink: '#241605', soft: '#241605', accent: '#241605', plate: GOLD },
  },
  stageGap: 10,
  plate: { color: '#17100be6', ink: IVORY, isAlways: false },
};

const BLACK = '#111214';
const WHITE = '#ffffff';
const YELLOW = '#ffd60a';
const onBlack = { font: 'inter', weight: 800, color: WHITE, plate: BLACK };
const onWhite = { font: 'inter', weight: 700, color: BLACK, plate: WHITE };

const bold: Theme = {
  align: 'left',
  padding: [7, 0],
  gap: 16,
  type: {
    title: { ...onBlack, size: 100, leading: 1.08 },
    smallTitle: { ...onBlack, size: 84, leading: 1.08 },
    stakes: { ...onWhite, size: 64, leading: 1.3 },
    verdict: { ...onWhite, weight: 900, size: 100, plate: YELLOW },
    sum: { ...onWhite, size: 64, leading: 1.3 },
    note: { ...onWhite, size: 50 },
    row: { font: 'inter', weight: 700, size: 64, color: BLACK },
    total: { font: 'inter', weight: 900, size: 72, color: BLACK },
    ending: { ...onWhite, weight: 900, size: 100, leading: 1.08, plate: YELLOW },
    handle: { ...onWhite, size: 38, leading: 1.3 },
    overlay: { ...onBlack, plate: undefined, size: 64 },
  },
  failure: { color: WHITE, plate: '#d92b2b' },
  lines: { always: ['title'], opening: ['stakes'], rolling: ['stakes'], result: ['verdict', 'sum'] },
  enters: { verdict: 'pop', sum: 'pop' },
  rowHeight: 1.56,
  rowGap: 12,
  growth: 1.5,
  rows: {
    idle: { ink: BLACK, soft: '#62656c', accent: BLACK, plate: WHITE, hasBadge: true },
    active: { ink: WHITE, soft: '#c4c6cc', accent: WHITE, plate: BLACK, hasBadge: true },
    chosen: { ink: BLACK, soft: '#4d4000', accent: BLACK, plate: YELLOW, hasBadge: true },
  },
  board: {
    idle: { ink: WHITE, soft: '#a9adb6', accent: WHITE, plate: BLACK },
    active: { ink: YELLOW, soft: YELLOW, accent: YELLOW, plate: BLACK },
    chosen: { ink: BLACK, soft: BLACK, accent: BLACK, plate: YELLOW },
  },
  stageGap: 8,
  plate: { color: BLACK, ink: WHITE, isAlways: true },
};

const NAVY = '#1e2a52';
const PENCIL = '#5f584a';
const RED = '#b8281e';
const MARKER = '#ffd52e9c';
const hand = { font: 'caveat', weight: 700, color: NAVY, leading: 1.05 };

const paper: Theme = {
  align: 'left',
  backing: 'card',
  padding: [52, 28],
  gap: 4,
  tilt: -1.2,
  type: {
    title: { ...hand, size: 96, leading: 0.98 },
    smallTitle: { ...hand, size: 92, leading: 0.98 },
    stakes: { ...hand, size: 60, color: PENCIL, leading: 1.2 },
    verdict: { ...hand, size: 116, color: '#1f6b3a' },
    sum: { ...hand, size: 88, leading: 1.2 },
    note: { ...hand, size: 54, color: PENCIL },
    row: { ...hand, size: 78 },
    total: { ...hand, size: 88 },
    ending: { ...hand, size: 120, leading: 0.95, color: '#1f6b3a' },
    handle: { ...hand, size: 44, leading: 1.2, plate: PAPER },
    overlay: { ...hand, size: 76 },
  },
  failure: { color: RED },
  lines: { always: ['title', 'stakes'], opening: [], rolling: [], result: ['sum', 'verdict'] },
  enters: { verdict: 'write', sum: 'write' },
  rowHeight: 1.1,
  rowGap: 0,
  growth: 1,
  rows: {
    idle: { ink: NAVY, soft: PENCIL, accent: NAVY },
    active: { ink: NAVY, soft: PENCIL, accent: NAVY, marker: MARKER },
    chosen: { ink: NAVY, soft: NAVY, accent: RED, marker: MARKER },
  },
  board: {
    idle: { ink: NAVY, soft: PENCIL, accent: NAVY },
    active: { ink: RED, soft: RED, accent: RED },
    chosen: { ink: RED, soft: NAVY, accent: RED, marker: MARKER },
  },
  stageGap: 0,
  ring: RED,
  plate: { color: PAPER, ink: NAVY, isAlways: true },
};

export const THEME_DESIGNS = { classic, bold, paper };
