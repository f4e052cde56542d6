import { statSync } from 'node:fs';
import { readFile, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { WorkError } from '../core/errors.ts';
import { writeFileAtomic } from './atomic-write.ts';
import { sha256 } from './hash.ts';
import { removeQuietly } from './leftovers.ts';
import { namesIn } from './names-in.ts';

/** A SHA-256 in hexadecimal. One names each file, and another, of the rest, starts it. */
const HASH_LENGTH = 64;

/** Values that are slow to make, kept between runs. A key is a SHA-256. */
export class DiskCache<Value> {
  constructor(
    private readonly folder: string,
    private readonly maxBytes: number,
  ) {}

  /** Undefined if it is missing or damaged. */
  async read(key: string): Promise<Value | undefined> {
    const path = join(this.folder, key);
    try {
      const bytes = await readFile(path);
      const content = bytes.subarray(HASH_LENGTH);
      if (bytes.toString('latin1', 0, HASH_LENGTH) !== sha256(content)) return undefined;
      await utimes(path, new Date(), new Date()).catch(() => {});
      return deserialize(content);
    } catch {
      return undefined;
    }
  }

  /** Then removes the least recently used beyond the budget. Where nothing can be written, nothing is kept. */
  async write(key: string, value: Value): Promise<void> {
    const { folder } = this;
    const content = serialize(value);
    let room = this.maxBytes;
    if (content.length < room) {
      await writeFileAtomic(join(folder, key), Buffer.concat([Buffer.from(sha256(content)), content])).catch(
        (error) => {
          if (!(error instanceof WorkError)) throw error;
        },
      );
    }
    const files = namesIn(folder).flatMap((name) => {
      const stats = name.length === HASH_LENGTH && statSync(join(folder, name), { throwIfNoEntry: false });
      return stats ? { name, size: stats.size, used: stats.mtimeMs } : [];
    });
    for (const { name, size } of files.sort((a, b) => b.used - a.used)) {
      room -= size;
      if (room < 0) removeQuietly(join(folder, name));
    }
  }
}
