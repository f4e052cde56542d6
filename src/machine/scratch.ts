import { existsSync, lstatSync, mkdtempSync, readlinkSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { WorkError } from '../core/errors.ts';
import { DiskFull } from './atomic-write.ts';
import { sha256 } from './hash.ts';
import { abandonedIn, clearOnExit, removeQuietly } from './leftovers.ts';

const PID_NAMESPACE = '/proc/self/ns/pid';
/**
 * Identifies the host and PID namespace: containers may share a host name and a folder, yet not see each other's
 * processes. It is short, because Chrome puts a socket in the folder, and a socket's path has at most 107 bytes.
 */
const PREFIX = `dicereel-${sha256(hostname() + (existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : '')).slice(0, 6)}-`;
const NAME = new RegExp(`^${PREFIX}(\\d+)-\\w{6}$`);

/** Windows has no user ids, but gives each user a temporary folder. */
const isOwn = (path: string): boolean =>
  !process.getuid || lstatSync(path, { throwIfNoEntry: false })?.uid === process.getuid();

function temporaryFolderError(fault: string): WorkError {
  const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
  return new WorkError(`The temporary folder ${tmpdir()} ${fault}, or set ${variable} to another folder.`);
}

const isFull = (error: unknown): boolean =>
  error instanceof DiskFull || ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException)?.code ?? '');
const FULL = 'is full. Free some space there';

/** A new temporary folder. Those that this user's runs left when they were killed are removed first. */
export function scratchFolder(parent = tmpdir()): { path: string; remove(): void } {
  abandonedIn(parent, NAME).filter(isOwn).forEach(removeQuietly);
  try {
    const path = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
    return { path, remove: clearOnExit(() => removeQuietly(path)) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw temporaryFolderError(isFull(error) ? FULL : `cannot be written to (${code}). Mend that`);
  }
}

export async function inScratchFolder<T>(work: (path: string) => Promise<T>): Promise<T> {
  const scratch = scratchFolder();
  return work(scratch.path).finally(scratch.remove);
}

/** Rethrows the failure of a write into a scratch folder, so that a full disk is reported as the temporary folder's. */
export function rethrowScratchError(error: unknown): never {
  throw isFull(error) ? temporaryFolderError(FULL) : error;
}
