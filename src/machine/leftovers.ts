import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from './names-in.ts';

const pending = new Set<() => void>();

/** Clean-ups run newest first, so a process is ended before its files are removed. */
process.once('exit', () => {
  for (const clear of [...pending].reverse()) clear();
});

/** Gives a function that runs `clear` once. If nothing calls it, as after Ctrl-C, it runs when the process exits. */
export function clearOnExit(clear: () => void): () => void {
  const once = (): void => {
    if (pending.delete(once)) clear();
  };
  pending.add(once);
  return once;
}

/** Not `rmSync`: on Windows, Node 23 to 24.13 fail or abort in it if the path is not ASCII. */
function remove(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  } else if (stats) unlinkSync(path);
}

/** Never throws: a file that cannot be removed must not hide the error that led here. */
export function removeQuietly(path: string): void {
  for (let attempt = 0; attempt < 5; attempt++) {
    try {
      remove(path);
      return;
    } catch {
      // A process that was just killed may hold or add a file for a moment longer.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
    }
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** The paths in a folder that runs left when they were killed with no clean-up. `pattern` finds a name's process id. */
export function abandonedIn(folder: string, pattern: RegExp): string[] {
  return namesIn(folder).flatMap((name) => {
    const pid = pattern.exec(name)?.[1];
    return pid && !isAlive(Number(pid)) ? join(folder, name) : [];
  });
}
