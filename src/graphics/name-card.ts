import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Texture } from '../core/film.ts';
import { between, stream } from '../core/random.ts';
import { inkTexture } from './texture.ts';
import { type Font, openFont } from './type/fonts.ts';
import { shrinkToFit } from './type/shrink.ts';
import { completed, fillLine, requireCharacters, setType } from './type/type.ts';
import { normalizeText } from './type/wrap.ts';

/** What a seat's card says. */
export interface CardCopy {
  name: string;
  /** The seat's chips and its bet. */
  note: string;
  total?: number;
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

const [HEIGHT, MARGIN] = [240, 24];
const [INK, HIGHLIGHTER, RED_PEN] = ['#14131c', '#ffd21e', '#c01818'];
/** Handwriting is small for its size, so other faces are set at this share of it. */
const PRINT_SIZE = 0.78;
/** What a card may show beside its name. */
const FIGURES = '0123456789−·,.bet';

/** Writes text centred on x, shrunk if need be to fit a width of `room`. */
function writeWithin(
  context: SKRSContext2D,
  fonts: Font[],
  text: string,
  [x, y]: number[],
  pixels: number,
  room: number,
): void {
  shrinkToFit(pixels, 0.55 * pixels, (size) => {
    setType(context, fonts, size);
    return { fits: context.measureText(text).width <= room };
  });
  fillLine(context, text, x, y, room);
}

/** A card has room for a name of two lines. */
function linesOf(name: string): string[] {
  const [first, ...rest] = normalizeText(name).split(/\s*\n\s*/);
  return [first, rest.join(' ')].filter(Boolean).map((line) => line.replace(/\s+/g, ' '));
}

/** The fonts for a seat's card. Refuses a name that they cannot draw. */
export function fontsOfCard({ name, font = 'caveat', key }: Pick<CardCopy, 'name' | 'font' | 'key'>): Font[] {
  const words = linesOf(name).join(' ');
  const fonts = completed(openFont(font, 700, 'seating.font'), words + FIGURES, 700);
  requireCharacters(fonts, words, key, 'seating.font');
  return fonts;
}

/** A stroke of a felt pen, which sags a little between its ends. */
function swipe(context: SKRSContext2D, [x, y]: number[], [toX, toY]: number[], width: number, color: string): void {
  Object.assign(context, { lineWidth: width, strokeStyle: color });
  context.beginPath();
  context.moveTo(x, y);
  context.quadraticCurveTo(0.6 * x + 0.4 * toX, Math.min(y, toY) - 3, toX, toY);
  context.stroke();
}

/** A ring drawn in one quick turn, which overshoots its start. */
function ring(context: SKRSContext2D, [x, y]: number[], [across, down]: number[]): void {
  Object.assign(context, { lineWidth: 6, strokeStyle: RED_PEN });
  context.beginPath();
  for (let turn = 0; turn < 1.17; turn += 0.02) {
    const [angle, reach] = [2 * Math.PI * turn - 2.4, 0.94 + 0.12 * turn];
    context.lineTo(x + across * reach * Math.cos(angle), y + down * reach * Math.sin(angle - 0.16));
  }
  context.stroke();
}

/** The ink on a card, over nothing: the paper is the shader's. */
export function drawCard({ name, note, total, wins, color, font, shape, isButton, key }: CardCopy): Texture {
  const fonts = fontsOfCard({ name, font: isButton ? 'noto-serif' : font, key });
  const lines = linesOf(name);
  const width = Math.round(shape * HEIGHT);
  const canvas = createCanvas(width, HEIGHT);
  const context = canvas.getContext('2d');
  const [middle, room] = [width / 2, width - 2 * MARGIN];
  context.textAlign = 'center';
  context.fillStyle = isButton ? color : INK;
  if (isButton) {
    writeWithin(context, fonts, lines.join(' '), [middle, 178], 160, width);
    return inkTexture(canvas);
  }
  // No two cards are written at the same slant, and a card keeps its own as it is added to.
  const hand = stream(key + name, 'handwriting');
  const [slant, drift, nameEnd] = [between(hand, -0.05, 0.02), between(hand, -0.05, 0.05), between(hand, 0.3, 0.42)];
  const size = fonts[0].name.toLowerCase() === 'caveat' ? 1 : PRINT_SIZE;
  const score = [middle + drift * width, 222];
  context.transform(1, slant, 0, 1, 0, -slant * middle);
  context.globalCompositeOperation = 'multiply';
  if (wins) {
    context.globalAlpha = 0.8;
    swipe(context, [MARGIN, 60], [width - MARGIN, 52], 62, HIGHLIGHTER);
    swipe(context, [score[0] - 92, 158], [score[0] + 98, 150], 56, HIGHLIGHTER);
    swipe(context, [score[0] - 100, 202], [score[0] + 86, 198], 56, HIGHLIGHTER);
  }
  context.lineCap = 'round';
  context.globalAlpha = 0.9;
  swipe(context, [middle - 0.36 * width, 104], [middle + nameEnd * width, 98], 9, color);
  context.globalAlpha = 1;
  if (lines.length === 1) writeWithin(context, fonts, lines[0], [middle, 84], 100 * size, room);
  else
    for (const [i, line] of lines.entries()) writeWithin(context, fonts, line, [middle, 48 + 42 * i], 54 * size, room);
  if (total !== undefined) writeWithin(context, fonts, String(total).replace('-', '−'), score, 164 * size, room);
  else if (note) writeWithin(context, fonts, note, [middle, 190], 72 * size, room);
  if (wins) ring(context, [score[0] + 6, 170], [Math.min(60 + 30 * String(total).length, room / 2), 60]);
  return inkTexture(canvas);
}
