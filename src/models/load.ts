import { readFile } from 'node:fs/promises';
import type { BakedModel, ModelRequest } from '../core/baked-model.ts';
import { InputError } from '../core/errors.ts';
import type { Pause } from '../core/pause.ts';
import { scale, subtract, type Vec3 } from '../core/vector.ts';
import { hashFile, sha256 } from '../machine/hash.ts';
import { createPause } from '../machine/pause.ts';
import { filesOfModel, ModelFault, modelFormatOf } from '../scene/model-files.ts';
import { bake } from './bake/bake.ts';
import { readCached, writeCached } from './cache.ts';
import { boundsOfMesh, checkMesh, emptyModel, type Mesh, standUp } from './mesh.ts';

/** Raise it whenever a file would be baked differently. */
const BAKE_VERSION = 6;
/** The centimetres in each format's unit. */
const UNITS = { stl: 0.1, obj: 0.1, gltf: 100 };
/** In centimetres. A file whose longest side is beyond these was saved in other units. */
const SMALLEST = 0.5;
const LARGEST = 120;
/** In centimetres: the longest side that `height` may give. */
const LARGEST_BY_HEIGHT = 1000;

function inWords(centimetres: number): string {
  const [factor, unit] = centimetres >= 100 ? [0.01, 'm'] : centimetres >= 1 ? [1, 'cm'] : [10, 'mm'];
  return `${Number((centimetres * factor).toPrecision(2))} ${unit}`;
}

/** The centimetres in a unit of the file, whose model has these sides. */
function unitOf({ model, height, scale: factor }: ModelRequest, sides: Vec3): number {
  const format = modelFormatOf(model);
  const unit = factor * (height === undefined ? UNITS[format] : height / sides[1]);
  const longest = unit * Math.max(...sides);
  if (height === undefined && (longest < SMALLEST || longest > LARGEST)) {
    const readAs = format === 'gltf' ? 'metres' : 'millimetres';
    const remedy = 'Give its height in centimetres, such as height = 3.5.';
    throw new ModelFault(`would be ${inWords(longest)} long, since its numbers are read as ${readAs}. ${remedy}`);
  }
  if (longest <= LARGEST_BY_HEIGHT) return unit;
  throw new ModelFault(
    'would be over 10 m wide at this height. Lower it, or set `up` if it lies on its side.',
    'height',
  );
}

async function readMesh(path: string, files: Map<string, string>, pause: Pause): Promise<Mesh> {
  const bytes = await readFile(path);
  const format = modelFormatOf(path);
  if (format === 'gltf') return (await import('./read/gltf.ts')).readGltf(bytes, files, pause);
  if (format === 'stl') return (await import('./read/stl.ts')).readStl(bytes);
  return (await import('./read/obj.ts')).readObj(bytes);
}

/** The last few models, since each is asked for twice: its shape before the throw, and its textures after it. */
const recent = new Map<string, BakedModel>();
const MAX_RECENT = 4;

async function bakedModel(request: ModelRequest): Promise<BakedModel> {
  const { model: path, up = modelFormatOf(path) === 'stl' ? 'z' : 'y' } = request;
  const files = filesOfModel(path);
  const hashes: string[] = [];
  for (const file of [path, ...files.values()]) hashes.push(await hashFile(file));
  const key = sha256(JSON.stringify([BAKE_VERSION, modelFormatOf(path), up, hashes]));
  let baked = recent.get(key) ?? (await readCached(key));
  if (!baked) {
    const pause = createPause();
    const mesh = await readMesh(path, files, pause);
    checkMesh(mesh);
    standUp(mesh, up);
    const bounds = boundsOfMesh(mesh);
    if (Math.max(...subtract(bounds.max, bounds.min)) === 0) throw emptyModel();
    // A wrong size is refused before the slow part.
    unitOf(request, subtract(bounds.max, bounds.min));
    baked = await bake(mesh, bounds, pause);
    await writeCached(key, baked);
  }
  recent.set(key, baked);
  if (recent.size > MAX_RECENT) recent.delete([...recent.keys()][0]);
  return baked;
}

/** Reads a prop's model from the cache, or bakes it. Its voxel is given in centimetres. `key` is the prop's scene key. */
export async function loadModel(request: ModelRequest, key: string): Promise<BakedModel> {
  try {
    const baked = await bakedModel(request);
    const { voxel, bounds } = baked.shape;
    const warnings = baked.warnings.map((warning) => `The model ${request.model} ${warning}`);
    const unit = unitOf(request, scale(subtract(bounds.max, bounds.min), voxel));
    return { ...baked, warnings, shape: { ...baked.shape, voxel: voxel * unit } };
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new InputError(`The model ${request.model} cannot be read: ${message}`, `${key}.model`);
    if (!(error instanceof ModelFault)) throw error;
    throw new InputError(`The model ${request.model} ${error.message}`, `${key}.${error.field}`);
  }
}
