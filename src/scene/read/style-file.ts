import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod';
import { packageRoot } from '../../machine/package-root.ts';
import { parseToml } from './parse-toml.ts';

export const STYLE_FOLDER = join(packageRoot, 'styles', 'tabletop3d');

export const readStyleFile = <Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> =>
  schema.parse(parseToml(readFileSync(join(STYLE_FOLDER, file), 'utf8')).data);

/** An object with one property for each file of the style. Parsing is slow, so a file is read when it is first used. */
export function lazyStyleFiles<T extends object>(
  files: { [Name in keyof T]: readonly [string, z.ZodType<T[Name]>] },
): T {
  const loaded = {} as T;
  for (const name of Object.keys(files) as (keyof T)[]) {
    const [file, schema]: readonly [string, z.ZodType] = files[name];
    let contents: unknown;
    Object.defineProperty(loaded, name, { enumerable: true, get: () => (contents ??= readStyleFile(file, schema)) });
  }
  return loaded;
}
