import { existsSync } from 'node:fs';
import { WorkError } from '../core/errors.ts';
import { moveFile } from '../machine/atomic-write.ts';
import { CLIP_FORMATS } from '../media/clip-formats.ts';
import { failedPathOf, type Output, oldPathOf } from './outputs.ts';
import { isMadeFrom } from './recipe/find-recipe.ts';
import type { Recipe, StoredRecipe } from './recipe/recipe.ts';
import { moveClip, removeClip } from './recipe/recipe-file.ts';

/** What comes with a finished video. */
export interface Delivery {
  /** What its frame check found. Absent if it was not checked. */
  faults?: string[];
  /** Given if it goes beside the clip. */
  recipe?: StoredRecipe;
}

/** A clip failed its frame check, and was kept under another name. */
export class FailedCheck extends WorkError {
  constructor(path: string, faults: string[]) {
    const remedy = 'If it is as you meant it, use it, or add --no-check. If the scene is not the cause, try DBC_GPU=0.';
    const headline = `${path} failed its check, and was kept as ${failedPathOf(path)}:`;
    super([headline, ...faults.map((fault) => `  ${fault}`), remedy].join('\n'));
  }
}

/** Moves a video to its path, or if it has faults to that of a failed clip. One that has passed removes that. */
export async function deliverClip(file: string, path: string, { faults, recipe }: Delivery): Promise<void> {
  const failed = failedPathOf(path);
  await moveClip(file, faults?.length ? failed : path, recipe);
  if (faults?.length) throw new FailedCheck(path, faults);
  if (faults && existsSync(failed)) await removeClip(failed);
}

/** Runs `write`, and then renames an earlier cover that would pass for the new clip's, unless it is of the same scene. */
export async function withoutOldCover(
  { path, earlierCover }: Output,
  recipe: Recipe | undefined,
  write: () => Promise<void>,
): Promise<void> {
  if (!earlierCover) return write();
  const clips = CLIP_FORMATS.map((format) => path.replace(/[^.]*$/, format));
  const isCurrent = (await Promise.all(clips.map((clip) => isMadeFrom(clip, recipe)))).includes(true);
  await write();
  if (!isCurrent && existsSync(earlierCover)) moveFile(earlierCover, oldPathOf(earlierCover));
}
