import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { StartError } from './failures.ts';

const MAX_LOG_LENGTH = 64 * 1024;

/**
 * Runs `launch`, and rejects with a StartError if the Chrome on this profile exits meanwhile. Over a pipe, puppeteer
 * neither reports Chrome's output nor handles a failed spawn, so this watches the process itself.
 */
export function watchLaunch<T>(profile: string, launch: () => Promise<T>): Promise<T> {
  let exited: Promise<StartError> | undefined;
  const onSpawn = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process;
    // Node announces a process before it has its arguments.
    process.nextTick(() => {
      if (!child.spawnargs?.includes(`--user-data-dir=${profile}`)) return;
      exited = watchExit(child);
      for (const handle of [child, ...(child.stdio as (Socket | null)[])]) handle?.unref();
    });
  };
  subscribe('child_process', onSpawn);
  return launch()
    .catch(async (error) => Promise.reject((await exited) ?? error))
    .finally(() => unsubscribe('child_process', onSpawn));
}

/** Resolves, once Chrome has exited, to what it printed and how it ended. */
function watchExit(child: ChildProcess): Promise<StartError> {
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (text: Buffer) => {
      log = (log + text).slice(-MAX_LOG_LENGTH);
    });
  }
  // A hung GPU process may outlive Chrome. Its group is killed now, since later the id may be another process's.
  child.on('exit', () => {
    try {
      if (process.platform !== 'win32') process.kill(-(child.pid as number), 'SIGKILL');
    } catch {
      // The group is empty.
    }
  });
  return new Promise((resolve) => {
    const end = (ending: string): void => resolve(new StartError(log.split(/\r?\n/).filter(Boolean), ending));
    child.on('error', ({ message }) => end(`could not be run (${message})`));
    child.on('close', (code, signal) => end(signal ? `was ended by ${signal}` : `exited with ${code}`));
  });
}
