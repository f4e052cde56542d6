import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { packageRoot } from '../machine/package-root.ts';
import { keyNamesIn, withKeyLight, withoutUniforms } from './key-light-names.ts';
import { decodeText } from './read/decode.ts';
import { lineAt } from './read/document.ts';
import { isFile, readBytes } from './read/files.ts';

const INCLUDE = /^[ \t]*#include[ \t]+"([^"\n]+)"[ \t]*$/gm;
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;
const CONTRACT = {
  map: 'vec2 map(vec3 p)',
  albedo: 'vec3 albedo(float m, vec3 p, vec3 n)',
  material: 'vec4 material(float m)',
  relief: 'float relief(float m, vec3 p)',
};

const readGlslText = (file: string, encoding?: string): string => decodeText(readBytes(file, 1), file, encoding);

/** The path beside a file of each name that it includes, whether or not a file is there. */
export const includePaths = (file: string, encoding?: string): string[] =>
  [...readGlslText(file, encoding).matchAll(INCLUDE)].map(([, included]) => resolve(dirname(file), included));

/** The user's other files that a file includes, at any depth. */
export function includedFiles(path: string, encoding?: string): string[] {
  const files = new Set([path]);
  for (const file of files) for (const included of includePaths(file, encoding).filter(isFile)) files.add(included);
  return [...files].slice(1);
}

const isBuiltIn = (included: string): boolean => isFile(join(packageRoot, 'glsl', included));

function missingInclude(included: string, place: string): InputError {
  const prop = `objects/props/${basename(included)}`;
  const remedy = isBuiltIn(prop) ? `For the built-in prop, write #include "${prop}".` : 'Put it beside this one.';
  return new InputError(`${place}: there is no GLSL file "${included}". ${remedy}`);
}

/**
 * Adds a user's file, and the files beside it that it includes, to `glsl`. Each is stored under its base name, which
 * a compile error then shows. Returns the name to compile: the file's, or that of a wrapper that defines the key light.
 */
export function readGlsl(path: string, key: string, glsl: Record<string, string>, encoding?: string): string {
  const names = new Map<string, string>();
  function add(file: string): string {
    const known = names.get(file);
    if (known) return known;
    const plain = basename(file).replace(/["\p{Cc}]/gu, '_');
    let name = plain;
    for (let copy = 2; Object.hasOwn(glsl, name); copy++) name = `${plain} (${copy})`;
    names.set(file, name);
    glsl[name] = '';
    glsl[name] = readGlslText(file, encoding).replace(INCLUDE, (line, included, offset, text) => {
      const own = resolve(dirname(file), included);
      if (isFile(own)) return `#include "${add(own)}"`;
      if (isBuiltIn(included)) return line;
      throw missingInclude(included, `${file}:${lineAt(text, offset)}`);
    });
    return name;
  }
  const entry = add(path);
  const code = [...names.values()].map((name) => glsl[name].replace(COMMENTS, '')).join('\n');
  const missing = Object.entries(CONTRACT).filter(([name]) => !new RegExp(`\\b${name}\\s*\\(`).test(code));
  if (missing.length > 0 && !/#include "objects\/props\/(?!common)/.test(code)) {
    throw new InputError(
      `${path} lacks ${missing.map(([, signature]) => signature).join(' and ')}. A prop defines all four functions.`,
      key,
    );
  }
  const keyNames = keyNamesIn(code);
  if (keyNames.length === 0) return entry;
  for (const name of names.values()) glsl[name] = withoutUniforms(glsl[name], keyNames);
  const wrapper = `${entry} (lit)`;
  glsl[wrapper] = withKeyLight(entry, keyNames);
  return wrapper;
}
