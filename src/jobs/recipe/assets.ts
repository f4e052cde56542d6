import { basename } from 'node:path';
import { hashFile } from '../../machine/hash.ts';
import { companionsOfModel } from '../../scene/model-files.ts';
import { includedFiles } from '../../scene/own-glsl.ts';
import type { Package } from '../../scene/packages/package.ts';
import { dicesetFileOf, readPackage } from '../../scene/packages/read-package.ts';
import type { Key } from '../../scene/read/key-schema.ts';
import { SCAN_KEY, scanFilesOf } from '../../scene/scan-files.ts';

/** A file or a package that a scene names, and the key that names it. */
export interface RecipeFile {
  path: string;
  key: Key;
}

export interface AssetOptions {
  encoding?: string;
  /** The packages that are already read, by path. */
  packages?: Map<string, Package>;
}

/** A file's name and its SHA-256. */
export type NamedHash = [name: string, hash: string];

export const isPackage = (key: Key): boolean => key.at(-1) === 'package';

export const isScan = (key: Key): boolean => key.join('.') === SCAN_KEY;

/**
 * A package is identified by its diceset.toml, and a scan by its colour map, since their folders may hold anything
 * else, even the clips.
 */
export function mainFileOf({ path, key }: RecipeFile): string {
  if (isPackage(key)) return dicesetFileOf(path);
  try {
    return isScan(key) ? scanFilesOf(path).color : path;
  } catch {
    // The scene's checks say why it is no scan.
    return path;
  }
}

/** The files that an asset refers to: a shader's includes, a scan's other maps, a glTF's buffers and pictures, or a package's textures. */
export function companionsOf({ path, key }: RecipeFile, { encoding, packages }: AssetOptions): string[] {
  if (key.at(-1) === 'glsl') return includedFiles(path, encoding);
  if (key.at(-1) === 'model') return companionsOfModel(path);
  if (isScan(key)) {
    const { roughness, normal } = scanFilesOf(path);
    return [roughness, normal].filter((map) => map !== undefined);
  }
  if (!isPackage(key)) return [];
  const { dice, tables } = packages?.get(path) ?? readPackage(path, encoding);
  const textures = [
    ...dice.map(({ texture }) => texture),
    ...tables.flatMap(({ floor_texture, wall_texture }) => [floor_texture, wall_texture]),
  ];
  return [...new Set(textures.filter((texture) => texture !== undefined))];
}

export const hashCompanions = async (asset: RecipeFile, options: AssetOptions): Promise<NamedHash[]> =>
  Promise.all(companionsOf(asset, options).map(async (file) => [basename(file), await hashFile(file)]));
