import { readFile } from 'node:fs/promises';
import { Accessor, type Document, GLB_BUFFER, type GLTF, Logger, NodeIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTTextureWebP,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { damagedModel, ModelFault, splitGltf } from '../../scene/model-files.ts';

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTTextureWebP,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRMeshQuantization,
  KHRTextureTransform,
];
/** These only refine the look, so a file that requires one is still drawn without it. */
const DISPENSABLE = /^KHR_(materials|lights)_/;
const COMPRESSIONS: Record<string, string> = { draco: 'Draco', meshopt: 'meshopt', basisu: 'KTX2', avif: 'AVIF' };

function refuseExtension(name: string): never {
  const compression = Object.keys(COMPRESSIONS).find((word) => name.includes(word));
  throw new ModelFault(
    compression
      ? `is compressed with ${COMPRESSIONS[compression]}, which is not read. ` +
          'Export it without compression, and with PNG or JPEG textures.'
      : `needs the extension ${JSON.stringify(name)}, which is not read. Export it as plain glTF 2.0.`,
  );
}

/** The library reads past the end of a buffer that is too short, into other memory, and reports nothing. */
function requireWholeBuffers(json: GLTF.IGLTF, files: Record<string, Uint8Array>): void {
  const { buffers = [], bufferViews = [], accessors = [] } = json;
  for (const { buffer, byteOffset = 0, byteLength } of bufferViews) {
    const { uri = GLB_BUFFER } = buffers[buffer];
    const isInside = uri.startsWith('data:');
    const length = isInside ? Buffer.byteLength(uri.slice(uri.indexOf(',') + 1), 'base64') : files[uri]?.length;
    if (byteOffset + byteLength <= length) continue;
    throw damagedModel(`${uri === GLB_BUFFER || isInside ? 'it' : JSON.stringify(uri)} is cut short`);
  }
  for (const { bufferView, byteOffset = 0, count, type, componentType } of accessors) {
    if (bufferView === undefined) continue;
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    const { byteLength, byteStride = size } = bufferViews[bufferView];
    if (byteOffset + (count - 1) * byteStride + size > byteLength)
      throw damagedModel('it lists more data than it holds');
  }
}

/** Parses a glTF or a GLB. `files` are the only ones that are read, by their URIs. */
export async function readGltfDocument(bytes: Buffer, files: Map<string, string>): Promise<Document> {
  const { json, binary } = splitGltf(bytes);
  const known = EXTENSIONS.map(({ EXTENSION_NAME }): string => EXTENSION_NAME);
  json.extensionsRequired = json.extensionsRequired?.filter((name) => !DISPENSABLE.test(name));
  json.extensionsRequired?.filter((name) => !known.includes(name)).forEach(refuseExtension);
  const resources: Record<string, Uint8Array<ArrayBuffer>> = binary ? { [GLB_BUFFER]: new Uint8Array(binary) } : {};
  for (const [uri, path] of files) resources[uri] = new Uint8Array(await readFile(path));
  requireWholeBuffers(json, resources);
  const io = new NodeIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(EXTENSIONS);
  return io.readJSON({ json, resources });
}
