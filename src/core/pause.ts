/**
 * Long computations await this between short steps, so that the process can handle signals meanwhile. It rejects if the
 * work has been aborted, and never changes a result.
 */
export type Pause = () => Promise<void>;

export const neverPause: Pause = async () => {};

const BLOCK = 1 << 18;

/** Runs a long loop over 0 to `length` a block at a time, with a pause before each. */
export async function inBlocks(length: number, pause: Pause, run: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < length; from += BLOCK) {
    await pause();
    run(from, Math.min(length, from + BLOCK));
  }
}
