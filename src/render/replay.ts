import { basename, dirname, join, parse } from 'node:path';
import { convertPathToPattern, glob } from 'tinyglobby';
import { InputError, WorkError } from '../core/errors.ts';
import { hasHash } from '../machine/hash.ts';
import { probe } from '../media/probe.ts';
import { draftFromData, type NamedDraft } from '../scene/read/draft.ts';
import { isFile, mapFiles } from '../scene/read/files.ts';
import type { Setting } from '../scene/read/settings.ts';
import { version } from '../scene/version.ts';
import type { View } from './order.ts';
import { fromComment, type Recipe } from './recipe.ts';

const SEARCH_DEPTH = 3;

interface Replay {
  draft: NamedDraft;
  view: View;
  warnings: string[];
}

async function readRecipe(clip: string): Promise<Recipe> {
  if (!isFile(clip)) throw new InputError(`${clip} does not exist. Check the path.`);
  const facts = await probe(clip).catch((error) => {
    throw error instanceof WorkError ? new InputError(`${clip} is not a clip that ffmpeg can read.`) : error;
  });
  const recipe = fromComment(facts.comment);
  if (recipe?.scripted)
    throw new InputError(`${clip} needs the script that animated it, which a recipe never holds. Render that file.`);
  if (recipe) return recipe;
  throw new InputError(
    `${clip} carries no recipe: it was made with --no-recipe, or by another program. Render its scene file.`,
  );
}

/** A file or folder of that name and content, under the clip's folder or the working one. */
async function findAsset(name: string, hash: string, clip: string): Promise<string | undefined> {
  const options = {
    deep: SEARCH_DEPTH,
    onlyFiles: false,
    absolute: true,
    expandDirectories: false,
    ignore: ['**/node_modules'],
  };
  for (const cwd of [dirname(clip), process.cwd()]) {
    for (const path of [join(cwd, name), ...(await glob(`**/${convertPathToPattern(name)}`, { ...options, cwd }))]) {
      if (name !== '..' && (await hasHash(path, hash))) return path;
    }
  }
  return undefined;
}

/** Points the scene's files at this machine's copies, but for those that a flag replaces. */
async function withAssets(recipe: Recipe, clip: string, settings: Setting[]): Promise<unknown> {
  const names = new Map<string, string>();
  mapFiles(recipe.scene, (name, key) => {
    const isReplaced = settings.some((setting) => setting.key.every((step, at) => step === key[at]));
    if (!isReplaced) names.set(key.join('.'), basename(name));
    return name;
  });
  const paths = new Map<string, string | undefined>();
  for (const [key, name] of names) paths.set(key, await findAsset(name, recipe.assets[key], clip));
  const lacking = [...names].filter(([key]) => !paths.get(key));
  if (lacking.length > 0) {
    const lines = lacking.map(
      ([key, name]) =>
        `${clip}: ${key} needs ${name} (SHA-256 ${recipe.assets[key]?.slice(0, 12)}), which is missing or has changed.`,
    );
    throw new InputError([...lines, 'Put each beside the clip, or name it with --set KEY=PATH.'].join('\n'));
  }
  return mapFiles(recipe.scene, (name, key) => paths.get(key.join('.')) ?? name);
}

/** The scene that made a clip, and its view with the flags laid over it. */
export async function readReplay(clip: string, settings: Setting[], view: View): Promise<Replay> {
  const recipe = await readRecipe(clip);
  const older = `${clip} was made by dicereel ${recipe.dicereel}. The results will be the same, but the motion may differ.`;
  const draft = { ...draftFromData(await withAssets(recipe, clip, settings), `${parse(clip).name}-again`), file: clip };
  const { scale = recipe.view.scale, debug = recipe.view.debug } = view;
  return {
    draft,
    warnings: recipe.dicereel === version ? [] : [older],
    view: { scale, debug, dof: recipe.view.dof && view.dof !== false },
  };
}
