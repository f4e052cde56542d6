import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { isPictureName } from '../../dice/symbols.ts';
import { alternatives, type Key, type KeySchema, rewrite, schemaAt } from './key-schema.ts';

/** A font that does not look like a file is a family's name. */
const FONT_FILE = /\.(ttf|otf|ttc|otc|woff2?)$|[\\/]/i;

const namesFile = (value: string, schema: KeySchema): boolean =>
  alternatives(schema).some(
    ({ path, font, art }) => path || (font && FONT_FILE.test(value)) || (art && isPictureName(value)),
  );

/** Copies a scene, or the part of one under `key`, with every file's path passed through `change`. */
export function mapFiles<T>(value: T, change: (path: string, key: Key) => string, key: Key = []): T {
  return rewrite(value, key, (part, schema, at) =>
    typeof part === 'string' && part !== '' && namesFile(part, schema) ? change(part, at) : part,
  ) as T;
}

/** Every file that a scene, or the part of one under `under`, names, with its key. */
export function filesOf(scene: unknown, under: Key = []): { path: string; key: Key }[] {
  const files: { path: string; key: Key }[] = [];
  const collect = (path: string, key: Key): string => {
    files.push({ path, key });
    return path;
  };
  mapFiles(scene, collect, under);
  return files;
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Resolves a path, `~/` included. If nothing is there, tries `\` as a separator, and both Unicode forms of accents. */
export function absolutePath(written: string, folder: string): string {
  const path = resolve(folder, written.replace(/^~(?=[/\\])/, homedir));
  const spellings = [path, resolve(folder, written.replaceAll('\\', '/')), path.normalize(), path.normalize('NFD')];
  return spellings.find((spelling) => existsSync(spelling)) ?? path;
}

/** Why a path cannot be used, if it cannot. */
export function fileFault(path: string, key: Key): string | undefined {
  const takesFolder = schemaAt(key)?.folder;
  if (takesFolder ? existsSync(path) : isFile(path)) return undefined;
  if (/\p{Cc}/u.test(path)) {
    return `has a backslash that was read as an escape, such as \\t or \\n. Write the path with forward slashes.`;
  }
  return `names a ${takesFolder ? 'folder' : 'file'} that does not exist: ${path}`;
}

export function readBytes(file: string, megabytes: number): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new InputError(`${file} is not a file. For a folder of scenes, use dicereel batch.`);
    if (stats.size <= megabytes * 2 ** 20) return readFileSync(file);
    throw new InputError(`${file} is over the limit of ${megabytes} MB. Shorten it.`);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const fault = code === 'ENOENT' ? 'does not exist. Check the path.' : `cannot be read: ${message}`;
    throw new InputError(`${file} ${fault}`);
  }
}
