import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { removeQuietly } from '../machine/leftovers.ts';
import { scratchFolder } from '../machine/scratch.ts';
import { downloadFolder } from './find.ts';

/** A socket's path has at most 103 bytes on macOS and 107 on Linux, and a full Chrome adds up to 46 to its TMPDIR. */
const MAX_TMPDIR_BYTES = 103 - 46;
/** More than the index that Mesa maps into memory. */
const MESA_INDEX_BYTES = 2 * 2 ** 20;

/**
 * The TMPDIR for a full Chrome, which makes temporary files outside its profile and leaves them if it is killed. It is
 * the profile, unless that path is too long.
 */
export function temporaryFolderFor(profile: string): { path: string; remove?(): void } {
  if (process.platform === 'win32' || Buffer.byteLength(profile) <= MAX_TMPDIR_BYTES) return { path: profile };
  try {
    return scratchFolder('/tmp');
  } catch {
    return { path: tmpdir() };
  }
}

/**
 * Mesa's own shader cache kills the GPU process when its disk is full, so it is then turned off. Only a real write
 * finds a quota too, and only of bytes that the disk cannot compress.
 */
export function mesaVariables(): Record<string, string> {
  if (process.platform !== 'linux') return {};
  const folder = process.env.MESA_SHADER_CACHE_DIR || dirname(downloadFolder());
  const probe = join(folder, `.dicereel-probe-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(probe, randomBytes(MESA_INDEX_BYTES));
    return {};
  } catch {
    return { MESA_SHADER_CACHE_DISABLE: 'true' };
  } finally {
    removeQuietly(probe);
  }
}
