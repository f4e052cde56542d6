import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, relative, sep } from 'node:path';
import type { GLTF } from '@gltf-transform/core';
import { InputError } from '../core/errors.ts';
import { absolutePath, isFile } from './read/files.ts';

const MAX_MEGABYTES = 200;
const FORMATS = { '.stl': 'stl', '.obj': 'obj', '.gltf': 'gltf', '.glb': 'gltf' } as const;
/** A GLB has a header of 12 bytes, and then chunks, each with a header of 8 that starts with its length. */
const GLB_JSON_START = 20;

/** What is wrong with a model, in words that follow its name. `field` is the prop's key that is at fault. */
export class ModelFault extends InputError {
  constructor(
    message: string,
    readonly field = 'model',
  ) {
    super(message);
  }
}

export const damagedModel = (cause: string): ModelFault =>
  new ModelFault(`is damaged: ${cause}. Download or export it again.`);

export function modelFormatOf(path: string): 'stl' | 'obj' | 'gltf' {
  const format = FORMATS[extname(path).toLowerCase() as keyof typeof FORMATS];
  if (!format) throw new ModelFault('is not an STL, OBJ, glTF or GLB file. Export it as one of those.');
  return format;
}

function requireSize(files: string[]): void {
  const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;
  if (megabytes === 0) throw new ModelFault('is an empty file. Download or export it again.');
  if (megabytes <= MAX_MEGABYTES) return;
  const remedy = 'Decimate it or shrink its textures, and export it as GLB or binary STL.';
  throw new ModelFault(`takes ${Math.ceil(megabytes)} MB; the limit is ${MAX_MEGABYTES} MB. ${remedy}`);
}

/** The JSON of a glTF or a GLB, and a GLB's own buffer. */
export function splitGltf(bytes: Buffer): { json: GLTF.IGLTF; binary?: Buffer } {
  const isGlb = bytes.length >= GLB_JSON_START && bytes.toString('latin1', 0, 4) === 'glTF';
  if (isGlb && bytes.readUInt32LE(8) > bytes.length) throw damagedModel('it is cut short');
  const end = isGlb ? GLB_JSON_START + bytes.readUInt32LE(12) : bytes.length;
  let json: GLTF.IGLTF;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes.subarray(isGlb ? GLB_JSON_START : 0, end)));
  } catch {
    throw damagedModel('it holds no JSON');
  }
  if (!String(json?.asset?.version).startsWith('2.')) throw new ModelFault('is not glTF 2.0. Export it as that.');
  return { json, binary: isGlb ? bytes.subarray(end + 8) : undefined };
}

const isUnder = (folder: string, path: string): boolean =>
  relative(folder, path).split(sep)[0] !== '..' && !isAbsolute(relative(folder, path));

function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    // Some exporters leave a % in a name as it is.
    return uri;
  }
}

/** A model may come from a stranger, and what it reads is shown in the clip, so it reads only its own folder. */
function pathOf(uri: string, folder: string): string | undefined {
  const written = unescaped(uri);
  const path = absolutePath(`./${written}`, folder);
  if (/^([a-z][a-z\d+.-]*:|[/\\])/i.test(written) || written.split(/[/\\]/).includes('..')) return undefined;
  return isFile(path) && !isUnder(realpathSync(folder), realpathSync(path)) ? undefined : path;
}

/** The URIs of the buffers and pictures that a model refers to. Only a glTF has any. */
function urisOf(path: string): string[] {
  const isGltf = modelFormatOf(path) === 'gltf';
  requireSize([path]);
  const { buffers = [], images = [] } = isGltf ? splitGltf(readFileSync(path)).json : {};
  const uris = [buffers, images].flat().flatMap((entry) => (entry?.uri ? String(entry.uri) : []));
  return [...new Set(uris.filter((uri) => !uri.startsWith('data:')))];
}

/** The files in its folder that a model refers to, whether or not they are there. */
export const companionsOfModel = (path: string): string[] =>
  urisOf(path).flatMap((uri) => pathOf(uri, dirname(path)) ?? []);

/** The same by their URIs, once it is sure that the model can be read from them. */
export function filesOfModel(path: string): Map<string, string> {
  const remedy = 'or export the model as one GLB file.';
  const files = urisOf(path).map((uri): [string, string] => {
    const file = pathOf(uri, dirname(path));
    const name = JSON.stringify(unescaped(uri));
    if (!file) throw new ModelFault(`refers to ${name}, which is outside its folder. Keep its files in it, ${remedy}`);
    if (!isFile(file)) throw new ModelFault(`needs ${name}, which is missing. Put it at ${file}, ${remedy}`);
    return [uri, file];
  });
  requireSize([path, ...files.map(([, file]) => file)]);
  return new Map(files);
}
