/** The path to a value in a scene: `['stage', 'props', 0, 'at']`. */
export type Key = (string | number)[];

/** A parsed file that remembers where its keys were. */
export interface Document {
  data: unknown;
  /** The other files that a module imports or names. */
  imports?: string[];
  /** Undefined for a key that the file does not have. */
  lineOf(key: Key): number | undefined;
}

export const valueAt = (data: unknown, key: Key): unknown =>
  key.reduce((value, step) => (value as Record<string | number, unknown> | undefined)?.[step], data);

/** The line of a key, or else of the nearest table above it that the file has. */
export const nearestLine = (document: Document, key: Key): number | undefined =>
  key.map((_, last) => document.lineOf(key.slice(0, last + 1))).findLast((line) => line !== undefined);

/** Spaces that come with pasted text and that neither TOML nor JSON allows between tokens. */
const UNUSUAL_SPACES = /[\u00a0\u2000-\u200b\u202f\u205f\u3000\ufeff]/g;

/** Replaces unusual spaces with plain ones, except within what `quoted` matches. */
export function plainSpaces(text: string, quoted: RegExp): string {
  const either = new RegExp(`(${quoted.source})|${UNUSUAL_SPACES.source}`, 'g');
  return text.replace(either, (_, kept?: string) => kept ?? ' ');
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

export const CURLY_QUOTES = 'has curly quotes, as word processors type them. Use straight ones: "like this".';
export const BACKSLASHES =
  'has a backslash inside double quotes, where it starts an escape. Write the path with forward slashes.';
