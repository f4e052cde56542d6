import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { yieldAndCheckAbort } from '../machine/pause.ts';
import { restoreTerminal } from './terminal.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 5000;

let interruptHandler: (() => Promise<void>) | undefined;

/** Gives `work` a few seconds before an interrupt ends the process. A second interrupt does not wait. */
export function beforeInterrupt(work: () => Promise<void>): void {
  interruptHandler = work;
}

/** Exiting is enough: each process and partial file is registered in machine/leftovers.ts. */
async function interrupt(signal: NodeJS.Signals): Promise<void> {
  restoreTerminal();
  const work = interruptHandler;
  interruptHandler = undefined;
  if (work) await Promise.race([work().catch(() => {}), delay(GRACE_MS)]);
  process.exit(128 + constants.signals[signal]);
}

function listen(): void {
  for (const signal of SIGNALS) process.on(signal, interrupt);
}

/** Leaves signals to the system, which ends the process at once. A shell reports the same 130 or 143. */
async function stopListening(): Promise<void> {
  await yieldAndCheckAbort();
  for (const signal of SIGNALS) process.off(signal, interrupt);
}

export function exitOnSignals(): void {
  listen();
  // Node would otherwise exit with 0, without looking for a signal that came during its last stretch of work.
  process.once('beforeExit', stopListening);
}

/** Runs a long computation that never pauses, so that a signal still ends it. There must be nothing to clean up. */
export async function withDefaultSignals<T>(work: () => T | Promise<T>): Promise<T> {
  await stopListening();
  try {
    return await work();
  } finally {
    listen();
  }
}
