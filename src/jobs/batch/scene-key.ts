import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { hashFile, sha256 } from '../../machine/hash.ts';
import { packageRoot } from '../../machine/package-root.ts';
import { filesOf } from '../../scene/read/files.ts';
import { rewrite } from '../../scene/read/key-schema.ts';
import type { Scene } from '../../scene/schema/scene.ts';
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

/** Whether a scene names an installed family, or has an SVG whose text is set in one. */
async function usesInstalledFont(scene: Scene): Promise<boolean> {
  const families: string[] = [];
  rewrite(scene, [], (value, schema) => {
    if (typeof value === 'string' && schema.font) families.push(value);
    return value;
  });
  // Without its zero bytes, UTF-16 reads as ASCII.
  const hasText = (path: string): boolean => /<(\w+:)?text\b/.test(readFileSync(path, 'latin1').replaceAll('\0', ''));
  if (filesOf(scene).some(({ path }) => /\.svg$/i.test(path) && hasText(path))) return true;
  if (families.length === 0) return false;
  const installed = (await import('../../graphics/type/fonts.ts'))
    .installedFamilies()
    .map((name) => name.toLowerCase());
  return families.some((name) => installed.includes(name.trim().toLowerCase()));
}

/**
 * For each of a scene's files, a hash of everything that decides it, found without a throw. A scene with a script has none,
 * since what a script does is known only by running it. Nor has one with an installed font, whose file is not known.
 */
export async function sceneKeysOf(
  { job, files }: CheckedScene,
  { recipe }: FileOptions,
): Promise<string[] | undefined> {
  const inputs = await recipeBeforeThrow(job);
  if (inputs.scripted || (await usesInstalledFont(job.scene))) return undefined;
  program ??= hashProgram();
  const shared = [await program, inputs, recipe !== false];
  return files.map(({ format, still }) => sha256(JSON.stringify([shared, format, still])));
}
