import { readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { decodeText } from '../read/decode.ts';
import { nearestLine } from '../read/document.ts';
import { readToml } from '../read/toml.ts';
import { fileInside } from './assets.ts';
import { readDie, readFinish, readTable } from './entries.ts';
import type { Package } from './package.ts';
import { type Finding, Section } from './section.ts';

const DICESET_FILE = 'diceset.toml';
const MOST_FINDINGS = 100;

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
  const findings: Finding[] = [];
  const contents = readContents(new Section(document.data as Record<string, unknown>, [], findings), folder);
  const located = (fatal: boolean): string[] =>
    findings
      .filter((finding) => finding.fatal === fatal)
      .slice(0, MOST_FINDINGS)
      .map(({ key: at, message }) => ({ line: nearestLine(document, at) ?? 1, message }))
      .sort((a, b) => a.line - b.line)
      .map(({ line, message }) => `${file}:${line}: ${message}`);
  const errors = located(true);
  if (errors.length > 0) throw new InputError(errors.join('\n'));
  return { ...contents, warnings: located(false) };
}

function readContents(root: Section, folder: string): Omit<Package, 'warnings'> {
  root.require('format', 'set');
  root.read('format', (value) => value === 1, '1, the only version there is');
  const set = root.section('set');
  set?.require('id', 'name', 'version');
  const id = set?.slug('id') ?? '';
  for (const name of ['name', 'version', 'author', 'license', 'description', 'homepage']) set?.text(name);
  set?.finish();

  const shared = root.section('defaults');
  const defaults = shared ? readFinish(shared) : {};
  shared?.finish();

  const dice = unique(root.sections('die'), (section) => readDie(section, defaults, folder));
  const tables = unique(root.sections('table'), (section) => readTable(section, folder));
  root.finish();
  return { id, dice, tables };
}

function unique<T>(sections: Section[], read: (section: Section) => T | undefined): T[] {
  const ids = new Set<string>();
  return sections.flatMap((section) => {
    // The id is read apart from the entry, so that a duplicate is reported along with the entry's other errors.
    const id = section.read<unknown>('id', () => true, '');
    if (typeof id === 'string' && ids.has(id.toLowerCase())) {
      section.fail('id', `${JSON.stringify(id.slice(0, 64))} is used twice. Give each its own.`);
    }
    if (typeof id === 'string') ids.add(id.toLowerCase());
    return read(section) ?? [];
  });
}
