import { readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { clamp } from '../../core/vector.ts';
import { coerce } from '../read/coerce.ts';
import { decodeText } from '../read/decode.ts';
import { nearestLine } from '../read/document.ts';
import { isRecord, type Key, type KeySchema, keyNames, keySchemaOf, rewrite, takesNumber } from '../read/key-schema.ts';
import { explain, MAX_PROBLEMS, type Problem, problemAt, show } from '../read/problems.ts';
import { nearest } from '../read/suggest.ts';
import { readToml } from '../read/toml.ts';
import { fileInside, textureInside } from './assets.ts';
import { FACE_COUNTS, type Package, packageSchema } from './package.ts';

const DICESET_FILE = 'diceset.toml';
const packageKeys = keySchemaOf(packageSchema);

interface Findings {
  errors: Problem[];
  warnings: Problem[];
}

/** A scene names a package by its folder, or by this file in it. */
export const dicesetFileOf = (path: string): string =>
  basename(path) === DICESET_FILE ? path : join(path, DICESET_FILE);

/** Reads a package's folder, or rejects it with every error and its line. `key` is the scene key that named it. */
export function readPackage(path: string, encoding?: string, key?: string): Package {
  const file = dicesetFileOf(path);
  const written = dirname(file);
  let folder: string;
  try {
    folder = realpathSync(written);
  } catch {
    throw new InputError(`The package ${written} does not exist. Give a folder that holds a ${DICESET_FILE}.`, key);
  }
  const found = fileInside(folder, DICESET_FILE, 1);
  if ('fault' in found) throw new InputError(`${file} ${found.fault}`, key);

  const document = readToml(decodeText(readFileSync(found.path), file, encoding), file);
  const findings: Findings = { errors: [], warnings: [] };
  const data = rewrite(document.data, [], (...part) => normalize(...part, folder, findings), packageKeys);
  checkEntries(data as Record<string, unknown>, findings);
  const parsed = packageSchema.safeParse(data);
  const errors = [...findings.errors, ...explain(parsed.error?.issues ?? [], data, packageKeys)];
  const located = (problems: Problem[]): string[] =>
    problems
      .slice(0, MAX_PROBLEMS)
      .map(({ key: at, message }) => ({ line: nearestLine(document, at) ?? 1, message }))
      .sort((a, b) => a.line - b.line)
      .map(({ line, message }) => `${file}:${line}: ${message}`);
  if (!parsed.success || errors.length > 0) throw new InputError(located(errors).join('\n'));
  return { ...parsed.data, warnings: located(findings.warnings) };
}

/** Converts a value to the schema's form. As the format asks, an unknown key or a number out of range only warns. */
function normalize(written: unknown, schema: KeySchema, key: Key, folder: string, findings: Findings): unknown {
  if (schema.properties && isRecord(written)) {
    const known = keyNames(schema);
    for (const name of Object.keys(written).filter((one) => !known.includes(one))) {
      const guess = nearest(name, known);
      const remedy = guess ? ` Did you mean "${guess}"?` : '';
      findings.warnings.push(problemAt([...key, name], `is an unknown key, and is ignored.${remedy}`));
    }
  }
  if (schema.path && typeof written === 'string') {
    const found = textureInside(folder, written);
    if ('path' in found) return found.path;
    findings.errors.push(problemAt(key, `${show(written)} ${found.fault}`));
  }
  const value = schema.color || schema.enum || takesNumber(schema) ? coerce(written, schema, key) : written;
  const { type, minimum, maximum } = schema;
  if (type !== 'number' || minimum === undefined || maximum === undefined || !Number.isFinite(value)) return value;
  const kept = clamp(value as number, minimum, maximum);
  if (kept !== value)
    findings.warnings.push(problemAt(key, `${value} is outside ${minimum} to ${maximum}, so ${kept} is used.`));
  return kept;
}

/** The checks that span several keys. They run on unchecked data, so that one pass finds every error. */
function checkEntries(data: Record<string, unknown>, { errors, warnings }: Findings): void {
  for (const kind of ['die', 'table']) {
    const ids = new Set<string>();
    for (const [index, entry] of (Array.isArray(data[kind]) ? data[kind] : []).entries()) {
      const { id, shape, faces, labels, read } = entry;
      const problem = (name: string, message: string): Problem => problemAt([kind, index, name], message);
      if (typeof id === 'string') {
        if (ids.has(id.toLowerCase())) errors.push(problem('id', `${show(id)} is used twice. Give each its own.`));
        ids.add(id.toLowerCase());
      }
      const count = Object.entries(FACE_COUNTS).find(([name]) => name === shape)?.[1];
      if (kind !== 'die' || !count) continue;
      for (const [name, list] of Object.entries({ faces, labels })) {
        if (Array.isArray(list) && list.length !== count)
          errors.push(problem(name, `has ${list.length} entries, but the shape "${shape}" takes ${count}.`));
      }
      const lands = shape === 'tetrahedron' ? 'vertex-up' : 'face-up';
      if (read && read !== lands)
        warnings.push(problem('read', `${show(read)} is ignored: a ${shape} lands ${lands}.`));
    }
  }
}
