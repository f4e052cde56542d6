import { randomBytes } from 'node:crypto';
import { dirname, parse, resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { decodeText } from './decode.ts';
import type { Document } from './document.ts';
import { isFile, readBytes } from './files.ts';
import type { Setting } from './settings.ts';
import { readToml } from './toml.ts';
import type { SceneSource } from './validate.ts';

export interface NamedSource extends SceneSource {
  /** The base name of the scene's output files. */
  name: string;
}

export const isScript = (file: string): boolean => /\.[cm]?[jt]s$/i.test(file);

async function readDocument(text: string, file: string): Promise<Document> {
  if (isScript(file)) return (await import('./script.ts')).readScript(text, file);
  return /\.json$/i.test(file) ? (await import('./json.ts')).readJson(text, file) : readToml(text, file);
}

export const isSceneFile = (file: string): boolean => /\.(toml|json)$/i.test(file) || isScript(file);

export async function sourceFromFile(file: string, encoding?: string): Promise<NamedSource> {
  if (!isSceneFile(file) && isFile(file)) {
    throw new InputError(`${file} is not a scene file. Its name must end in .toml, .json, .js or .ts.`);
  }
  const { name } = parse(file);
  const document = await readDocument(decodeText(readBytes(file, 1), file, encoding), file);
  return { ...document, file, folder: dirname(resolve(file)), name, seed: name.normalize() };
}

/** A name that every system allows for a file, and that cannot lead out of its folder. */
function safeName(written: string): string {
  const name = [...written.replace(/[^\p{L}\p{M}\p{N}+@,_.=-]+/gu, '-')].slice(0, 60).join('');
  return name.replace(/^[.-]+|[.-]+$/g, '');
}

export const randomSeed = (): string => randomBytes(4).toString('hex');

/** For a scene that is already data; its paths are relative to the working folder, and its default seed is random. */
export const sourceFromData = (data: unknown, name: string): NamedSource => ({
  data,
  lineOf: () => undefined,
  folder: process.cwd(),
  name,
  seed: randomSeed(),
});

export const nameOfRoll = (roll: string): string => safeName(roll.replace(/\s+/g, '')) || 'roll';

/** For a scene that flags alone describe. It is named after its title. */
export function sourceFromFlags(flags: Setting[]): NamedSource {
  const title = flags.findLast(({ key }) => key[0] === 'title')?.value ?? '';
  return sourceFromData({}, safeName(String(title).replaceAll('\\n', ' ').toLowerCase()) || 'roll');
}

const ENDS_LIKE_A_PATH = /^[^#]*\.[a-z][a-z\d]{1,4}$|[/\\]$/i;
/** A roll can end so too: in a sheet variable such as `@abilities.dex.mod`, or in words after its dice. */
const ENDS_IN_A_VARIABLE = /(^|[\s+*/(,<>=-])[@$][a-z_][\w.]*$/i;
const STARTS_WITH_DICE = /^\s*([/!][a-z]+\s+)?\d*[dwкд][\d%]+\S*\s/i;

/** Reads a command's INPUT. What ends like a file's name is a file, so that a wrong path is not read as a roll. */
export async function readSource(input: string, encoding?: string): Promise<NamedSource> {
  const isRoll = (ENDS_IN_A_VARIABLE.test(input) || STARTS_WITH_DICE.test(input)) && !isFile(input);
  const isPath = isSceneFile(input) || (ENDS_LIKE_A_PATH.test(input) && !isRoll);
  return isPath ? sourceFromFile(input, encoding) : sourceFromData({ roll: input }, nameOfRoll(input));
}
