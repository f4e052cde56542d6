import { stat } from 'node:fs/promises';
import { WorkError } from '../../core/errors.ts';
import { clamp, mix } from '../../core/vector.ts';
import { moveFile, withTempFile } from '../../machine/atomic-write.ts';

/** The fractions of the limit that are aimed at, and that are near enough. */
const AIM = 0.93;
const ENOUGH = 0.8;
const MOST_REFINEMENTS = 2;

/** One encoding. Each step of `effort` is expected to halve the file. */
interface Trial {
  effort: number;
  bytes: number;
}

export const sizeOf = async (path: string): Promise<number> => (await stat(path)).size;

/**
 * Replaces a file that is over `maxBytes` with the best that `encode` makes within them, and gives its effort; 0 if it
 * already fits.
 */
export async function squeeze(
  path: string,
  maxBytes: number,
  mostEffort: number,
  encode: (out: string, effort: number) => Promise<void>,
): Promise<number> {
  let over: Trial = { effort: 0, bytes: await sizeOf(path) };
  let under: Trial | undefined;
  if (over.bytes <= maxBytes) return 0;
  for (let refinements = 0; !under || (under.bytes < ENOUGH * maxBytes && refinements++ < MOST_REFINEMENTS); ) {
    if (over.effort >= mostEffort)
      throw new WorkError(
        `The file cannot be made smaller than ${over.bytes / 1e6} MB. Raise --max-mb, or lower --size.`,
      );
    const halvings = Math.log2(over.bytes / (AIM * maxBytes));
    const effort: number = under
      ? mix(over.effort, under.effort, halvings / Math.log2(over.bytes / under.bytes))
      : clamp(over.effort + halvings, over.effort + 0.2, mostEffort);
    await withTempFile(path, async (part) => {
      await encode(part, effort);
      const trial = { effort, bytes: await sizeOf(part) };
      if (trial.bytes > maxBytes) over = trial;
      else under = trial;
      if (under === trial) moveFile(part, path);
    });
  }
  return under.effort;
}
