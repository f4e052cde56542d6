import { readFileSync } from 'node:fs';
import { copyFile, readFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { WorkError } from '../../core/errors.ts';
import { ensureWritable, writeAtomic, writeFileAtomic } from '../../machine/atomic-write.ts';
import { hasHash, hashFile, sha256 } from '../../machine/hash.ts';
import { removeQuietly } from '../../machine/leftovers.ts';
import { storeBytes } from '../../machine/variables.ts';
import type { Delivery } from '../deliver.ts';
import { type LoadedManifest, loadManifest, type Media } from '../manifest.ts';
import type { OutputKind } from '../outputs.ts';
import type { StoredRecipe } from '../recipe/recipe.ts';
import type { FilmReport } from '../report.ts';
import { DrawingCache } from './drawing-cache.ts';
import { readGzipFile, unzip, writeGzipFile } from './gzip-file.ts';
import { keysOf, type StoreKeys } from './keys.ts';
import { markFinished, prune } from './prune.ts';

/** Records that a clip is complete, and what it was made from. */
interface Receipt {
  manifestId: string;
  /** A hash of the scene and its files. With it and the report, a batch can skip the clip without a throw. */
  sceneKey?: string;
  report?: FilmReport;
  renderer: string;
  sha256: string;
  /** What a worker's frame check found wrong. */
  faults: string[];
  /** From a worker, the recipe that goes beside the clip. */
  recipe?: StoredRecipe;
}

/** What a worker needs to make one file. */
export type StoredManifest = LoadedManifest & StoreKeys & { kind: OutputKind };

/** A folder of work in progress, content-addressed. Many processes and machines may share one. */
export class Store {
  /** `budget` is how many bytes of drawings are kept after their clips are finished. */
  constructor(
    readonly folder: string,
    private readonly budget = storeBytes(),
  ) {
    ensureWritable(join(folder, 'probe'));
  }

  cache(drawingsKey: string, renderer: string): DrawingCache {
    return new DrawingCache(this.drawingsFolder(drawingsKey), drawingsKey, renderer);
  }

  caches(drawingsKey: string): DrawingCache[] {
    return DrawingCache.allIn(this.drawingsFolder(drawingsKey), drawingsKey);
  }

  /** Whether one renderer has made all these drawings already. */
  hasDrawings(drawingsKey: string, drawings: number[]): boolean {
    return this.caches(drawingsKey).some((cache) => drawings.every((drawing) => cache.has(drawing)));
  }

  forgetDrawings(drawingsKey: string): void {
    removeQuietly(this.drawingsFolder(drawingsKey));
  }

  /** Marks a film's drawings as finished once its clip is written, so that they may be pruned, and prunes the store. */
  async finish(drawingsKey: string): Promise<void> {
    // If the disk is too full for the marker, free the space now. The finished clip must not fail for it.
    await markFinished(this.drawingsFolder(drawingsKey)).catch(() => this.forgetDrawings(drawingsKey));
    prune(this.folder, this.budget);
  }

  async putManifest(id: string, { manifest, paths }: LoadedManifest, { format, still }: OutputKind): Promise<void> {
    for (const [role, hash] of Object.entries(manifest.media)) {
      if (!hash || (await hasHash(this.mediaPath(hash), hash))) continue;
      await writeAtomic(this.mediaPath(hash), (part) => copyFile(paths[role as keyof Media] as string, part));
    }
    const { assets, ...film } = manifest.film;
    for (const [hash, data] of Object.entries(assets)) await writeFileAtomic(join(this.assetsFolder(id), hash), data);
    const json = JSON.stringify({ manifest: { ...manifest, film }, kind: { format, still } });
    await writeGzipFile(this.manifestPath(id), json, true);
  }

  async getManifest(id: string): Promise<StoredManifest> {
    const json = await readGzipFile(this.manifestPath(id));
    const missing = (what: string): WorkError =>
      new WorkError(`The store ${this.folder} lacks ${what}, or it is damaged. Is it the batch's store?`);
    const { manifest, kind }: Partial<StoredManifest> = JSON.parse(json?.toString() ?? '{}');
    const keys = manifest && (await keysOf(manifest, kind));
    if (!manifest || !kind || keys?.manifestId !== id) throw missing(`the film ${id.slice(0, 12)}`);
    manifest.film.assets = {};
    for (const [name, { hash }] of Object.entries(manifest.film.textures)) {
      const data = await readFile(join(this.assetsFolder(id), hash)).catch(() => Buffer.alloc(0));
      if ((await unzip(data).then(sha256, () => '')) !== hash) throw missing(`the film's texture "${name}"`);
      manifest.film.assets[hash] = data;
    }
    const paths: Media = {};
    for (const [role, hash] of Object.entries(manifest.media) as [keyof Media, string][]) {
      if (!(await hasHash(this.mediaPath(hash), hash))) throw missing(`the film's ${role}`);
      paths[role] = this.mediaPath(hash);
    }
    return { ...loadManifest(manifest, paths), ...keys, kind };
  }

  /** Where a worker leaves a manifest's clip, of whatever format. */
  clipPath(manifestId: string): string {
    return join(this.folder, 'clips', manifestId);
  }

  /** The receipt of the clip that a worker has left for a manifest. */
  workersReceipt(manifestId: string): Promise<Receipt | undefined> {
    return this.getReceipt(this.clipPath(manifestId), manifestId);
  }

  /** Removes a manifest, with its assets and the worker's copy of its clip. */
  forgetManifest(manifestId: string): void {
    removeQuietly(this.manifestPath(manifestId));
    removeQuietly(this.assetsFolder(manifestId));
    this.forgetClip(manifestId);
  }

  forgetClip(manifestId: string): void {
    removeQuietly(this.receiptPath(this.clipPath(manifestId)));
    removeQuietly(this.clipPath(manifestId));
  }

  async putReceipt(
    clip: string,
    { manifestId, sceneKey, report }: Pick<Receipt, 'manifestId' | 'sceneKey' | 'report'>,
    renderer: string,
    { faults = [], recipe }: Delivery = {},
  ): Promise<void> {
    const receipt: Receipt = { manifestId, sceneKey, report, renderer, sha256: await hashFile(clip), faults, recipe };
    await writeFileAtomic(this.receiptPath(clip), JSON.stringify(receipt));
  }

  /** The receipt of a clip that was made from this manifest id or scene key, if one is given, and has not changed since. */
  async getReceipt(clip: string, key?: string): Promise<Receipt | undefined> {
    try {
      const receipt: Receipt = JSON.parse(readFileSync(this.receiptPath(clip), 'utf8'));
      const matches = key === undefined || receipt.manifestId === key || receipt.sceneKey === key;
      return matches && (await hasHash(clip, receipt.sha256)) ? receipt : undefined;
    } catch {
      return undefined;
    }
  }

  /** Named by the clip's path relative to the store, which is the same wherever the store is mounted. */
  private receiptPath(clip: string): string {
    const path = relative(resolve(this.folder), resolve(clip)).replaceAll(sep, '/');
    return join(this.folder, 'receipts', `${sha256(path)}.json`);
  }

  private drawingsFolder(drawingsKey: string): string {
    return join(this.folder, 'drawings', drawingsKey);
  }

  private manifestPath(id: string): string {
    return join(this.folder, 'manifests', `${id}.json.gz`);
  }

  /** Each manifest has its own, so that no pruning can take an asset from a film that is still queued. */
  private assetsFolder(id: string): string {
    return join(this.folder, 'manifests', id);
  }

  private mediaPath(hash: string): string {
    return join(this.folder, 'media', hash.replace(/\W/g, ''));
  }
}
