import { dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { companionsOf, isPackage, isScan, mainFileOf, type RecipeFile } from '../jobs/recipe/assets.ts';
import { packageRoot } from '../machine/package-root.ts';
import { includePaths } from '../scene/own-glsl.ts';
import { coerce } from '../scene/read/coerce.ts';
import { absolutePath, filesOf, isFile } from '../scene/read/files.ts';
import { rewrite } from '../scene/read/key-schema.ts';
import { isScript, readSource } from '../scene/read/source.ts';

const globUnder = (cwd: string, pattern: string, onlyFiles = true): string[] =>
  globSync(pattern, { cwd, deep: 3, absolute: true, onlyFiles, ignore: ['**/node_modules'] });

function withCompanions({ path, key }: RecipeFile, encoding?: string): string[] {
  try {
    const files = [mainFileOf({ path, key }), ...companionsOf({ path, key }, { encoding })];
    // A scan's folder may gain a map.
    if (isScan(key)) return [...files, dirname(files[0])];
    return key.at(-1) === 'glsl' ? [...files, ...files.flatMap((file) => includePaths(file, encoding))] : files;
  } catch {
    // A faulty package or scan does not say which files it needs, so any change in it may fix it.
    return (isPackage(key) || isScan(key)) && !isFile(path) ? [path, ...globUnder(path, '**', false)] : [path];
  }
}

/** The files that an invalid scene names: one of them may be what is missing. */
export async function filesWrittenIn(input: string, encoding?: string): Promise<RecipeFile[]> {
  const source = await readSource(input, encoding).catch(() => undefined);
  if (!source) return [];
  return filesOf(rewrite(source.data, [], coerce)).map(({ path, key }) => ({
    path: absolutePath(path, source.folder),
    key,
  }));
}

/** Every file whose change or creation may change the film. */
export function filesToWatch(input: string, named: RecipeFile[], encoding?: string): string[] {
  return [
    ...(isFile(input) ? [resolve(input)] : []),
    ...named.flatMap((file) => withCompanions(file, encoding)),
    ...globUnder(join(packageRoot, 'glsl'), '**/*.glsl'),
    // What a script reads cannot always be known, nor what a broken one imports.
    ...(isScript(input) ? globUnder(dirname(resolve(input)), '*.{toml,json,js,ts,cjs,cts,mjs,mts}') : []),
  ];
}
