const EMOJI_SELECTOR = '\ufe0f';
const KEYCAP = '\u20e3';

/** A character with emoji presentation, by default or by a variation selector. */
const EMOJI = /\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}(?=\ufe0f|\u20e3|\p{Emoji_Modifier})/gu;
/** An emoji with no variation selector, and no part of a flag, a skin tone or a joined sequence. */
const LONE_EMOJI = /(?<!\u200d)(?!\p{Emoji_Component})\p{Emoji_Presentation}(?!\ufe0e|(?![#*\d])\p{Emoji_Component})/gu;

export const withoutEmoji = (text: string): string => text.replace(EMOJI, '');

/** Adds the emoji selector to each emoji. Without it the canvas takes a plain glyph from any earlier font. */
export const inColor = (text: string): string => text.replace(LONE_EMOJI, `$&${EMOJI_SELECTOR}`);

/** Removes emoji selectors, with which the canvas would prefer an installed colour font. A keycap becomes its digit. */
export const inOneColor = (text: string): string => text.replaceAll(EMOJI_SELECTOR, '').replaceAll(KEYCAP, '');
