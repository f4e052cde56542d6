import { dirname } from 'node:path';
import type { InputFile } from '../machine/overwrite.ts';
import type { Package } from '../scene/packages/package.ts';
import { dicesetFileOf } from '../scene/packages/read-package.ts';
import { decode } from '../scene/read/decode.ts';
import { absolutePath, filesOf } from '../scene/read/files.ts';
import type { Key } from '../scene/read/key-schema.ts';
import type { Setting } from '../scene/read/settings.ts';
import { readBytes } from '../scene/read/source.ts';
import { normalized, type SceneSource } from '../scene/read/validate.ts';
import type { Job } from './job.ts';
import { companionsOf, isPackage } from './recipe/assets.ts';

const QUOTED = /(?=(["'`])(.*?)\1)/g;

/** An asset and the files that it refers to. Its faults are left for the checks of its scene to report. */
function filesOfAsset(path: string, key: Key, encoding?: string, opened?: Package): string[] {
  const own = isPackage(key) ? dicesetFileOf(path) : path;
  try {
    return [own, ...companionsOf(path, key, encoding, opened)];
  } catch {
    return [own];
  }
}

function assetFiles(
  scene: unknown,
  owner: string,
  under: Key,
  encoding?: string,
  opened?: Map<string, Package>,
): InputFile[] {
  return filesOf(scene, under).flatMap(({ path, key }) =>
    filesOfAsset(path, key, encoding, opened?.get(path)).map((file) => ({
      path: file,
      role: `read for ${key.join('.')} of ${owner}`,
    })),
  );
}

/** Every file that a job reads: its scene's file or the clip that it replays, and all that the scene names. */
export function inputsOf({ file, name, scene }: Job, opened?: Map<string, Package>): InputFile[] {
  return [
    ...(file ? [{ path: file, role: "the scene's source" }] : []),
    ...assetFiles(scene, file ?? name, [], scene.encoding, opened),
  ];
}

function textsIn(value: unknown, seen = new Set<unknown>()): string[] {
  if (typeof value === 'string') return [value];
  // A module's tables may refer to each other.
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  return Object.values(value).flatMap((part) => textsIn(part, seen));
}

const asPaths = (texts: string[], folder: string, owner: string): InputFile[] =>
  texts.map((text) => ({ path: absolutePath(text, folder), role: `named in ${owner}` }));

/** What a scene that is not valid may mean to read. Its keys may be misspelt, so every text in it counts as a path. */
export function likelyInputsOf(
  source: SceneSource,
  settings: Setting[],
  owner: string,
  encoding?: string,
): InputFile[] {
  return [{ key: [], value: source.data, folder: source.folder }, ...settings].flatMap(({ key, value, folder }) => {
    const written = normalized(value, key, folder);
    return [...asPaths(textsIn(written), folder, owner), ...assetFiles(written, owner, key, encoding)];
  });
}

/** The same for a file that cannot even be parsed: all that stands between quotes. */
export function quotedInputsOf(file: string, encoding?: string): InputFile[] {
  try {
    const quoted = [...decode(readBytes(file, 1), encoding).matchAll(QUOTED)].map((match) => match[2]);
    return asPaths(quoted, dirname(file), file);
  } catch {
    return [];
  }
}
