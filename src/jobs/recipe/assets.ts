import { basename } from 'node:path';
import { hashFile } from '../../machine/hash.ts';
import { includedFiles } from '../../scene/own-glsl.ts';
import type { Package } from '../../scene/packages/package.ts';
import { dicesetFileOf, readPackage } from '../../scene/packages/read-package.ts';
import type { Key } from '../../scene/read/key-schema.ts';

/** A file's name and its SHA-256. */
export type NamedHash = [name: string, hash: string];

export const isPackage = (key: Key): boolean => key.at(-1) === 'package';

/** The files that an asset refers to: a shader's includes, or a package's textures. `opened` saves a second read. */
export function companionsOf(path: string, key: Key, encoding?: string, opened?: Package): string[] {
  if (key.at(-1) === 'glsl') return includedFiles(path, encoding);
  if (!isPackage(key)) return [];
  const { dice, tables } = opened ?? readPackage(path, encoding);
  const textures = [
    ...dice.map(({ texture }) => texture),
    ...tables.flatMap(({ floor_texture, wall_texture }) => [floor_texture, wall_texture]),
  ];
  return [...new Set(textures.filter((texture) => texture !== undefined))];
}

/** A package is hashed by its diceset.toml alone, since its folder may hold anything else, even the clips. */
export const hashAsset = (path: string, key: Key): Promise<string> =>
  hashFile(isPackage(key) ? dicesetFileOf(path) : path);

export async function hashCompanions(
  path: string,
  key: Key,
  encoding?: string,
  opened?: Package,
): Promise<NamedHash[]> {
  const hashes: NamedHash[] = [];
  for (const file of companionsOf(path, key, encoding, opened)) hashes.push([basename(file), await hashFile(file)]);
  return hashes;
}
