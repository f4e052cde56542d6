import type { DieType, Side, Sign } from './solid.ts';

/** The label of a face with nothing on it. */
export const BLANK = 'blank';

/** Whether a face's art is a file, and not a few characters. */
export const isPictureName = (art: string): boolean => /\.(svg|png|jpe?g|webp|gif)$/i.test(art);

/** Labels and names match in any letter case, and with any of space, - and _ between their words. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFC')
    .replaceAll('\ufe0f', '')
    .trim()
    .toLowerCase()
    .replace(/(?<=\S)[\s_-]+(?=\S)/g, ' ');

/** Whether a side goes by this label. Numbers are matched by value elsewhere. */
export const isCalled = ({ label, symbol }: Side, name: string): boolean => nameKey(symbol ?? label) === nameKey(name);

/** Whether a key of a `faces` table names this side: by its value, or by what is printed on it. */
export const isFaceNamed = (side: Side, key: string): boolean =>
  Number(key.replace('−', '-') || Number.NaN) === side.value || isCalled(side, key);

export const symbolsOf = ({ signs, symbol, art }: Side): Sign[] => signs ?? (symbol ? [{ symbol, art }] : []);

/** How many of one symbol, named by its `nameKey`, a side has. */
export const countOn = (side: Side, key: string): number =>
  symbolsOf(side).filter(({ symbol }) => nameKey(symbol) === key).length;

/** More signs than this would be too small to read on one face. */
const MAX_SIGNS = 6;

/** What is cut into a side: its own art, or that of each of its signs. Empty if it has its label. */
export function artsOf({ art, signs = [] }: Side): string[] {
  if (art !== undefined) return [art];
  const arts = signs.flatMap((sign) => sign.art || []);
  return arts.length === signs.length && arts.length <= MAX_SIGNS ? arts : [];
}

/** The die with the art of a scene's `faces` table, which may also name a sign. Its values and labels stay. */
export function withFaces(type: DieType, faces: Record<string, string> = {}): DieType {
  const artFor = (isNamed: (key: string) => boolean) => Object.entries(faces).findLast(([key]) => isNamed(key))?.[1];
  const sides = type.sides.map((side) => ({
    ...side,
    art: artFor((key) => isFaceNamed(side, key)) ?? side.art,
    signs: side.signs?.map(({ symbol, art }) => ({
      symbol,
      art: artFor((key) => nameKey(key) === nameKey(symbol)) ?? art,
    })),
  }));
  return { ...type, sides };
}

/** A package's die, whose labels are symbols unless they are numbers or the signs of a Fate die. */
export function withSymbols(type: DieType, listed: string[]): DieType {
  const isSymbol = ({ label }: Side): boolean => !/^[\s\d.,+−-]*$/.test(label);
  if (!type.sides.some(isSymbol)) return type;
  const sides = type.sides.map((side) => ({
    ...side,
    symbol: isSymbol(side) ? side.label.trim() : side.label.trim() ? undefined : BLANK,
  }));
  const inOrder = listed.flatMap((label) => sides.find((side) => side.label === label)?.symbol ?? []);
  return { ...type, sides, isUnscored: sides.every(({ symbol }) => symbol), symbols: [...new Set(inOrder)] };
}
