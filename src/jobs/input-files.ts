import { dirname } from 'node:path';
import type { InputFile } from '../machine/overwrite.ts';
import { decode } from '../scene/read/decode.ts';
import { absolutePath, filesOf, readBytes } from '../scene/read/files.ts';
import type { Key } from '../scene/read/key-schema.ts';
import type { Setting } from '../scene/read/settings.ts';
import { normalized, type SceneSource } from '../scene/read/validate.ts';
import type { Job } from './job.ts';
import { type AssetOptions, companionsOf, mainFileOf, type RecipeFile } from './recipe/assets.ts';

const QUOTED = /(?=(["'`])(.*?)\1)/g;

/** An asset and the files that it refers to. Its errors are left for the scene's checks to report. */
function filesOfAsset(asset: RecipeFile, options: AssetOptions): string[] {
  try {
    return [mainFileOf(asset), ...companionsOf(asset, options)];
  } catch {
    return [mainFileOf(asset)];
  }
}

const assetFiles = (scene: unknown, under: Key, owner: string, options: AssetOptions): InputFile[] =>
  filesOf(scene, under).flatMap((asset) =>
    filesOfAsset(asset, options).map((path) => ({ path, role: `read for ${asset.key.join('.')} of ${owner}` })),
  );

/** Every file that a job reads: its scene's file or the clip that it replays, and every file that the scene names. */
export function inputsOf({ file, name, scene, imports = [] }: Job, packages?: AssetOptions['packages']): InputFile[] {
  return [
    ...(file ? [{ path: file, role: "the scene's source" }] : []),
    ...imports.map((path) => ({ path, role: `read by ${file}` })),
    ...assetFiles(scene, [], file ?? name, { encoding: scene.encoding, packages }),
  ];
}

function stringsIn(value: unknown, seen = new Set<unknown>()): string[] {
  if (typeof value === 'string') return [value];
  // A module's tables may refer to each other.
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  return Object.values(value).flatMap((part) => stringsIn(part, seen));
}

const asPaths = (texts: string[], folder: string, owner: string): InputFile[] =>
  texts.map((text) => ({ path: absolutePath(text, folder), role: `named in ${owner}` }));

/** The files that an invalid scene may refer to. Its keys may be misspelt, so every string in it counts as a path. */
export function likelyInputsOf(
  source: SceneSource,
  settings: Setting[],
  owner: string,
  encoding?: string,
): InputFile[] {
  const named = [{ key: [], value: source.data, folder: source.folder }, ...settings].flatMap(
    ({ key, value, folder }) => {
      const written = normalized(value, key, folder);
      return [...asPaths(stringsIn(written), folder, owner), ...assetFiles(written, key, owner, { encoding })];
    },
  );
  return [...named, ...asPaths(source.imports ?? [], source.folder, owner)];
}

/** The same for a file that cannot even be parsed: everything between quotes. */
export function quotedInputsOf(file: string, encoding?: string): InputFile[] {
  try {
    const quoted = [...decode(readBytes(file, 1), encoding).matchAll(QUOTED)].map((match) => match[2]);
    return asPaths(quoted, dirname(file), file);
  } catch {
    return [];
  }
}
