/** Eight decimals: finer than a shader's float for every value from 1/8 up. */
const STEPS = 1e8;
/** A little under a half, because plain numbers such as 1/512 lie exactly halfway between two steps. */
const HALF = 0.4871;
/** Above this, a double cannot resolve one step. */
const LARGEST = 2 ** 52 / STEPS;

/** Copies plain data with every number rounded to eight decimals. Node's versions differ in the last digits of `**`. */
export function rounded<T>(value: T): T {
  if (typeof value === 'number')
    return (Math.abs(value) < LARGEST ? Math.floor(value * STEPS + HALF) / STEPS : value) as T;
  if (Array.isArray(value)) return value.map(rounded) as T;
  if (typeof value !== 'object' || value === null) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = rounded(copy[key]);
  return copy;
}
