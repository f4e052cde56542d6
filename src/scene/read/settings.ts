import { isRecord, type Key, schemaAt, splitKey } from './key-schema.ts';
import { keyName, type Problem, problemAt, unknownKey } from './problems.ts';

/** One key set from outside the scene file, by a flag or a spreadsheet's cell. */
export interface Setting {
  key: Key;
  value: unknown;
  /** Where the setting came from, as errors name it: `--size`, `rows.csv:4`. */
  origin: string;
  /** The folder that paths in `value` are relative to. */
  folder: string;
}

/** A setting from a flag or a program, whose paths are relative to the working folder. */
export const settingOf = (origin: string, key: string, value: unknown): Setting => ({
  key: splitKey(key),
  value,
  origin,
  folder: process.cwd(),
});

type Container = Record<string | number, unknown>;

/** Reports the first step of a key that the schema does not know, if there is one. */
export function keyFault(key: Key): Problem | undefined {
  const wrong = key.findIndex((_, last) => !schemaAt(key.slice(0, last + 1)));
  return wrong < 0 ? undefined : unknownKey(key.slice(0, wrong + 1));
}

/** Sets a key that the schema knows, making the tables and lists on the way to it. */
export function assign(data: Container, key: Key, value: unknown): Problem | undefined {
  let container = data;
  for (const [depth, step] of key.entries()) {
    if (Array.isArray(container) && Number(step) > container.length) {
      const list = keyName(key.slice(0, depth));
      return problemAt(key, `leaves a gap: ${list} has ${container.length} so far, counted from 0.`);
    }
    const next = key[depth + 1];
    if (next === undefined) container[step] = value;
    else if (typeof next === 'number' && !Array.isArray(container[step])) container[step] = [];
    else if (typeof next === 'string' && !isRecord(container[step])) container[step] = {};
    container = container[step] as Container;
  }
  return undefined;
}
