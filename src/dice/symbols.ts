import type { DieType, Side } from './solid.ts';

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

/** The die with the art of a scene's `faces` table. Its values and labels stay. */
export function withFaces(type: DieType, faces: Record<string, string> = {}): DieType {
  const artOf = (side: Side) => Object.entries(faces).findLast(([key]) => isFaceNamed(side, key))?.[1];
  return { ...type, sides: type.sides.map((side) => ({ ...side, art: artOf(side) ?? side.art })) };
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

/** How often each symbol is shown, in the order of the dice's faces. Undefined if no die has any symbol. */
export function countSymbols(types: DieType[], shown: Side[]): Record<string, number> | undefined {
  const symbols = [...new Set(types.flatMap((type) => type.symbols ?? []))];
  if (symbols.length === 0) return undefined;
  const counts = symbols.map((symbol) => [symbol, shown.filter((side) => side.symbol === symbol).length] as const);
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}
