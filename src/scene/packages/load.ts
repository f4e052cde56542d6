import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { remembered } from '../../core/memo.ts';
import { STYLE_FOLDER } from '../read/style-file.ts';
import { suggest } from '../read/suggest.ts';
import type { Scene } from '../schema/scene.ts';
import { tableKindOf } from '../schema/table.ts';
import { type PackageDiceSet, packageDice } from './dice-set.ts';
import type { Package, TableLook } from './package.ts';
import { readPackage } from './read-package.ts';

/** What a scene takes from packages. */
export interface Packages {
  diceSet?: PackageDiceSet;
  /** The tray's look; undefined if the scene has no tray. */
  table?: TableLook;
  /** Each package that the scene names, by the path that the scene gives. */
  byPath: Map<string, Package>;
  warnings: string[];
}

let bundled: TableLook[] | undefined;

export function bundledTables(): TableLook[] {
  bundled ??= readPackage(join(STYLE_FOLDER, 'tables')).tables;
  return bundled;
}

export function loadPackages(scene: Scene): Packages {
  const byPath = new Map<string, Package>();
  function open(folder: string | undefined, key: string, needed: 'dice' | 'tables'): Package | undefined {
    if (folder === undefined) return undefined;
    const found = remembered(byPath, folder, () => readPackage(folder, scene.encoding, key));
    if (found[needed].length > 0) return found;
    const entry = needed === 'dice' ? '[[die]]' : '[[table]]';
    throw new InputError(`${key} has no ${needed}: ${folder}. Add a ${entry} to it, or name another package.`, key);
  }
  const dice = open(scene.dice.package, 'dice.package', 'dice');
  const tables = open(scene.table?.package, 'table.package', 'tables');
  const warnings = [...new Set([...(dice?.warnings ?? []), ...(tables?.warnings ?? [])])];
  const packages = { diceSet: dice && packageDice(dice), byPath, warnings };
  if (!scene.table || tableKindOf(scene) !== 'tray') return packages;

  const looks = [...(tables?.tables ?? []), ...(dice?.tables ?? []), ...bundledTables()];
  const wanted = scene.table.look ?? tables?.tables[0].id ?? 'felt-green';
  const table = looks.find(({ id }) => id.toLowerCase() === wanted.toLowerCase());
  if (table) return { ...packages, table };
  const ids = [...new Set(looks.map(({ id }) => id)), 'none'];
  throw new InputError(
    `table.look ${JSON.stringify(wanted)} is unknown. ${suggest(wanted, ids)} (dicereel list tables)`,
    'table.look',
  );
}
