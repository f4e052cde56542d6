import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { readPictureHeader } from '../../machine/picture-header.ts';

const MIB = 1024 * 1024;
const MAX_SIDE = 2048;

type Found = { path: string } | { fault: string };

/** Finds a plain file that lies inside the package even when links are followed. `folder` is a real path. */
export function fileInside(folder: string, written: string, mebibytes: number): Found {
  const outside = { fault: 'leads out of the package. Move the file into its folder.' };
  if (/^([\\/]|[a-z]:)/i.test(written) || written.split(/[\\/]/).includes('..')) return outside;
  let path: string;
  try {
    path = realpathSync(join(folder, written.replaceAll('\\', '/')));
  } catch {
    return { fault: 'is not in the package. Check its name.' };
  }
  const within = relative(folder, path);
  if (within.split(sep)[0] === '..' || isAbsolute(within)) return outside;
  const entry = statSync(path);
  if (!entry.isFile()) return { fault: 'is not a file.' };
  return entry.size > mebibytes * MIB ? { fault: `is over the limit of ${mebibytes} MiB.` } : { path };
}

export function textureInside(folder: string, written: string): Found {
  const found = fileInside(folder, written, 4);
  if ('fault' in found) return found;
  const header = readPictureHeader(readFileSync(found.path));
  if (!header) return { fault: 'is not a PNG or WebP picture. Convert it to one.' };
  if (Math.max(header.width, header.height) <= MAX_SIDE) return found;
  return { fault: `is ${header.width}x${header.height}; the limit is ${MAX_SIDE} pixels a side.` };
}
