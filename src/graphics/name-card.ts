import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Texture } from '../core/film.ts';
import { between, stream } from '../core/random.ts';
import { ring } from './overlay/backings.ts';
import { LAST_RESORT_SIZE, setText, type TextBlock, type TextBounds } from './overlay/text.ts';
import { inkTexture } from './texture.ts';
import { normalizeText } from './type/wrap.ts';

/** What a seat's card says. */
export interface CardCopy {
  name: string;
  /** The seat's chips and its bet. */
  note: string;
  total?: string;
  wins?: boolean;
  color: string;
  font?: string;
  /** Its width over its height. */
  shape: number;
  /** True for the dealer's button, a round token that shows only the name. */
  isButton?: boolean;
  /** The scene key of the name, for errors. */
  key: string;
}

const HEIGHT = 240;
const MARGIN = 24;
const COLORS = { ink: '#14131c', highlighter: '#ffd21e', ring: '#c01818' };
/** Handwriting is small for its size, so other faces are set at this fraction of it. */
const PRINT_SCALE = 0.78;

/** Sets text for a card, as large as fits. Refuses what the card's font cannot draw. */
export function setCardText(
  { font = 'caveat', key }: Pick<CardCopy, 'font' | 'key'>,
  text: string,
  size = HEIGHT,
  bounds: TextBounds = { width: Infinity },
  color = COLORS.ink,
): TextBlock {
  const style = { font, weight: 700, size: size * (/^caveat$/i.test(font) ? 1 : PRINT_SCALE), leading: 0.84, color };
  return setText({ text, key, fontKey: 'seating.font' }, style, { ...bounds, minSize: LAST_RESORT_SIZE });
}

/** A stroke of a felt pen, which sags a little between its ends. */
function stroke(context: SKRSContext2D, [x, y]: number[], [toX, toY]: number[], width: number, color: string): void {
  Object.assign(context, { lineWidth: width, strokeStyle: color });
  context.beginPath();
  context.moveTo(x, y);
  context.quadraticCurveTo(0.6 * x + 0.4 * toX, Math.min(y, toY) - 3, toX, toY);
  context.stroke();
}

/** The ink on a card, over nothing: the paper is the shader's. */
export function drawCard(copy: CardCopy): Texture {
  const { name, note, total, wins, color, shape, key } = copy;
  const width = Math.round(shape * HEIGHT);
  const canvas = createCanvas(width, HEIGHT);
  const context = canvas.getContext('2d');
  const middle = width / 2;
  const bounds = { width: width - 2 * MARGIN };
  const write = (text: TextBlock, x: number, y: number): void =>
    text.at(x - text.width / 2, y - text.height / 2, 'center').paint(context);
  if (copy.isButton) {
    write(setCardText({ font: 'noto-serif', key }, name, 205, { width }, color), middle, 124);
    return inkTexture(canvas);
  }
  // No two cards are written at the same slant, and a card keeps its own as it is added to.
  const random = stream(key + name, 'handwriting');
  const slant = between(random, -0.05, 0.02);
  const drift = between(random, -0.05, 0.05);
  const nameEnd = between(random, 0.3, 0.42);
  const totalX = middle + drift * width;
  context.transform(1, slant, 0, 1, 0, -slant * middle);
  context.globalCompositeOperation = 'multiply';
  if (wins) {
    context.globalAlpha = 0.8;
    stroke(context, [MARGIN, 60], [width - MARGIN, 52], 62, COLORS.highlighter);
    stroke(context, [totalX - 92, 158], [totalX + 98, 150], 56, COLORS.highlighter);
    stroke(context, [totalX - 100, 202], [totalX + 86, 198], 56, COLORS.highlighter);
  }
  context.lineCap = 'round';
  context.globalAlpha = 0.9;
  stroke(context, [middle - 0.36 * width, 104], [middle + nameEnd * width, 98], 9, color);
  context.globalAlpha = 1;
  // A card has space for a name of two lines.
  const [first, ...rest] = normalizeText(name).split(/\s*\n\s*/);
  write(setCardText(copy, `${first}\n${rest.join(' ')}`, 100, { ...bounds, height: 90, lines: 2 }), middle, 51);
  if (total !== undefined) write(setCardText(copy, total, 164, bounds), totalX, 168);
  else write(setCardText(copy, note, 72, bounds), middle, 168);
  const half = Math.min(12 + 30 * (total ?? '').length, bounds.width / 2 - 48);
  if (wins) ring({ x: totalX + 6 - half, y: 102, width: 2 * half, height: 134 }, COLORS.ring).paint(context);
  return inkTexture(canvas);
}
