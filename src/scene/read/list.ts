/** An item in quotes, which may hold any separator. A straight quote inside is doubled, as in a CSV. */
const QUOTED = /(?<=(?:^|[,;\n])\s*)(?:"((?:[^"]|"")*)"|“([^”]*)”|'([^']*)')(?=\s*(?:$|[,;\n]))/g;
/** A comma that could separate the thousands of a number. */
const THOUSANDS = /(?<=\d),(?=\d{3}(?!\d))/g;
/** One that could hardly do anything else: in `1,000`, or in `$2,500`. */
const SURELY_THOUSANDS = /\d,0\d\d(?!\d)|\p{Sc}\d+,\d{3}(?!\d)/u;

/** The text with each quoted item blanked out, so that only the separators outside quotes are left. */
const outsideQuotes = (written: string): string => written.replace(QUOTED, (item) => '"'.repeat(item.length));

/** Whether a list's commas could be parts of its numbers as well as its separators. */
export function hasAmbiguousCommas(written: string): boolean {
  const bare = outsideQuotes(written.trim());
  if (/[;\n]/.test(bare)) return false;
  return /,\s/.test(bare) ? /\d,\d/.test(bare.replace(THOUSANDS, '')) : SURELY_THOUSANDS.test(bare);
}

function separatorOf(bare: string): RegExp {
  if (bare.includes('\n')) return /[,;]?\s*\n/g;
  if (bare.includes(';')) return /;/g;
  // Where a space follows the separators, the comma of `$1,000` is not one.
  return /,\s/.test(bare) ? new RegExp(`(?!${THOUSANDS.source}),`, 'g') : /,/g;
}

const unquoted = (item: string): string =>
  item
    .trim()
    .replace(QUOTED, (whole, straight, curly, single) =>
      whole === item.trim() ? (straight?.replaceAll('""', '"') ?? curly ?? single) : whole,
    );

/**
 * Splits texts that are written in one flag or cell: at its lines, or else its semicolons, or else its commas. Undefined
 * if that would be a guess.
 */
export function splitTexts(written: string): string[] | undefined {
  if (hasAmbiguousCommas(written)) return undefined;
  const bare = outsideQuotes(written);
  const separators = [...bare.matchAll(separatorOf(bare))];
  const starts = [0, ...separators.map(({ index, 0: separator }) => index + separator.length)];
  return starts.map((start, at) => unquoted(written.slice(start, separators[at]?.index)));
}
