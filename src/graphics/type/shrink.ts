const STEP = 0.95;

/** Sets something at falling sizes, and returns the first that fits, or else the smallest. */
export function shrinkToFit<T extends { fits: boolean }>(
  largest: number,
  smallest: number,
  format: (size: number) => T,
): T {
  for (let size = largest; ; size = Math.max(smallest, size * STEP)) {
    const result = format(size);
    if (result.fits || size <= smallest) return result;
  }
}
