import { InputError, InputErrors } from '../../core/errors.ts';
import { resolveRandomChoices } from '../any.ts';
import { sizeOfAspect } from '../aspect.ts';
import { type Scene, sceneSchema } from '../schema/scene.ts';
import { coerce, withLineBreaks } from './coerce.ts';
import { type Document, nearestLine, valueAt } from './document.ts';
import { absolutePath, fileFault, filesOf, mapFiles } from './files.ts';
import { isRecord, type Key, rewrite, sceneKeys, splitKey } from './key-schema.ts';
import { explain, MAX_PROBLEMS, type Problem, problemAt } from './problems.ts';
import { assign, keyFault, type Setting } from './settings.ts';

/** A scene as it was written, before flags and defaults are applied. */
export interface SceneSource extends Document {
  /** The file as errors name it; a bare roll has none. */
  file?: string;
  folder: string;
  /** The seed to use if the scene sets none. */
  seed: string;
}

export interface ValidScene {
  scene: Scene;
  /** Whether a film is wanted for each of `film.aspects`. Its `film.size` is then the first's. */
  isEveryAspect: boolean;
  /** Adds the file and line, or the flag, to an error that a later stage found in this scene. */
  locate(error: unknown): unknown;
}

/** Converts a value to the schema's form, and makes its paths absolute. */
export const normalized = (value: unknown, key: Key, folder: string): unknown =>
  mapFiles(rewrite(value, key, coerce), (path) => absolutePath(path, folder), key);

/** The flag, or the file and line, that set a key. */
function originOf(source: SceneSource, settings: Setting[], key: Key): string | undefined {
  const setting = settings.findLast((one) => one.key.every((step, at) => step === (key[at] ?? step)));
  if (setting && key.length > 0) return setting.origin;
  const line = nearestLine(source, key);
  return line ? `${source.file}:${line}` : source.file;
}

/** Keys that exclude each other, so that a flag's choice of one replaces the file's choice of the other. */
const RIVALS: Record<string, string> = {
  result: 'total',
  total: 'result',
  choices: 'choices_file',
  choices_file: 'choices',
};

function applySettings(data: Record<string, unknown>, settings: Setting[]): Problem[] {
  for (const { key } of settings) {
    const table = valueAt(data, key[0] === 'round' ? key.slice(0, 2) : []);
    const rival = RIVALS[key[key[0] === 'round' ? 2 : 0]];
    if (typeof rival === 'string' && isRecord(table)) delete table[rival];
    if (key.join('.') === 'film.aspects' && isRecord(data.film)) delete data.film.size;
  }
  const read = ({ key, value, folder }: Setting): unknown =>
    rewrite(normalized(value, key, folder), key, withLineBreaks);
  return settings.flatMap((setting) => keyFault(setting.key) ?? assign(data, setting.key, read(setting)) ?? []);
}

/** Checks a scene and reports every problem at once. Flags override the source, which overrides `defaults`. */
export function validate(source: SceneSource, flags: Setting[] = [], defaults: Setting[] = []): ValidScene {
  const settings = [...flags];
  const data = normalized(source.data, [], source.folder);
  const problems: Problem[] = [];
  let hasSize = false;
  if (isRecord(data)) {
    // An editor's pointer to the JSON Schema.
    delete data.$schema;
    problems.push(...applySettings(data, settings));
    hasSize = valueAt(data, ['film', 'size']) !== undefined;
    const unset = defaults.filter(({ key }) => valueAt(data, key) === undefined);
    problems.push(...applySettings(data, unset));
    settings.unshift(...unset);
    data.seed ??= source.seed;
  }
  for (const { path, key } of filesOf(data)) {
    const fault = fileFault(path, key);
    if (fault) problems.push(problemAt(key, fault));
  }
  const parsed = sceneSchema.safeParse(data);
  if (!parsed.success) problems.push(...explain(parsed.error.issues, data, sceneKeys));

  const located = (key: Key, message: string): string =>
    [originOf(source, settings, key), message].filter(Boolean).join(': ');
  function refusal(lines: string[]): InputError {
    const line = (text: string): number => Number(/^:(\d+):/.exec(text.slice(source.file?.length))?.[1] ?? 0);
    return new InputError([...new Set(lines.slice(0, MAX_PROBLEMS))].sort((a, b) => line(a) - line(b)).join('\n'));
  }
  if (!parsed.success || problems.length > 0) throw refusal(problems.map(({ key, message }) => located(key, message)));
  const placed = ({ key, message }: InputError): string => (key ? located(splitKey(key), message) : message);
  const { film } = parsed.data;
  const firstAspect = hasSize ? undefined : film.aspects?.[0];
  if (firstAspect) film.size = sizeOfAspect(firstAspect);
  return {
    scene: resolveRandomChoices(parsed.data),
    isEveryAspect: firstAspect !== undefined,
    locate(error) {
      if (error instanceof InputErrors) return refusal(error.errors.map(placed));
      return error instanceof InputError && error.key ? new InputError(placed(error)) : error;
    },
  };
}
