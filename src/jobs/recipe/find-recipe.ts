import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../core/errors.ts';
import { hasHash } from '../../machine/hash.ts';
import { FfmpegRefusal } from '../../media/ffmpeg.ts';
import { probe } from '../../media/probe.ts';
import { isFile } from '../../scene/read/files.ts';
import { fromComment, fromJson, type Recipe, type StoredRecipe } from './recipe.ts';
import { recipeBeside } from './recipe-file.ts';

interface FoundRecipe {
  recipe?: StoredRecipe;
  /** It lay beside the clip, and was written for a file with other contents. */
  isForAnother?: boolean;
}

/** The recipe in a clip's comment, or else the one beside it. */
export async function findRecipe(clip: string, comment?: string): Promise<FoundRecipe> {
  const recipe = fromComment(clip, comment);
  const entry = recipe ? undefined : recipeBeside(clip);
  if (!entry) return { recipe };
  return { recipe: fromJson(clip, entry), isForAnother: !(await hasHash(clip, entry.clip.sha256)) };
}

/** The recipe of whatever lies where a clip is to go, if that is a clip with one that this version reads. */
export async function recipeAt(path: string): Promise<StoredRecipe | undefined> {
  if (!isFile(path)) return undefined;
  try {
    const { recipe, isForAnother } = await findRecipe(path, (await probe(path)).comment);
    return isForAnother ? undefined : recipe;
  } catch (error) {
    if (error instanceof FfmpegRefusal || error instanceof InputError) return undefined;
    throw error;
  }
}

const essenceOf = (recipe: Recipe): unknown =>
  JSON.parse(JSON.stringify({ ...recipe, intent: undefined, randomSeed: undefined }));

/** Whether the clip at a path was made from this recipe. That of a scripted scene does not say all. */
export async function isMadeFrom(path: string, recipe?: Recipe): Promise<boolean> {
  const stored = recipe && !recipe.scripted ? await recipeAt(path) : undefined;
  return Boolean(recipe && stored && isDeepStrictEqual(essenceOf(stored), essenceOf(recipe)));
}
