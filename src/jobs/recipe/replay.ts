import { basename, dirname, join, resolve } from 'node:path';
import { convertPathToPattern, glob } from 'tinyglobby';
import { InputError } from '../../core/errors.ts';
import { hasHash } from '../../machine/hash.ts';
import { version } from '../../machine/version.ts';
import { FfmpegRefusal } from '../../media/ffmpeg.ts';
import { probe } from '../../media/probe.ts';
import { DecodeError } from '../../scene/read/decode.ts';
import { filesOf, isFile, mapFiles } from '../../scene/read/files.ts';
import type { Key } from '../../scene/read/key-schema.ts';
import type { Setting } from '../../scene/read/settings.ts';
import { type NamedSource, sourceFromData } from '../../scene/read/source.ts';
import type { ReadOptions } from '../options.ts';
import { hashCompanions, mainFileOf, type NamedHash } from './assets.ts';
import { findRecipe } from './find-recipe.ts';
import { fromJson, type Recipe } from './recipe.ts';
import { hasRecipeName, recipePathOf, recipesIn, replayName } from './recipe-file.ts';

const SEARCH_DEPTH = 3;

interface Replay {
  source: NamedSource;
  view: ReadOptions;
  warnings: string[];
}

async function recipeOfClip(clip: string): Promise<Recipe | undefined> {
  if (!isFile(clip)) throw new InputError(`${clip} does not exist. Check the path.`);
  const facts = await probe(clip).catch((error) => {
    throw error instanceof FfmpegRefusal ? new InputError(`${clip} is not a clip that ffmpeg can read.`) : error;
  });
  const { recipe, isForAnother } = await findRecipe(clip, facts.comment);
  if (!isForAnother) return recipe;
  throw new InputError(
    `${recipePathOf(clip)} is the recipe of another clip, or ${clip} has been changed since. ` +
      'To use that recipe all the same, name it in place of the clip.',
  );
}

/** `clip` may also be the file that holds a clip's recipe. */
async function readRecipe(clip: string): Promise<Recipe> {
  const recipe = hasRecipeName(clip) ? fromJson(clip, recipesIn(clip)[0]) : await recipeOfClip(clip);
  if (recipe?.scripted)
    throw new InputError(`${clip} needs the script that animated it, which a recipe never holds. Render that file.`);
  if (recipe) return recipe;
  throw new InputError(
    hasRecipeName(clip)
      ? `${clip} is damaged. Render the clip's scene file.`
      : `${clip} carries no recipe, and none for it is in ${recipePathOf(clip)}. Put that file back beside it; ` +
          'or, if it was made with --no-recipe or by another program, render its scene file.',
  );
}

/** The files and folders of that name in or under the clip's folder and the working one, nearest first. */
async function* pathsNamed(name: string, clip: string): AsyncGenerator<string> {
  if (name === '..') return;
  const options = { deep: SEARCH_DEPTH, onlyFiles: false, expandDirectories: false, ignore: ['**/node_modules'] };
  for (const cwd of [resolve(dirname(clip)), process.cwd()]) {
    if (basename(cwd) === name) yield cwd;
    yield join(cwd, name);
    for (const path of await glob(`**/${convertPathToPattern(name)}`, { ...options, cwd })) yield resolve(cwd, path);
  }
}

/** The path of this machine's copy of an asset, or else the missing files: the asset itself, or its companions. */
async function findAsset(recipe: Recipe, name: string, key: Key, clip: string): Promise<string | NamedHash[]> {
  const hash = recipe.assets[key.join('.')] ?? '?';
  const companions = recipe.companions[key.join('.')] ?? [];
  let missing: NamedHash[] = [[name, hash]];
  for await (const path of pathsNamed(name, clip)) {
    if (!(await hasHash(mainFileOf({ path, key }), hash))) continue;
    const hashes = await hashCompanions({ path, key }, recipe).catch((error) => {
      if (error instanceof DecodeError) throw error;
      return [];
    });
    const found = hashes.map(String);
    missing = companions.filter((companion) => !found.includes(String(companion)));
    if (missing.length === 0) return path;
  }
  return missing;
}

/** Points the scene's files at this machine's copies, except those that a flag replaces. */
async function withAssets(recipe: Recipe, clip: string, settings: Setting[]): Promise<unknown> {
  const paths = new Map<string, string>();
  const faults: string[] = [];
  for (const { path, key } of filesOf(recipe.scene)) {
    if (settings.some((setting) => setting.key.every((step, at) => step === key[at]))) continue;
    const found = await findAsset(recipe, basename(path), key, clip);
    const fault = ([name, hash]: NamedHash): string =>
      `${clip}: ${key.join('.')} needs ${name} (SHA-256 ${hash.slice(0, 12)}), which is missing or has changed.`;
    if (typeof found === 'string') paths.set(key.join('.'), found);
    else faults.push(...found.map(fault));
  }
  if (faults.length > 0)
    throw new InputError([...faults, 'Put each beside the clip, or name it with --set KEY=PATH.'].join('\n'));
  return mapFiles(recipe.scene, (name, key) => paths.get(key.join('.')) ?? name);
}

/** The scene that made a clip, and its picture options as the flags override them. */
export async function readReplay(clip: string, settings: Setting[], view: ReadOptions): Promise<Replay> {
  const recipe = await readRecipe(clip);
  recipe.encoding = view.encoding ?? recipe.encoding;
  const otherVersion =
    `${clip} was made by dicereel ${recipe.dicereel}, and this is ${version}. ` +
    'The results will be the same, but the motion and the picture may differ.';
  const source = { ...sourceFromData(await withAssets(recipe, clip, settings), replayName(clip)), file: clip };
  const { scale = recipe.view.scale, debug = recipe.view.debug } = view;
  return {
    source,
    warnings: recipe.dicereel === version ? [] : [otherVersion],
    view: { scale, debug, dof: recipe.view.dof && view.dof !== false, encoding: recipe.encoding },
  };
}
