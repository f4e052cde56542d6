import { createCanvas } from '@napi-rs/canvas';
import type { DieType, Mark } from '../../dice/solid.ts';
import { artsOf, isPictureName } from '../../dice/symbols.ts';
import { inOneColor } from '../type/emoji.ts';
import { type Font, openFont } from '../type/fonts.ts';
import { missingCharacters, requireCharacters, setType, withMonochromeFallbacks } from '../type/type.ts';
import { clusterOf } from './cluster.ts';
import type { Emblem } from './emblem.ts';
import { digitHeights, type Numeral, numeralFormatter, type SixNineMark } from './numeral-layout.ts';

export interface NumeralStyle {
  /** A bundled face, an installed family or a font file. */
  font?: string;
  /** A factor on the numerals' size. */
  size?: number;
  weight?: number;
  mark?: SixNineMark;
}

/** The pictures that a die's sides name as their art, by path. */
export type Emblems = ReadonlyMap<string, Emblem>;

/** What is engraved at one mark of a face. */
export interface Lettering extends Pick<Mark, 'center' | 'turn'> {
  face: number;
  numeral: Numeral;
  /** The height of a digit, at the die's nominal size 1. */
  height: number;
  /** How far its edge is moved outward, as a fraction of `height`. */
  dilation: number;
  emblem?: Emblem;
}

const DEFAULT_FONT = 'cinzel';
/** A face whose strokes are all of one width needs less weight than one with hairlines. */
const defaultWeight = (font: string): number => (font === 'nunito' ? 700 : 800);

/** By a face's number of corners: art's greatest radius and half-width, as fractions of its mark's `room`. */
const ART_LIMITS: Record<number, [number, number]> = { 3: [0.94, 0.84], 4: [0.86, 0.68] };
const ROUND_ART_LIMITS = [0.85, 0.76];
const WORD_LIMIT = 0.74;

function artScale(radius: number, halfSide: number, room: number, corners: number): number {
  const [toCorner, toSide] = ART_LIMITS[corners] ?? ROUND_ART_LIMITS;
  return room * Math.min(toCorner / radius, toSide / halfSide);
}

function emblemNumeral({ canvas }: Emblem): Numeral {
  const halfWidth = canvas.width / canvas.height / 2;
  const halfHeight = 0.5;
  return {
    halfWidth,
    halfHeight,
    draw(context) {
      context.imageSmoothingQuality = 'high';
      context.drawImage(canvas, -halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
    },
  };
}

/** One sign or emoji, which is as large as a picture would be. */
const isPictograph = (text: string): boolean => /^[\p{So}\p{Extended_Pictographic}]$/u.test(text);

/** Whether a font draws some of this text as colour emoji, which would be engraved as solid blobs. */
function paintsOwnColors(font: Font, text: string): boolean {
  const emoji = text.match(/\p{Extended_Pictographic}/gu) ?? [];
  if (emoji.length === 0) return false;
  const context = createCanvas(32, 32).getContext('2d');
  setType(context, [font], 24);
  for (const one of missingCharacters([font], emoji.join('')).length > 0 ? [] : emoji) context.fillText(one, 2, 24);
  return context.getImageData(0, 0, 32, 32).data.some((level, at) => at % 4 < 3 && level > 0);
}

/** A mark with its side's art, or a smaller one for each of its signs. */
function engravedAt({ sides, solid }: DieType, mark: Mark): (Mark & { art?: string; isClustered: boolean })[] {
  const arts = artsOf(sides[mark.side]);
  const marks = clusterOf(mark, arts.length, solid.outline.length);
  return marks.map((one, at) => ({ ...one, art: arts[at], isClustered: marks.length > 1 }));
}

/** The fonts for a die's lettering, checked to have every character. Emoji are outlines. */
export function fontsOfDie(type: DieType, { font = DEFAULT_FONT, weight = defaultWeight(font) }: NumeralStyle): Font[] {
  const engraved = type.marks.flat().flatMap((mark) => engravedAt(type, mark).map(({ art, label }) => art ?? label));
  const text = engraved.flatMap((one) => (isPictureName(one) ? [] : inOneColor(one.trim()))).join('');
  const named = openFont(font, weight, 'dice.font');
  const usable = paintsOwnColors(named, text) ? openFont(DEFAULT_FONT, weight) : named;
  const fonts = withMonochromeFallbacks(usable, text, weight);
  requireCharacters(fonts, text, 'dice.font', 'dice.font');
  return fonts;
}

/** Lays out all that is engraved on a die. Its numerals share one size, which art on other faces leaves as it is. */
export function letteringOf(type: DieType, style: NumeralStyle, emblems?: Emblems): Lettering[] {
  const { size = 1, weight, mark: sixNine = 'dot' } = style;
  const fonts = fontsOfDie(type, style);
  const format = numeralFormatter(fonts, sixNine);
  const corners = type.solid.outline.length;
  // If the font lacks that weight, the edge is moved instead; inward only a little, or hairlines would vanish.
  const missingWeight = weight === undefined ? 0 : (weight - fonts[0].weight) / 100;
  const dilation = missingWeight > 0 ? 0.03 * Math.tanh(missingWeight / 4) : 0.011 * Math.tanh(missingWeight / 3);

  const all = type.marks.flatMap((marks, face) =>
    marks
      .flatMap((whole) => engravedAt(type, whole))
      .flatMap(({ art, isClustered, ...mark }) => {
        const emblem = art === undefined ? undefined : emblems?.get(art);
        const label = inOneColor(art ?? mark.label).trim();
        if (!label) return [];
        const numeral = emblem ? emblemNumeral(emblem) : format({ ...mark, label, ambiguous: mark.ambiguous && !art });
        const kind = emblem || isClustered || isPictograph(label) ? 'picture' : art === undefined ? 'label' : 'text';
        return { ...mark, face, numeral, emblem, kind, isWord: /\p{L}{3}/u.test(label) };
      }),
  );
  const lettered = ['label', 'text'].flatMap((kind) => {
    const some = all.filter((one) => one.kind === kind);
    const heights = digitHeights(some, corners);
    return some.map((one, i) => {
      // A word fills its box's corners, as digits do not, and would run over a cube's rounded edges.
      const maxHeight = one.isWord ? (WORD_LIMIT * one.room) / one.numeral.halfWidth : Infinity;
      return { ...one, height: Math.min(heights[i], maxHeight) * size, dilation };
    });
  });
  const pictures = all.flatMap((one) => {
    const { numeral, emblem, room, kind } = one;
    const halfSide = Math.max(numeral.halfWidth, numeral.halfHeight);
    const radius = emblem
      ? emblem.radius / emblem.canvas.height
      : 0.85 * Math.hypot(numeral.halfWidth, numeral.halfHeight);
    return kind === 'picture' ? { ...one, height: size * artScale(radius, halfSide, room, corners), dilation: 0 } : [];
  });
  return [...lettered, ...pictures];
}
