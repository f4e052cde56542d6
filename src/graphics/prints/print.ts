import { createCanvas } from '@napi-rs/canvas';
import type { Texture } from '../../core/film.ts';
import type { Print } from '../../core/print.ts';
import { decodePicture } from '../picture.ts';
import { inkTexture } from '../texture.ts';
import { inOneColor } from '../type/emoji.ts';
import { type Font, openFont } from '../type/fonts.ts';
import { requireCharacters, withFallbacks, withMonochromeFallbacks } from '../type/type.ts';
import { normalizeText } from '../type/wrap.ts';
import { character } from './character-sheet.ts';
import { LATIN_WORDS, latinText } from './latin.ts';
import { map } from './map.ts';
import { brand, dial, grid, spine } from './markings.ts';
import type { PrintLayout } from './page.ts';
import { footnote, letter, note, sheet } from './papers.ts';

const LAYOUTS: Record<Print['layout'], PrintLayout> = {
  note,
  footnote,
  sheet,
  letter,
  map,
  spine,
  dial,
  grid,
  character,
  brand,
};

/** These are stamped in the prop's own colour, where a colour emoji would be a solid blob. */
const isStamped = (layout: Print['layout']): boolean => layout === 'spine' || layout === 'grid';

/** The fonts for what is written on a prop. Refuses text that they cannot draw. */
export function fontsOfPrint({ layout, text, font, key }: Print): Font[] {
  const words = normalizeText(text);
  const { weight } = LAYOUTS[layout];
  const complete = isStamped(layout) ? withMonochromeFallbacks : withFallbacks;
  const fonts = complete(openFont(font ?? LAYOUTS[layout].font, weight, `${key}.font`), words, weight);
  requireCharacters(fonts, words, `${key}.text`, `${key}.font`);
  return fonts;
}

/** Draws what is written on a prop, as ink on transparency. */
export async function drawPrint(written: Print): Promise<Texture> {
  const print = written.avoidsEnglish && !written.isOwnText ? { ...written, text: latinText(written) } : written;
  const word = (english: string): string => (print.avoidsEnglish && LATIN_WORDS[english]) || english;
  const layout = LAYOUTS[print.layout];
  const text = isStamped(print.layout) ? inOneColor(normalizeText(print.text)) : normalizeText(print.text);
  const fonts = fontsOfPrint(print);
  const picture = print.picture ? await decodePicture(print.picture, `${print.key}.picture`) : undefined;
  const canvas = createCanvas(layout.width, layout.height);
  layout.draw({ context: canvas.getContext('2d'), fonts, text, picture, word });
  return inkTexture(canvas);
}
