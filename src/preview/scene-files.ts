import { dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { companionsOf, isPackage } from '../jobs/recipe/assets.ts';
import { packageRoot } from '../machine/package-root.ts';
import { includePaths } from '../scene/own-glsl.ts';
import { dicesetFileOf } from '../scene/packages/read-package.ts';
import { absolutePath, filesOf, isFile } from '../scene/read/files.ts';
import { type Key, rewrite } from '../scene/read/key-schema.ts';
import { isScript, readSource } from '../scene/read/source.ts';
import { respell } from '../scene/read/spelling.ts';

type NamedFile = { path: string; key: Key };

const beneath = (cwd: string, pattern: string, onlyFiles = true): string[] =>
  globSync(pattern, { cwd, deep: 3, absolute: true, onlyFiles, ignore: ['**/node_modules'] });

function withCompanions({ path, key }: NamedFile, encoding?: string): string[] {
  try {
    const files = [isPackage(key) ? dicesetFileOf(path) : path, ...companionsOf(path, key, encoding)];
    return key.at(-1) === 'glsl' ? [...files, ...files.flatMap((file) => includePaths(file, encoding))] : files;
  } catch {
    // A faulty package does not say which files it wants, so any change in it may mend it.
    return isPackage(key) && !isFile(path) ? [path, ...beneath(path, '**', false)] : [path];
  }
}

/** The files that a scene names though it is not valid: one of them may be what is missing. */
export async function filesWrittenIn(input: string, encoding?: string): Promise<NamedFile[]> {
  const source = await readSource(input, encoding).catch(() => undefined);
  if (!source) return [];
  return filesOf(rewrite(source.data, [], respell)).map(({ path, key }) => ({
    path: absolutePath(path, source.folder),
    key,
  }));
}

/** Every file whose change, or arrival, may change the film. */
export function filesToWatch(input: string, named: NamedFile[], encoding?: string): string[] {
  return [
    ...(isFile(input) ? [resolve(input)] : []),
    ...named.flatMap((file) => withCompanions(file, encoding)),
    ...beneath(join(packageRoot, 'glsl'), '**/*.glsl'),
    // What a script imports or reads cannot be known.
    ...(isScript(input) ? beneath(dirname(resolve(input)), '*.{toml,json,js,ts,cjs,cts,mjs,mts}') : []),
  ];
}
