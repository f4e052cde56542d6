import { setImmediate } from 'node:timers/promises';
import type { Pause } from '../core/pause.ts';
import { currentSignal } from './abort.ts';

/** Chrome starts during the throw, and each of the twenty exchanges that this takes waits for a pause. */
const WORK_MS = 2;

/** Lets the event loop run now and then. It rejects with the signal's reason once that is aborted. */
export function createPause(): Pause {
  const signal = currentSignal();
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed > WORK_MS) {
      await setImmediate();
      resumed = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** Yields to the event loop, so that pending signals are handled. It rejects if the current work has been aborted. */
export async function yieldAndCheckAbort(): Promise<void> {
  // The first may run before the event loop has polled for signals again.
  await setImmediate();
  await setImmediate();
  currentSignal()?.throwIfAborted();
}
