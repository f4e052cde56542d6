import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { constants, gunzip, gzip } from 'node:zlib';
import { writeFileAtomic } from '../../machine/atomic-write.ts';

const CHUNK_BYTES = 1024 * 1024;
const MAX_BYTES = 1024 ** 3;

/** gzip's checksum and length reveal a damaged file. It runs off the event loop, so a worker can renew its locks. */
export async function writeGzipFile(path: string, content: Uint8Array | string, compress: boolean): Promise<void> {
  const options = compress ? { strategy: constants.Z_RLE } : { level: constants.Z_NO_COMPRESSION };
  await writeFileAtomic(path, await promisify(gzip)(content, { ...options, chunkSize: CHUNK_BYTES }));
}

export const unzip = (zipped: Uint8Array): Promise<Buffer> =>
  promisify(gunzip)(zipped, { chunkSize: CHUNK_BYTES, maxOutputLength: MAX_BYTES });

/** Undefined if the file is missing, cut short or altered. */
export function readGzipFile(path: string): Promise<Buffer | undefined> {
  return readFile(path)
    .then(unzip)
    .catch(() => undefined);
}
