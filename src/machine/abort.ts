import { AsyncLocalStorage } from 'node:async_hooks';

const signals = new AsyncLocalStorage<AbortSignal>();

/** The signal of the `abortable` work that the caller is part of. Pauses, child processes and file writes check it. */
export const currentSignal = (): AbortSignal | undefined => signals.getStore();

/** Runs `work` so that the signal stops it at any depth. It then rejects with the signal's reason, after its clean-up. */
export async function abortable<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  if (!signal) return work();
  signal.throwIfAborted();
  return signals.run(signal, work).finally(() => signal.throwIfAborted());
}

/** Calls `stop` if the current work is aborted, or has been. Returns a function that removes the listener. */
export function onAbort(stop: () => void): () => void {
  const signal = currentSignal();
  if (signal?.aborted) stop();
  else signal?.addEventListener('abort', stop);
  return () => signal?.removeEventListener('abort', stop);
}

/** Stops waiting on an abort. For work that leaves nothing behind, and may be waiting for a scene module's promise. */
export function unlessAborted<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const signal = currentSignal();
    work.then(resolve, reject).finally(onAbort(() => reject(signal?.reason)));
  });
}
