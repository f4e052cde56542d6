/** The total that succeeds, and every total beyond it. */
export interface TargetNumber {
  value: number;
  /** Lower totals succeed, and not higher ones. */
  isUnder: boolean;
  /** Nothing says which way it goes, as in `vs 45`, so higher totals succeed. */
  isBare: boolean;
}

/** A target with its sign, as a scene's `target` holds it. */
export const SIGNED_TARGET = /^(<=|>=|≤|≥)\s*(-?\d{1,6})$/;

/** `written` is what stands before the number. */
export const targetAfter = (written: string, value: number): TargetNumber => ({
  value,
  isUnder: /[<≤]/.test(written),
  isBare: !/[<>≤≥]|[ad]c/.test(written),
});

export function readTarget(key: number | string | undefined): TargetNumber | undefined {
  if (typeof key !== 'string') return key === undefined ? undefined : targetAfter('', key);
  const [, sign, value] = SIGNED_TARGET.exec(key) ?? [];
  return targetAfter(sign, Number(value));
}

/** By how much a total beats a target. It is negative for a miss. */
export const marginOf = ({ value, isUnder }: TargetNumber, total: number): number =>
  isUnder ? value - total : total - value;

/** "15", or "45 or less". */
export const targetInWords = ({ value, isUnder }: TargetNumber): string => `${value}${isUnder ? ' or less' : ''}`;
