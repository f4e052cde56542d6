const HIRAGANA = /^\p{sc=Hiragana}/u;
const KATAKANA = /^[\p{sc=Katakana}ー]/u;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
export const KANA_OR_HAN = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}ー]/u;
/** A line may end after a space or a stop. A closing bracket keeps its particle. */
const PAUSE = /(?!\p{Pe})[\s\p{P}\u200b]/u;
/** A polite prefix, which belongs to the word after it. */
const HONORIFIC = /^[おご]($|\p{sc=Han})/u;
/** A verb's stem, which joins the next word in a compound: 食べ放題. */
const STEM = /\p{sc=Han}[きぎしちびみりえけげせべめれ]$/u;
/** A longer phrase is cut between its words as well, or it would shrink a whole title. */
const LONGEST_PHRASE = 9;

/**
 * Of the places where Unicode lets Japanese or Chinese break, which is nearly everywhere, those that are inside none of
 * the dictionary's `words`. Japanese keeps whole phrases (bunsetsu): a word with its endings and particles, which are in
 * hiragana.
 */
export function betweenPhrases(text: string, breaks: number[], words: Intl.SegmentData[]): number[] {
  const starting = new Map(words.map(({ index, segment }) => [index, segment]));
  const isPlain = (at: number): boolean =>
    at === text.length || PAUSE.test(text[at - 1]) || !KANA_OR_HAN.test(text.slice(at - 1, at + 1));
  const betweenWords = breaks.filter((at) => isPlain(at) || starting.has(at));
  if (!KANA.test(text)) return betweenWords;

  const wordAt = (at: number): string => starting.get(at) ?? '';
  const followsPrefix = (at: number): boolean => wordAt(at - 1).length === 1 && HONORIFIC.test(wordAt(at - 1));
  const startsPhrase = (at: number): boolean =>
    HIRAGANA.test(text[at - 1]) &&
    !STEM.test(text.slice(0, at)) &&
    (!HIRAGANA.test(text[at]) || text[at - 1] === 'を' || HONORIFIC.test(wordAt(at)));
  // The dictionary cuts up the foreign words that it does not know, and short words in hiragana are mostly endings.
  const startsWord = (at: number): boolean =>
    HIRAGANA.test(text[at]) ? wordAt(at).length > 2 : !(KATAKANA.test(text[at - 1]) && KATAKANA.test(text[at]));
  const ends = betweenWords.filter((at) => isPlain(at) || (startsPhrase(at) && !followsPrefix(at)));
  return ends.flatMap((end, i) => {
    const start = ends[i - 1] ?? 0;
    const inside = end - start > LONGEST_PHRASE ? betweenWords.filter((at) => at > start && at < end) : [];
    return [...inside.filter((at) => startsWord(at) && !followsPrefix(at)), end];
  });
}
