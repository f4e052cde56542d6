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
function fileAt(uri: string, folder: string): string {
  const written = unescaped(uri);
  const path = absolutePath(`./${written}`, folder);
  const isOutside =
    /^([a-z][a-z\d+.-]*:|[/\\])/i.test(written) ||
    !isUnder(folder, path) ||
    (isFile(path) && !isUnder(realpathSync(folder), realpathSync(path)));
  const name = JSON.stringify(written);
  const remedy = 'or export the model as one GLB file.';
  if (isOutside)
    throw new ModelFault(`refers to ${name}, which is outside its folder. Keep its files in it, ${remedy}`);
  if (!isFile(path)) throw new MissingModelFile(`needs ${name}, which is missing. Put it at ${path}, ${remedy}`, path);
  return path;
}

export class MissingModelFile extends ModelFault {
  constructor(
    message: string,
    readonly path: string,
  ) {
    super(message);
  }
}

/** The buffers and pictures that a model refers to, as paths by their URIs. Only a glTF has any. */
export function filesOfModel(path: string): Map<string, string> {
  const isGltf = modelFormatOf(path) === 'gltf';
  requireSize([path]);
  const { buffers = [], images = [] } = isGltf ? splitGltf(readFileSync(path)).json : {};
  const uris = [buffers, images].flat().flatMap((entry) => (entry?.uri ? String(entry.uri) : []));
  const files = new Map(uris.filter((uri) => !uri.startsWith('data:')).map((uri) => [uri, fileAt(uri, dirname(path))]));
  requireSize([path, ...new Set(files.values())]);
  return files;
}
