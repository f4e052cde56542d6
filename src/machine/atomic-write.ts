import { randomBytes } from 'node:crypto';
import { accessSync, closeSync, constants, mkdirSync, openSync, renameSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, WorkError } from '../core/errors.ts';
import { sha256 } from './hash.ts';
import { abandonedIn, clearOnExit, removeQuietly } from './leftovers.ts';
import { namesIn } from './names-in.ts';
import { yieldAndCheckAbort } from './pause.ts';

export const DISK_FULL = 'the disk is full. Free some space, or choose another folder';

/** A program found a disk full. Only its caller knows which. */
export class DiskFull extends WorkError {}

const CAUSES: Record<string, string> = {
  ENOSPC: DISK_FULL,
  EDQUOT: 'the disk quota is used up. Free some space, or choose another folder',
  EACCES: 'permission is denied. Choose another folder',
  // Windows gives these two for a file that a player has open.
  EPERM: 'permission is denied, or another program has it open. Close that, or choose another name',
  EBUSY: 'another program has it open. Close that, or choose another name',
  EROFS: 'the disk is read-only. Choose another folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'part of that path is a file, not a folder',
  ENAMETOOLONG: 'the name is too long',
};

/** Turns a system error into a readable one; any other passes through. */
function writeError(path: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return typeof code === 'string' ? new WorkError(`Cannot write ${path}: ${CAUSES[code] ?? message}.`) : error;
}

/** Makes the folder for a file, and fails at once, before any drawing, if the file could not be written there. */
export function ensureWritable(path: string): void {
  try {
    mkdirSync(dirname(resolve(path)), { recursive: true });
    accessSync(dirname(resolve(path)), constants.W_OK);
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  } catch (error) {
    throw writeError(path, error);
  }
  throw new InputError(`${path} is a folder. Name a file for the output.`);
}

/**
 * Starts a partial file's name, and says which machine wrote it, since machines may share a folder. The host name is
 * hashed, not cut short, because two may differ only near their ends.
 */
const TEMP_PREFIX = `.dicereel-${sha256(hostname()).slice(0, 12)}-`;
const TEMP_NAME = new RegExp(`^\\${TEMP_PREFIX}(\\d+)-\\w+\\.part$`);
const swept = new Set<string>();

/** Removes the partial files left by this machine's runs that were killed. */
function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  abandonedIn(folder, TEMP_NAME).forEach(removeQuietly);
}

/** Gives `work` an empty, hidden file beside `path`, and removes whatever is left under that name afterwards. */
export async function withTempFile<T>(path: string, work: (part: string) => Promise<T>): Promise<T> {
  ensureWritable(path);
  const folder = dirname(resolve(path));
  const part = join(folder, `${TEMP_PREFIX}${process.pid}-${randomBytes(4).toString('hex')}.part`);
  const discard = clearOnExit(() => removeQuietly(part));
  try {
    sweep(folder);
    closeSync(openSync(part, 'w'));
    return await work(part);
  } catch (error) {
    throw writeError(path, error);
  } finally {
    discard();
  }
}

/**
 * Keeps other runs from choosing this path until the function that it gives is called. Undefined if one has chosen it
 * already. A run marks its choice before it looks for others' marks, so two never both succeed.
 */
export function reserve(path: string): (() => void) | undefined {
  ensureWritable(path);
  const folder = dirname(resolve(path));
  const ending = `${sha256(basename(path).toLowerCase()).slice(0, 12)}.part`;
  const mark = join(folder, `${TEMP_PREFIX}${process.pid}-${randomBytes(4).toString('hex')}${ending}`);
  const release = clearOnExit(() => removeQuietly(mark));
  abandonedIn(folder, TEMP_NAME).forEach(removeQuietly);
  try {
    closeSync(openSync(mark, 'w'));
  } catch (error) {
    release();
    throw writeError(path, error);
  }
  if (namesIn(folder).filter((name) => name.endsWith(ending)).length === 1) return release;
  release();
  return undefined;
}

/** Gives a finished file its name. */
export function moveFile(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    throw writeError(to, error);
  }
}

/** Has `write` fill a file beside `path`, which takes that name only if `write` succeeds. */
export function writeAtomic(path: string, write: (part: string) => Promise<void>): Promise<void> {
  return withTempFile(path, async (part) => {
    await write(part);
    await yieldAndCheckAbort();
    moveFile(part, path);
  });
}

export const writeFileAtomic = (path: string, content: string | Uint8Array): Promise<void> =>
  writeAtomic(path, (part) => writeFile(part, content));
