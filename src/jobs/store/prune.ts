import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileAtomic } from '../../machine/atomic-write.ts';
import { removeQuietly } from '../../machine/leftovers.ts';
import { namesIn } from '../../machine/names-in.ts';

const ABANDONED_MS = 14 * 24 * 3600 * 1000;
/** The file that marks a film's drawings as finished. It holds their size in bytes. */
const FINISHED = 'finished';
/** Only names that the store itself makes are ever removed, whatever else the folder holds. */
const OWN_NAME = /^[0-9a-f]{64}(\.json\.gz)?$|^\.dicereel-.*\.part$/;

const stats = (path: string) => statSync(path, { throwIfNoEntry: false });
const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));
const ownPathsIn = (folder: string): string[] =>
  namesIn(folder).flatMap((name) => (OWN_NAME.test(name) ? join(folder, name) : []));

/** When a drawings key's folder, or any renderer's folder in it, last changed. */
const lastChange = (path: string): number =>
  Math.max(...[path, ...pathsIn(path)].map((each) => stats(each)?.mtimeMs ?? 0));

export async function markFinished(drawingsFolder: string): Promise<void> {
  const bytes = pathsIn(drawingsFolder)
    .flatMap(pathsIn)
    .reduce((sum, file) => sum + (stats(file)?.size ?? 0), 0);
  await writeFileAtomic(join(drawingsFolder, FINISHED), String(bytes));
}

function finishedBytes(drawingsFolder: string): number | undefined {
  try {
    return Number(readFileSync(join(drawingsFolder, FINISHED), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Removes the oldest finished drawings beyond the budget, and anything unchanged for 14 days. */
export function prune(folder: string, budget: number): void {
  const isAbandoned = (changed: number): boolean => Date.now() - changed > ABANDONED_MS;
  const sets = ownPathsIn(join(folder, 'drawings')).map((path) => ({
    path,
    changed: lastChange(path),
    bytes: finishedBytes(path),
  }));
  let kept = 0;
  for (const { path, changed, bytes } of sets.sort((a, b) => b.changed - a.changed)) {
    kept += bytes ?? 0;
    if (isAbandoned(changed) || (bytes !== undefined && kept >= budget)) removeQuietly(path);
  }
  // Music and footage are shared between manifests, so they are removed only when no manifest is left.
  const hasManifests = namesIn(join(folder, 'manifests')).length > 0;
  for (const path of hasManifests ? [] : ownPathsIn(join(folder, 'media'))) {
    if (budget === 0 || isAbandoned(stats(path)?.mtimeMs ?? 0)) removeQuietly(path);
  }
  for (const path of ['manifests', 'clips'].flatMap((part) => ownPathsIn(join(folder, part)))) {
    if (isAbandoned(stats(path)?.mtimeMs ?? 0)) removeQuietly(path);
  }
}
