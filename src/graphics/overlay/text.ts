import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { FrameSize, Rect } from '../../core/camera.ts';
import { luminance, srgb } from '../../core/color.ts';
import { remembered } from '../../core/memo.ts';
import { inset } from '../../core/rect.ts';
import type { Emblem } from '../faces/emblem.ts';
import { isRightToLeft } from '../type/direction.ts';
import { type Font, openFont } from '../type/fonts.ts';
import { shrinkToFit } from '../type/shrink.ts';
import { fillLine, requireCharacters, setType, withFallbacks } from '../type/type.ts';
import { balance, normalizeText, wordsFit } from '../type/wrap.ts';
import { paintPlates } from './backings.ts';
import { type Sprite, setShadow } from './sprite.ts';

export interface TextStyle {
  font: string;
  weight: number;
  isItalic?: boolean;
  size: number;
  /** In ems. `rise` lifts capitals above the middle of their line, which balances descenders. */
  leading?: number;
  tracking?: number;
  rise?: number;
  /** A colour, or a gradient from the top of a line to its baseline. */
  color: string | [string, string];
  /** For the parts that `TextContent.accents` marks. */
  accent?: string;
  plate?: string;
  shadow?: string;
  /** Ideographs take their Japanese forms, even in a text with no kana. */
  isJapanese?: boolean;
}

export interface TextContent {
  text: string;
  /** The scene key that it comes from. */
  key: string;
  /** The key that would change its font; by default the scene's `font`. */
  fontKey?: string;
  /** The longer text that this is a line of. Its script chooses among the fallback fonts. */
  whole?: string;
  /** Ranges of characters, in a text of one line that reads from the left. */
  accents?: [number, number][];
  /** One for each `ICON` in the text, which must read from the left. */
  icons?: Emblem[];
}

export type TextAlign = 'left' | 'center' | 'right';

/** Text that is broken into lines and measured, plates included. */
export interface TextBlock extends FrameSize {
  size: number;
  /** False if it is too large for its bounds even at the smallest size. */
  fits: boolean;
  /** Its sprite, with the top left corner here. */
  at(x: number, y: number, align?: TextAlign): Sprite;
  /** How far from the block's left edge the first line's first `length` characters end. */
  widthOf(length: number): number;
}

export interface TextBounds {
  width: number;
  height?: number;
  /** The most lines, unless the text has more of its own. By default it is set on one. */
  lines?: number;
  /** The smallest font size; by default `MIN_SIZE`. */
  minSize?: number;
}

/** Smaller type is hard to read on a phone. */
export const MIN_SIZE = 50;
/** Text whose placeholders turn out longer than expected may shrink this far. */
export const LAST_RESORT_SIZE = 12;
/** The place of an icon: an em space, which nothing trims or parts from the next word. */
export const ICON = '\u200e\u2003\u2060';
/** In ems. */
const ICON_SIDE = 0.92;
const PLATE = { across: 0.34, down: 0.11, radius: 0.24 };

const ruler = createCanvas(1, 1).getContext('2d');
const fontLists = new Map<string, Font[]>();
const CACHE_SIZE = 2000;

function fontsOf(content: TextContent, { font, weight, isItalic, isJapanese }: TextStyle): Font[] {
  const { whole = '', key, fontKey = 'font' } = content;
  const text = normalizeText(whole + content.text) + (isJapanese ? 'の' : '');
  if (fontLists.size > CACHE_SIZE) fontLists.clear();
  const opened = openFont(font, weight, fontKey, isItalic ? 'italic' : 'normal');
  return remembered(fontLists, JSON.stringify([text, opened.families, weight]), () => {
    const fonts = withFallbacks(opened, text, weight);
    requireCharacters(fonts, text, key, fontKey);
    return fonts;
  });
}

type Fill = SKRSContext2D['fillStyle'];

function fillOf(context: SKRSContext2D, { color }: TextStyle, baseline: number, size: number): Fill {
  if (typeof color === 'string') return color;
  const gradient = context.createLinearGradient(0, baseline - 0.72 * size, 0, baseline);
  for (const [at, stop] of color.entries()) gradient.addColorStop(at, stop);
  return gradient;
}

export const isPale = (color: string): boolean => luminance(srgb(color)) > 0.45;

/** Dark behind pale ink, and pale behind dark. */
export const shadowFor = (ink: string): string => (isPale(ink) ? '#0e0804d0' : '#fffcf6d0');

/** Two shadows: a wide one mutes the background, and a close one keeps thin strokes readable. */
function paintShadows(context: SKRSContext2D, style: TextStyle, size: number, draw: () => void): void {
  // Type that is drawn off the canvas leaves only its shadow. Drawn in place, its edges would add up and turn jagged.
  const shift = context.canvas.width / context.getTransform().a;
  for (const blur of style.shadow && !style.plate ? [0.3, 0.08] : []) {
    context.save();
    context.translate(-shift, 0);
    setShadow(context, style.shadow as string, blur * size, [shift, 0.025 * size]);
    draw();
    context.restore();
  }
}

/** Writes a line in the context's fill, and its `spans` in the accent, so that no pixel of it is painted twice. */
function paintAccented(
  context: SKRSContext2D,
  spans: Pick<Rect, 'x' | 'width'>[],
  around: Rect,
  accent: string | undefined,
  write: () => void,
): void {
  for (const isAccent of spans.length > 0 ? [false, true] : [false]) {
    context.save();
    context.beginPath();
    for (const { x, width } of isAccent ? spans : [around, ...spans]) context.rect(x, around.y, width, around.height);
    context.clip('evenodd');
    if (isAccent && accent) context.fillStyle = accent;
    write();
    context.restore();
  }
}

/** Draws an icon up to x and centred on y. One that has a single colour takes the context's. */
function paintIcon(context: SKRSContext2D, { canvas, isColored }: Emblem, x: number, y: number, side: number): void {
  const [width, height] = [canvas.width, canvas.height].map(
    (own) => (own * side) / Math.max(canvas.width, canvas.height),
  );
  const [across, down] = [width, height].map((own) => Math.ceil(2 * own * context.getTransform().a));
  const tinted = createCanvas(across, down).getContext('2d');
  Object.assign(tinted, { imageSmoothingQuality: 'high', fillStyle: context.fillStyle });
  tinted.drawImage(canvas, 0, 0, across, down);
  tinted.globalCompositeOperation = 'source-in';
  if (!isColored) tinted.fillRect(0, 0, across, down);
  context.drawImage(tinted.canvas, x - width, y - height / 2, width, height);
}

/** The smallest bounds that hold any one of `blocks`. The `slack` keeps rounding from wrapping one that is set again. */
export const boundsFor = (blocks: FrameSize[], slack = 1): FrameSize => ({
  width: Math.max(...blocks.map(({ width }) => width)) + slack,
  height: Math.max(...blocks.map(({ height }) => height)),
});

/** The width of each text on one line, in ems. The fonts are found once for all of them. */
export function widthsOf(contents: TextContent[], style: TextStyle): number[] {
  const lines = contents.map(({ text }) => normalizeText(text).replaceAll('\n', ' '));
  setType(ruler, fontsOf({ ...contents[0], text: lines.join(' ') }, style), 100);
  ruler.letterSpacing = '0px';
  return lines.map((line) => ruler.measureText(line).width / 100);
}

/** Sets text as large as its style and its bounds allow. */
export function setText(content: TextContent, style: TextStyle, bounds: TextBounds): TextBlock {
  const normalized = normalizeText(content.text);
  const text = bounds.lines === undefined ? normalized.replaceAll('\n', ' ') : normalized;
  const fonts = fontsOf(content, style);
  const { leading = 1.14, tracking = 0, rise = 0.02 } = style;
  const [across, down] = style.plate ? [PLATE.across, PLATE.down] : [0, 0];
  const mostLines = Math.max(bounds.lines ?? 1, text.split('\n').length);
  const heightOf = (lines: number, size: number): number => (lines * leading + 2 * down) * size;
  const useFont = (context: SKRSContext2D, size: number): void => {
    setType(context, fonts, size);
    context.letterSpacing = `${tracking * size}px`;
  };
  const { size, lines, widths, fits } = shrinkToFit(style.size, bounds.minSize ?? MIN_SIZE, (size) => {
    useFont(ruler, size);
    const measure = bounds.width - 2 * across * size;
    const isOneLine = !text.includes('\n') && (mostLines === 1 || ruler.measureText(text).width <= measure);
    const lines = isOneLine ? [text] : balance(ruler, text, measure);
    const widths = lines.map((line) => ruler.measureText(line).width + 2 * across * size);
    const fitsAcross = isOneLine ? widths[0] <= bounds.width : wordsFit(ruler, text, measure);
    const fitsDown = lines.length <= mostLines && heightOf(lines.length, size) <= (bounds.height ?? Infinity) + 0.01;
    return { size, lines, widths, fits: fitsAcross && fitsDown };
  });
  const width = Math.max(...widths);
  const height = heightOf(lines.length, size);
  const widthOf = (length: number, line = 0): number => {
    useFont(ruler, size);
    return across * size + ruler.measureText(lines[line].slice(0, length)).width;
  };

  function paint(context: SKRSContext2D, x: number, y: number, align: TextAlign): void {
    const indent = { left: Number(isRightToLeft(text)), center: 0.5, right: 1 }[align];
    const boxes = widths.map((own, line) => ({
      x: x + (width - own) * indent,
      y: y + line * leading * size,
      width: own,
      height: heightOf(1, size),
    }));
    if (style.plate) paintPlates(context, boxes, style.plate, PLATE.radius * size);
    useFont(context, size);
    const icons = [...(content.icons ?? [])];
    const capHeight = context.measureText('H').actualBoundingBoxAscent;
    for (const [line, box] of boxes.entries()) {
      const baseline = box.y + (box.height + capHeight) / 2 - rise * size;
      const write = (): void => fillLine(context, lines[line], box.x + (across + tracking / 2) * size, baseline);
      context.fillStyle = fillOf(context, style, baseline, size);
      paintShadows(context, style, size, write);
      const accents = ((style.accent && content.accents) || []).map((range) => {
        const [from, to] = range.map((length) => widthOf(length));
        return { x: box.x + from - 0.1 * size, width: to - from + 0.2 * size };
      });
      paintAccented(context, accents, inset(box, -size), style.accent, write);
      for (const { index } of icons.length > 0 ? lines[line].matchAll(new RegExp(ICON, 'g')) : []) {
        const icon = icons.shift();
        const right = box.x + widthOf(index + ICON.length, line) - 0.2 * size;
        const middle = box.y + box.height / 2;
        if (!icon) continue;
        const draw = (): void => paintIcon(context, icon, right, middle, ICON_SIDE * size);
        paintShadows(context, style, size, draw);
        draw();
      }
    }
  }

  const at = (x: number, y: number, align: TextAlign = 'left'): Sprite => ({
    box: { x, y, width, height },
    bleed: 0.5 * size,
    text: content.text,
    key: content.key,
    paint: (context) => paint(context, x, y, align),
  });
  return { width, height, size, fits, at, widthOf };
}
