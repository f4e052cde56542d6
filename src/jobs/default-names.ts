import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { moveFile, reserve } from '../machine/atomic-write.ts';
import { hasHash, hashFile } from '../machine/hash.ts';
import { EXPORTERS } from '../media/exporters/index.ts';
import { framesIn } from '../media/exporters/sequence.ts';
import type { Job } from './job.ts';
import type { OutputOptions } from './options.ts';
import { type Output, outputsFor } from './outputs.ts';
import { isMadeFrom, recipeAt } from './recipe/find-recipe.ts';
import type { Recipe } from './recipe/recipe.ts';
import { moveClip, recipeBeside, recipePathOf, removeClip } from './recipe/recipe-file.ts';

/** The name under which a job writes, which no other run takes until it is released. */
export interface Claim {
  name: string;
  /** The names that were taken, in order. */
  passed: string[];
  release?(): void;
}

const namedOutputs = (job: Job, name: string, options: OutputOptions): Output[] =>
  outputsFor({ ...job, name }, options).filter(({ hasDefaultName }) => hasDefaultName);

const filesOf = ({ path, format }: Output, name: string): string[] =>
  format === 'sequence' ? framesIn(path, name).filter(existsSync).sort() : [path];

const isVideo = ({ format }: Output): boolean => EXPORTERS[format].isChecked === true;

const isTaken = (output: Output, name: string): boolean =>
  output.earlierCover !== undefined ||
  [...filesOf(output, name), ...(isVideo(output) ? [recipePathOf(output.path)] : [])].some(existsSync);

/**
 * The first of `2d6`, `2d6-2` and so on under which nothing would be lost. A scene file replaces what it finds, unless
 * that is a clip with a random seed.
 */
export async function claimName(job: Job, options: OutputOptions): Promise<Claim> {
  const passed: string[] = [];
  for (let name = job.name; ; name = `${job.name}-${passed.push(name) + 1}`) {
    const outputs = namedOutputs(job, name, options);
    const [first] = outputs;
    if (!first) return { name, passed };
    if (job.replacesOutputs) {
      if (isVideo(first) && (await recipeAt(first.path))?.randomSeed) continue;
      return { name, passed: [] };
    }
    const isFree = (): boolean => !outputs.some((output) => isTaken(output, name));
    const release = isFree() && reserve(join(first.format === 'sequence' ? first.path : dirname(first.path), name));
    if (!release) continue;
    // Another run may have finished just before the name was reserved.
    if (isFree()) return { name, passed, release };
    release();
  }
}

/** If an earlier name holds the very same clip or stills, the new files replace those. Gives the name that they have. */
export async function mergeWithEarlier(
  job: Job,
  { name, passed }: Claim,
  options: OutputOptions,
  recipe?: Recipe,
): Promise<string> {
  if (job.hasRandomSeed || passed.length === 0) return name;
  const outputs = namedOutputs(job, name, options);
  const made = outputs.flatMap((output) => filesOf(output, name));
  const clip = outputs.find(isVideo)?.path;
  const hashes: string[] = [];
  for (const file of made) hashes.push(await hashFile(file));
  for (const earlier of passed) {
    const twinOf = (file: string): string => join(dirname(file), earlier + basename(file).slice(name.length));
    const found = namedOutputs(job, earlier, options).flatMap((output) => filesOf(output, earlier).filter(existsSync));
    const isSame = async (file: string): Promise<boolean> => {
      const at = made.map(twinOf).indexOf(file);
      if (at < 0) return false;
      if (made[at] !== clip) return hasHash(file, hashes[at]);
      // An encoder on several threads does not always write the same bytes, and the same bytes may have two recipes.
      return (await isMadeFrom(file, recipe)) || (!recipeBeside(file) && (await hasHash(file, hashes[at])));
    };
    let areSame = found.includes(twinOf(made[0]));
    for (const file of found) areSame &&= await isSame(file);
    if (!areSame) continue;
    for (const file of made) {
      if (file !== clip) moveFile(file, twinOf(file));
      else await moveClip(file, twinOf(file), recipeBeside(file)).then(() => removeClip(file));
    }
    return earlier;
  }
  return name;
}
