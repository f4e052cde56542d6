/** The total that succeeds, and every total beyond it. */
export interface TargetNumber {
  value: number;
  /** Lower totals succeed, and not higher ones. */
  isUnder: boolean;
  /** Nothing says which way it goes, as in `vs 45`, so higher totals succeed. */
  isBare: boolean;
  /** The game's own name for it, such as "AC", which is shown in place of "DC". */
  word?: string;
}

const SIGN = '(?:[<>]=|[≤≥])';
/** In any script. `d6` is a die, and not a word and a number. */
const WORD = String.raw`(?![dDwWкКдД]\d)\p{L}[\p{L}\p{M}]{0,15}\.?`;
/** What may stand before a target's number: a sign, a word, or both. */
export const TARGET_PREFIX = String.raw`(?:${SIGN}(?:\s*${WORD})?|${WORD}(?:\s*${SIGN})?)`;

/** A target with its sign or its word, as a scene's `target` holds it. */
export const WRITTEN_TARGET = new RegExp(String.raw`^(${TARGET_PREFIX})\s*(-?\d{1,6})$`, 'u');

/** `prefix` is what stands before the number, after any `vs`. */
export function targetAfter(prefix: string, value: number): TargetNumber {
  // Two letters are initials, however they were typed.
  const word = new RegExp(WORD, 'u').exec(prefix)?.[0].replace(/^\p{Ll}{2}$/u, (initials) => initials.toUpperCase());
  return { value, isUnder: /[<≤]/.test(prefix), isBare: !/[<>≤≥]|^[ad]c$/i.test(prefix), ...(word && { word }) };
}

export function readTarget(key: number | string | undefined): TargetNumber | undefined {
  if (typeof key !== 'string') return key === undefined ? undefined : targetAfter('', key);
  const [, prefix, value] = WRITTEN_TARGET.exec(key) ?? [];
  return targetAfter(prefix, Number(value));
}

/** By how much a total beats a target. It is negative for a miss. */
export const marginOf = ({ value, isUnder }: TargetNumber, total: number): number =>
  isUnder ? value - total : total - value;

/** "15", or "45 or less". */
export const targetInWords = ({ value, isUnder }: TargetNumber): string => `${value}${isUnder ? ' or less' : ''}`;
