import { statSync } from 'node:fs';
import { readFile, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { downloadFolder } from '../browser/find.ts';
import type { BakedModel } from '../core/baked-model.ts';
import { WorkError } from '../core/errors.ts';
import { writeFileAtomic } from '../machine/atomic-write.ts';
import { sha256 } from '../machine/hash.ts';
import { removeQuietly } from '../machine/leftovers.ts';
import { namesIn } from '../machine/names-in.ts';
import { modelCacheBytes } from '../machine/variables.ts';

/** A SHA-256 in hexadecimal. One names each file, and another, of the rest, starts it. */
const HASH_LENGTH = 64;

const folder = (): string => join(downloadFolder(), 'models');

/** Undefined if it is missing or damaged. */
export async function readCached(key: string): Promise<BakedModel | undefined> {
  const path = join(folder(), key);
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

/** Then removes the least recently used beyond the budget. Where nothing can be written, a model is baked each time. */
export async function writeCached(key: string, model: BakedModel): Promise<void> {
  const content = serialize(model);
  let room = modelCacheBytes();
  if (content.length < room) {
    await writeFileAtomic(join(folder(), key), Buffer.concat([Buffer.from(sha256(content)), content])).catch(
      (error) => {
        if (!(error instanceof WorkError)) throw error;
      },
    );
  }
  const files = namesIn(folder()).flatMap((name) => {
    const stats = name.length === HASH_LENGTH && statSync(join(folder(), name), { throwIfNoEntry: false });
    return stats ? { name, size: stats.size, used: stats.mtimeMs } : [];
  });
  for (const { name, size } of files.sort((a, b) => b.used - a.used)) {
    room -= size;
    if (room < 0) removeQuietly(join(folder(), name));
  }
}
