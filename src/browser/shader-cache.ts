import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../machine/hash.ts';
import { abandonedIn, removeQuietly } from '../machine/leftovers.ts';
import { namesIn } from '../machine/names-in.ts';
import { shaderCacheBytes } from '../machine/variables.ts';
import { downloadFolder } from './find.ts';

/** Where Chrome keeps compiled programs, in its profile. */
const IN_PROFILE = join('Default', 'GPUCache');
/** The index of Chrome's block-file cache has a header of this size, which changes whenever it is opened. */
const HEADER_BYTES = 368;
/** Copies that are kept, of all browsers and back ends together. */
const MAX_COPIES = 3;
const COPY = /^\d+-\w+$/;
const UNFINISHED = /^\.(\d+)$/;

const indexHash = (folder: string): string => sha256(readFileSync(join(folder, 'index')).subarray(HEADER_BYTES));
const bytesIn = (folder: string): number =>
  namesIn(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

/** Not `cpSync`: on Windows, it aborts Node 22 and 24 if a path is not ASCII. The cache has no subfolders. */
function copyFiles(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) copyFileSync(join(from, name), join(to, name));
}

/**
 * Carries Chrome's compiled shaders from one throwaway profile to the next. A copy is written atomically and never changed,
 * so concurrent runs are safe. When anything fails, the shaders are compiled again.
 */
export class ShaderCache {
  private readonly root = join(downloadFolder(), 'shaders');
  private readonly maxBytes = shaderCacheBytes() / MAX_COPIES;
  private readonly folder: string;
  private readonly key: string;
  private restored?: string;

  /** `owner` identifies the browser and back end, since they cannot share programs. */
  constructor(profile: string, owner: unknown) {
    this.folder = join(profile, IN_PROFILE);
    this.key = sha256(JSON.stringify(owner)).slice(0, 12);
  }

  /** Call before Chrome starts. */
  restore(): void {
    const newest = this.copies().find((name) => name.endsWith(this.key));
    if (!newest || this.maxBytes === 0) return;
    try {
      copyFiles(join(this.root, newest), this.folder);
      this.restored = indexHash(this.folder);
    } catch {
      removeQuietly(this.folder);
    }
  }

  /** Call once a healthy Chrome has been ended. A cache that has outgrown its limit is dropped. */
  save(): void {
    const unfinished = join(this.root, `.${process.pid}`);
    try {
      if (this.maxBytes === 0 || indexHash(this.folder) === this.restored) return;
      const replaced = this.copies().filter((name) => name.endsWith(this.key));
      if (bytesIn(this.folder) <= this.maxBytes) {
        mkdirSync(this.root, { recursive: true, mode: 0o700 });
        copyFiles(this.folder, unfinished);
        renameSync(unfinished, join(this.root, `${Date.now()}-${this.key}`));
      }
      for (const name of replaced) this.remove(name, unfinished);
      for (const name of this.copies().slice(MAX_COPIES)) this.remove(name, unfinished);
      abandonedIn(this.root, UNFINISHED).forEach(removeQuietly);
    } catch {
      removeQuietly(unfinished);
    }
  }

  /** The newest comes first. */
  private copies(): string[] {
    return namesIn(this.root)
      .filter((name) => COPY.test(name))
      .sort()
      .reverse();
  }

  /** It is renamed first, so that a run that is copying it fails, rather than getting part of it. */
  private remove(name: string, unfinished: string): void {
    renameSync(join(this.root, name), unfinished);
    removeQuietly(unfinished);
  }
}
