import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { hashFile, sha256 } from '../../machine/hash.ts';
import { packageRoot } from '../../machine/package-root.ts';
import { recipeBeforeThrow } from '../recipe/recipe.ts';
import type { CheckedScene, FileOptions } from './check.ts';

let program: Promise<string> | undefined;

/** A hash of dicereel's code, shaders and styles. */
async function hashProgram(): Promise<string> {
  const files = globSync(['package.json', 'dist/*.js', 'glsl/**', 'styles/**'], { cwd: packageRoot }).sort();
  const hashes: string[] = [];
  for (const file of files) hashes.push(await hashFile(join(packageRoot, file)));
  return sha256(JSON.stringify([files, hashes]));
}

/**
 * For each of a scene's files, a hash of everything that decides it, found without a throw. A scene with a script has none,
 * since what a script does is known only by running it.
 */
export async function sceneKeysOf(
  { job, files }: CheckedScene,
  { recipe }: FileOptions,
): Promise<string[] | undefined> {
  const inputs = await recipeBeforeThrow(job);
  if (inputs.scripted) return undefined;
  program ??= hashProgram();
  const shared = [await program, inputs, recipe !== false];
  return files.map(({ format, still }) => sha256(JSON.stringify([shared, format, still])));
}
