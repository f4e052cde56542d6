import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { currentSignal } from './abort.ts';

export const sha256 = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { signal: currentSignal() })) hash.update(chunk);
  return hash.digest('hex');
}

export const hasHash = async (path: string, hash: string): Promise<boolean> =>
  (await hashFile(path).catch(() => undefined)) === hash;
