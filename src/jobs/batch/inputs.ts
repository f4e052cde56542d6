import { statSync } from 'node:fs';
import { isAbsolute, join, parse, resolve } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { InputError } from '../../core/errors.ts';
import type { InputFile } from '../../machine/overwrite.ts';
import { readRows } from '../../scene/read/rows.ts';
import type { Setting } from '../../scene/read/settings.ts';
import { isSceneFile, sourceFromData, sourceFromFile } from '../../scene/read/source.ts';
import { likelyInputsOf, quotedInputsOf } from '../input-files.ts';
import type { Job } from '../job.ts';
import type { ReadOptions } from '../options.ts';
import { jobFrom, readJob } from '../read-job.ts';
import { isRecipeFile, isReplayed, replayName } from '../recipe/recipe-file.ts';

/** One scene of a batch, not yet read. */
export interface Entry {
  /** The scene's file, or its row of a CSV file. */
  input: string;
  /** The output's path, without the extension. */
  stem: string;
  /** The files that it is read from. */
  sources: InputFile[];
  read(): Promise<Job>;
  /** For when `read` fails: the files that the scene may refer to. */
  likelyInputs(): InputFile[];
}

interface Sources {
  paths: string[];
  data?: string;
  outDir: string;
  settings: Setting[];
  view: ReadOptions;
}

const NOT_SCENES = ['**/node_modules', '**/{diceset.toml,package.json,package-lock.json,tsconfig.json}'];
const byName = new Intl.Collator('en', { numeric: true }).compare;

function expand(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  // The shell may have expanded a glob.
  if (stats && !stats.isDirectory()) return isRecipeFile(path) ? [] : [path];
  const pattern = process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
  if (!stats && !isDynamicPattern(pattern)) throw new InputError(`${path} does not exist. Check the path.`);
  const found = stats
    ? globSync('**', { cwd: path, ignore: NOT_SCENES }).map((name) => join(path, name))
    : globSync(pattern, { ignore: NOT_SCENES, absolute: isAbsolute(path) });
  // A folder's scripts may be anything, so they run only when a path or a glob asks for them.
  const isWanted = (file: string): boolean =>
    stats ? /\.(toml|json)$/i.test(file) : isSceneFile(file) || isReplayed(pattern);
  const scenes = found.filter((file) => isWanted(file) && !isRecipeFile(file));
  if (scenes.length === 0) throw new InputError(`${path} has no scenes. A scene file's name ends in .toml or .json.`);
  return scenes.sort(byName);
}

/** Makes a row's name safe for a file: nothing that leads out of the folder, or that any system forbids. */
function fileName(written: string): string {
  const plain = [...written.replace(/\.(mp4|mov|webm|gif)$/i, '').replace(/[\p{Cc}<>:"/\\|?*]+/gu, '-')]
    .slice(0, 80)
    .join('');
  return plain.replace(/^[.\s-]+|[.\s]+$/g, '').replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');
}

const sceneFile = (path: string): InputFile => ({ path, role: 'a scene of the batch' });

async function rowEntries(data: string, files: string[], { outDir, settings, view }: Sources): Promise<Entry[]> {
  if (files.length > 1) throw new InputError(`--data takes one template scene, and ${files.length} were given.`);
  const template =
    files.length > 0 ? await sourceFromFile(files[0], view.encoding) : sourceFromData({}, parse(data).name);
  const sources = [{ path: data, role: "the batch's data" }, ...files.map(sceneFile)];
  return readRows(data, view.encoding).map((row) => {
    const name = fileName(row.name ?? '') || `${template.name}-${row.number}`;
    const source = { ...template, file: template.file ?? row.origin, name, seed: row.name ?? String(row.number) };
    const read = async (): Promise<Job> => {
      if (row.fault) throw new InputError(row.fault);
      return jobFrom(source, [...row.settings, ...settings], view);
    };
    const likelyInputs = (): InputFile[] =>
      likelyInputsOf(source, [...row.settings, ...settings], row.origin, view.encoding);
    return { input: row.origin, stem: join(outDir, name), sources, read, likelyInputs };
  });
}

function fileEntry(input: string, { outDir, settings, view }: Sources): Entry {
  let source = sourceFromData({}, input);
  return {
    input,
    stem: join(outDir, isReplayed(input) ? replayName(input) : parse(input).name),
    sources: [sceneFile(input)],
    async read() {
      if (isReplayed(input)) return readJob(input, settings, view);
      source = await sourceFromFile(input, view.encoding);
      return jobFrom(source, settings, view);
    },
    likelyInputs: () => [
      ...likelyInputsOf(source, settings, input, view.encoding),
      ...(source.file ? [] : quotedInputsOf(input, view.encoding)),
    ],
  };
}

/** Throws if two scenes would write one file. Letter case is ignored, as it is on most desktops' disks. */
export function refuseCollisions(entries: Pick<Entry, 'input' | 'stem'>[]): void {
  const writers = new Map<string, string>();
  const collisions = entries.flatMap(({ input, stem }) => {
    const file = stem.normalize().toLowerCase();
    const first = writers.get(file);
    writers.set(file, first ?? input);
    return first ? `${first} and ${input} would both write the clip ${stem}. Give one another name.` : [];
  });
  if (collisions.length > 0) throw new InputError(collisions.join('\n'));
}

export async function listEntries(sources: Sources): Promise<Entry[]> {
  const { paths, data } = sources;
  if (paths.length === 0 && !data)
    throw new InputError('batch needs scene files, folders or globs, or --data rows.csv.');
  const files = [...new Map(paths.flatMap(expand).map((file) => [resolve(file), file])).values()];
  if (files.length === 0 && paths.length > 0)
    throw new InputError(`${paths[0]} is a clip's recipe, not a scene. Name the clip, or a scene file.`);
  const entries = data ? await rowEntries(data, files, sources) : files.map((file) => fileEntry(file, sources));
  refuseCollisions(entries);
  return entries;
}
