import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import * as z from 'zod';
import { moveFile, withTempFile } from '../../machine/atomic-write.ts';
import { hashFile } from '../../machine/hash.ts';
import { removeQuietly } from '../../machine/leftovers.ts';
import { yieldAndCheckAbort } from '../../machine/pause.ts';

const ENDING = '.recipe.json';

/** A recipe of any format, and the clip that it belongs to. The clip's name is left out, so that both may be renamed. */
const entrySchema = z.looseObject({
  dicereel: z.string(),
  clip: z.object({ extension: z.string(), sha256: z.string() }),
});
/** `a.mp4` and `a.mov` share one file: the later one's recipe, with the other's among its `siblings`. */
const fileSchema = entrySchema.extend({ siblings: z.array(entrySchema).default([]) });

type Entry = z.output<typeof entrySchema>;

const withEnding = (clip: string, ending: string): string => clip.replace(/\.[^.]*$/, () => ending);

/** Where a clip's recipe lies if it is not in its tag. */
export const recipePathOf = (clip: string): string => withEnding(clip, ENDING);

export const hasRecipeName = (path: string): boolean => path.toLowerCase().endsWith(ENDING);

/** The latest first. Empty if the file is missing, or is something else. */
export function recipesIn(path: string): Entry[] {
  try {
    const { siblings, ...latest } = fileSchema.parse(JSON.parse(readFileSync(path, 'utf8').trim()));
    return [latest, ...siblings];
  } catch {
    return [];
  }
}

/** A user's scene may have such a name too. */
export const isRecipeFile = (path: string): boolean => hasRecipeName(path) && recipesIn(path).length > 0;

const isFor = (clip: string, entry: Entry): boolean =>
  entry.clip.extension.toLowerCase() === extname(clip).toLowerCase();

export const recipeBeside = (clip: string): Entry | undefined =>
  recipesIn(recipePathOf(clip)).find((entry) => isFor(clip, entry));

/** Runs `change` on a clip, and at the same moment leaves `own` as its recipe, or none. */
async function withRecipe(clip: string, own: Entry | undefined, change: () => void): Promise<void> {
  const path = recipePathOf(clip);
  const stored = recipesIn(path);
  const others = stored.filter((entry) => !isFor(clip, entry) && existsSync(withEnding(clip, entry.clip.extension)));
  const [latest, ...siblings] = own ? [own, ...others] : others;
  if (!latest) {
    await yieldAndCheckAbort();
    change();
    if (stored.length > 0) removeQuietly(path);
    return;
  }
  await withTempFile(path, async (part) => {
    await writeFile(part, `${JSON.stringify({ ...latest, ...(siblings.length > 0 && { siblings }) })}\n`);
    await yieldAndCheckAbort();
    change();
    moveFile(part, path);
  });
}

/** Gives a finished clip its name, with this recipe beside it. That of the clip which it replaces is removed. */
export async function moveClip(from: string, to: string, recipe?: { dicereel: string }): Promise<void> {
  const own = recipe && { ...recipe, clip: { extension: extname(to), sha256: await hashFile(from) } };
  await withRecipe(to, own, () => moveFile(from, to));
}

export const removeClip = (clip: string): Promise<void> => withRecipe(clip, undefined, () => removeQuietly(clip));

/** Whether a command's INPUT is a clip to make again, or its recipe. */
export const isReplayed = (input: string): boolean => /\.(mp4|mov|webm)$/i.test(input) || isRecipeFile(input);

/** 0.1.0 named a clip after its whole roll, so the forced values of such a name are left out. */
export const replayName = (input: string): string =>
  `${basename(input)
    .replace(/(\.recipe\.json|\.[^.]*)$/i, '')
    .replace(/^([^@]*(?<![a-z])d[\d%fch][^@]*)@.*/i, '$1')}-again`;
