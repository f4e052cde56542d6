import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { InputError } from '../../core/errors.ts';
import { isRightToLeft } from './direction.ts';
import { withoutEmoji } from './emoji.ts';
import { colorEmoji, type Fallback, fallbacksOf, outlineEmoji } from './fallbacks.ts';
import { type Font, type FontStyle, openFont, register } from './fonts.ts';
import { PROBE_ADVANCE, probeFont } from './probe-font.ts';

const PROBE = 'gap-probe';

/** Sets the context to draw with the first of `fonts` that has each character, in lining figures. */
export function setType(context: SKRSContext2D, fonts: Font[], pixels: number): void {
  const families = fonts.flatMap((font) => font.families).map((family) => JSON.stringify(family));
  context.font = `${fonts[0].weight} ${pixels}px ${families.join(', ')}`;
  context.fontFeatureSettings = '"lnum"';
  context.textRendering = 'geometricPrecision';
  context.lang = 'en'; // Otherwise the machine's language picks among a font's glyphs.
}

/** Draws one line in its bidirectional order. Align it left, center or right. */
export function fillLine(context: SKRSContext2D, text: string, x: number, y: number): void {
  context.save();
  // The default alignment follows the direction, and the caller's layout does not.
  if (context.textAlign === 'start') context.textAlign = 'left';
  context.direction = isRightToLeft(text) ? 'rtl' : 'ltr';
  context.fillText(text, x, y);
  context.restore();
}

/** The characters of `text` that none of `fonts` can draw, each once. */
export function missingCharacters(fonts: Font[], text: string): string[] {
  register(PROBE, probeFont);
  const context = createCanvas(1, 1).getContext('2d');
  setType(context, [...fonts, { name: PROBE, families: [PROBE], weight: 400 }], 10);
  // Marks and joiners have no width of their own, so they are not asked about here.
  const characters = new Set(text.normalize('NFC').replace(/[\n\p{M}\p{Default_Ignorable_Code_Point}]/gu, ''));
  return [...characters].filter(
    (character) => /\p{Cc}|\p{Cs}/u.test(character) || context.measureText(character).width > PROBE_ADVANCE * 5,
  );
}

/** Refuses text that would come out as boxes or in a fallback font. `fontKey` is the scene key that would fix it. */
export function requireCharacters(fonts: Font[], text: string, key: string, fontKey: string): void {
  const missing = missingCharacters(fonts, text);
  if (missing.length === 0) return;
  const named = missing.slice(0, 6).map((character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return `${JSON.stringify(character)} (U+${code})`;
  });
  const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : '';
  throw new InputError(
    `The font "${fonts[0].name}" cannot draw ${named.join(', ')}${more}. ` +
      `Set ${fontKey} to an installed family or a font file that can. (dicereel list fonts)`,
    key,
  );
}

/** `font`, then each of `fallbacks` that draws some of what the fonts before it lack. */
function addFallbacks(font: Font, text: string, fallbacks: Fallback[]): Font[] {
  const fonts = [font];
  let missing = missingCharacters(fonts, text);
  for (const open of fallbacks) {
    if (missing.length === 0) break;
    const fallback = open(missing);
    const left = missingCharacters([font, fallback], missing.join(''));
    if (left.length < missing.length) fonts.push(fallback);
    missing = left;
  }
  return fonts;
}

/** `font`, then the bundled fonts that `text` needs beside it, with emoji in colour. Some may still be missing. */
export function withFallbacks(font: Font, text: string, weight: number = font.weight): Font[] {
  const letters = withoutEmoji(text);
  const fonts = addFallbacks(font, letters, fallbacksOf(font, text, weight));
  const hasEmoji = letters !== text || missingCharacters(fonts, text).some((sign) => /\p{Emoji}/u.test(sign));
  return hasEmoji ? [...fonts, colorEmoji([])] : fonts;
}

/** The same with emoji as outlines, for text that is engraved or stamped. Draw it as `inOneColor` gives it. */
export function withMonochromeFallbacks(font: Font, text: string, weight: number): Font[] {
  return addFallbacks(font, text, [outlineEmoji, ...fallbacksOf(font, text, weight)]);
}

/** The named font, then the bundled ones for what it lacks. `key` is the scene table with `text` and `font`. */
export function fontsFor(text: string, name: string, weight: number, key: string, style?: FontStyle): Font[] {
  const fonts = withFallbacks(openFont(name, weight, `${key}.font`, style), text, weight);
  requireCharacters(fonts, text, `${key}.text`, `${key}.font`);
  return fonts;
}
