import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../core/errors.ts';
import { writeFileAtomic } from '../machine/atomic-write.ts';
import { packageRoot } from '../machine/package-root.ts';
import { isSceneFile } from './read/source.ts';
import { STYLE_FOLDER } from './read/style-file.ts';
import { suggest } from './read/suggest.ts';

const FOLDER = join(STYLE_FOLDER, 'templates');

interface Template {
  name: string;
  /** The first comment in the template's file. */
  about: string;
  file: string;
}

export function listTemplates(): Template[] {
  return readdirSync(FOLDER)
    .filter(isSceneFile)
    .map((file) => {
      const about = /^(?:#|\/\/) (.*)/m.exec(readFileSync(join(FOLDER, file), 'utf8'))?.[1] ?? '';
      return { name: parse(file).name, about, file };
    });
}

function findTemplate(name: string): Template {
  const templates = listTemplates();
  const found = templates.find((template) => template.name === name.toLowerCase());
  if (found) return found;
  const names = templates.map((template) => template.name);
  throw new InputError(`There is no template "${name}". ${suggest(name, names)}`);
}

/** Writes a scene and its companion files, and returns their paths. If any would be overwritten, writes none. */
export async function newScene(name: string, templateName: string): Promise<string[]> {
  const template = findTemplate(templateName);
  const extension = extname(template.file);
  if (isSceneFile(name) && extname(name) !== extension) {
    throw new InputError(
      `The template "${template.name}" is a ${extension} file. End the name in that, or in nothing.`,
    );
  }
  if (/(^|[/\\])\.*$/.test(name)) throw new InputError(`"${name}" is not a name for a scene. Try: dicereel new crit`);
  const path = isSceneFile(name) ? name : name + extension;
  const extras = join(FOLDER, template.name);
  const companions = (existsSync(extras) ? readdirSync(extras) : [])
    .map((file) => ({ from: join(extras, file), to: join(dirname(path), file) }))
    .filter(({ from, to }) => !existsSync(to) || !readFileSync(to).equals(readFileSync(from)));
  const paths = [path, ...companions.map(({ to }) => to)];
  const taken = paths.find((each) => existsSync(each));
  if (taken) throw new InputError(`${taken} exists already, and is left as it is. Choose another name or folder.`);

  // Editors with a TOML language server read this line, and then complete the keys.
  const schema =
    extension === '.toml' ? `#:schema ${pathToFileURL(join(packageRoot, 'docs', 'scene.schema.json'))}\n` : '';
  await writeFileAtomic(path, schema + readFileSync(join(FOLDER, template.file), 'utf8'));
  for (const { from, to } of companions) await writeFileAtomic(to, readFileSync(from));
  return paths;
}
