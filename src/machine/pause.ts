import { setImmediate } from 'node:timers/promises';
import type { Pause } from '../core/pause.ts';
import { currentSignal } from './abort.ts';

/** Going round the event loop at every step would slow the work, and this is soon enough for a person. */
const WORK_MS = 50;

/** Lets the event loop run now and then. It rejects with the signal's reason once that is aborted. */
export function pauseFor(signal = currentSignal()): Pause {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed > WORK_MS) {
      await setImmediate();
      resumed = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** Lets through any signal that came during the work so far. It rejects if the current work has been aborted. */
export async function yieldAndCheckAbort(): Promise<void> {
  // The first may run before the event loop has looked for signals again.
  await setImmediate();
  await setImmediate();
  currentSignal()?.throwIfAborted();
}
