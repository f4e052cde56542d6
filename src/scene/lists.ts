import { remembered } from '../core/memo.ts';
import { type ListFile, readChoicesFile } from './read/choices-file.ts';
import type { Scene } from './schema/scene.ts';

/** Gives the list in a `choices_file`, or refuses it. */
export type ListReader = (path: string) => ListFile;

/** Reads each of a scene's lists once, when it is first asked for. */
export function listReaderFor({ encoding }: Scene): ListReader {
  const lists = new Map<string, ListFile>();
  return (path) => remembered(lists, path, () => readChoicesFile(path, encoding));
}
