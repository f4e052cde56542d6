import type { Language } from '../../scene/language.ts';

const SIGNS: Record<string, string> = { '-': '−', '*': '×' };
/** A label in brackets, or in braces after an inline roll. */
const LABEL = /\s*(?:(?<!\[)\[([^[\]]*)\]|(?<=\]\])\{([^{}]*)\})/;
/** Names of dice and of packages are matched first, so that their hyphens stay. */
const NAME_OR_SIGN = /\{[^}]*\}|\b[a-z][\w-]*:|(?<=^|[\d)\]}%!a-z])\s*([+*×/−-])\s*(?=[\d(dwкд])/gi;
const DIE_LETTER = /(?<![\p{L}\d)}%!])(\d*)d(?=[\d%])/giu;
/** As `ShownText` spells out `3{combat}`. */
const NAMED_DICE = /\b(\d+) ([^+*/()-]+?) (?:die|dice)\b/g;
const ADVANTAGE = /\s*(?<![\p{L}:-])(adv|dis)(?:advantage|antage|adv)?(?![\p{L}:])/iu;

/** A roll as an audience reads it: with − and ×, spaces around its signs, and its labels as words in their language. */
export function typesetRoll(roll: string, { say, label, decimals }: Language): string {
  let advantage: string | undefined;
  const notation = (written: string, isFirst: boolean): string =>
    decimals(written)
      .replace(ADVANTAGE, (_, word: string) => {
        advantage = word.toLowerCase();
        return '';
      })
      .replace(NAME_OR_SIGN, (text, sign: string | undefined, at: number) =>
        sign && !(isFirst && at === 0) ? ` ${SIGNS[sign] ?? sign} ` : text,
      )
      .replace(DIE_LETTER, (text, count: string) => (say('d') === 'd' ? text : count + say('d')))
      .replace(NAMED_DICE, (_, count: string, kind: string) => say('dice', { count: Number(count), kind }));
  // Notation takes turns with the two forms of a label.
  const pieces = roll.split(LABEL).map((piece = '', at) => {
    if (at % 3 === 0) return notation(piece, at === 0).replace(/^(?=[\p{L}\d])/u, at > 0 ? ' ' : '');
    return piece.trim() && ` ${label(piece.trim())}`;
  });
  const text = pieces.join('').trim();
  return advantage ? say(advantage === 'adv' ? 'advantage' : 'disadvantage', { roll: text }) : text;
}
