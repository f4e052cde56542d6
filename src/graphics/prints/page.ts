import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import { isRightToLeft } from '../type/direction.ts';
import type { Font } from '../type/fonts.ts';
import { fillLine, setType } from '../type/type.ts';
import { wordsFit, wrap } from '../type/wrap.ts';

/** A transparent canvas, and the text and picture to be drawn on it. */
export interface Page {
  context: SKRSContext2D;
  fonts: Font[];
  text: string;
  picture?: Canvas;
  /** One of the layout's own English words, as this film has it. */
  word(english: string): string;
}

export interface PrintLayout {
  width: number;
  height: number;
  font: string;
  weight: number;
  draw(page: Page): void;
}

interface BlockStyle {
  /** The largest size of type, in pixels. */
  size: number;
  /** From baseline to baseline, in ems. */
  leading: number;
  centred?: boolean;
  /** Rules the page from the box down, at the lines' own spacing. */
  ruled?: boolean;
}

/** Sets text in a box, at the largest size that fits it. */
export function setBlock({ context, fonts }: Page, text: string, box: Rect, style: BlockStyle): void {
  let size = style.size;
  let lines: string[] = [];
  for (; ; size *= 0.92) {
    setType(context, fonts, size);
    if (size > 2 && !wordsFit(context, text, box.width)) continue;
    lines = wrap(context, text, box.width);
    if (size <= 2 || lines.length * size * style.leading <= box.height) break;
  }
  // On a ruled page that is nearly full, the lines are spread to reach its bottom.
  const full = style.ruled && lines.length * size * style.leading > 0.75 * box.height;
  const step = full ? box.height / lines.length : size * style.leading;
  const top = box.y + (style.centred ? (box.height - lines.length * step) / 2 : 0);
  for (let y = top + step / 2 + size * 0.4; style.ruled && y < context.canvas.height; y += step) {
    rule(context, [0, y], [context.canvas.width, y]);
  }
  for (const [i, line] of lines.entries()) {
    context.textAlign = style.centred ? 'center' : isRightToLeft(line) ? 'right' : 'left';
    const across = { left: 0, center: 0.5, right: 1 }[context.textAlign];
    fillLine(context, line, box.x + across * box.width, top + (i + 0.5) * step + size * 0.34);
  }
}

/** Prints the page's picture, if any, at the top of a box, and returns the space that is left for its text. */
export function placePicture({ context, picture, text }: Page, box: Rect): Rect {
  if (!picture) return box;
  const maxHeight = text ? box.height * 0.62 : box.height;
  const scale = Math.min(box.width / picture.width, maxHeight / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = 'high';
  const top = box.y + (text ? 0 : (maxHeight - height) / 2);
  context.drawImage(picture, box.x + (box.width - width) / 2, top, width, height);
  const used = height + box.height * 0.03;
  return { ...box, y: box.y + used, height: box.height - used };
}

export function rule(context: SKRSContext2D, ...path: [number, number][]): void {
  context.beginPath();
  for (const [x, y] of path) context.lineTo(x, y);
  context.stroke();
}
