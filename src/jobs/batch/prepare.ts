import { existsSync } from 'node:fs';
import { coverSceneOf } from '../../compile/cover.ts';
import { InputError } from '../../core/errors.ts';
import { EXPORTERS } from '../../media/exporters/index.ts';
import { located } from '../job.ts';
import { type LoadedManifest, manifestOf } from '../manifest.ts';
import { drawingsOf, type Output } from '../outputs.ts';
import { recipeAt } from '../recipe/find-recipe.ts';
import { hasRecipeName, recipeBeside } from '../recipe/recipe-file.ts';
import { type FilmReport, pathsOf, reportOf } from '../report.ts';
import { keysOf, type StoreKeys } from '../store/keys.ts';
import type { Store } from '../store/store.ts';
import type { CheckedScene, FileOptions } from './check.ts';
import type { Compiler } from './compiler.ts';
import { type BatchTracker, finished } from './results.ts';
import { sceneKeysOf } from './scene-key.ts';

/** One file that is still to be made. */
export interface PendingFile extends Output, StoreKeys {
  input: string;
  /** The scene's film, or that of its cover. */
  loaded: LoadedManifest;
  sceneKey?: string;
  /** How many drawings it needs. */
  drawings: number;
  /** False lets a clip through without its frame check. */
  check: boolean;
  report: FilmReport;
}

const lacksRecipe = ({ path, format }: Output, sha256: string): boolean =>
  EXPORTERS[format].isChecked === true && recipeBeside(path)?.clip.sha256 !== sha256;

/** Finds which of a batch's files are still to be made, and records the others as skipped. */
export class Preparer {
  /** This batch's manifest ids and drawings keys. Two scenes may share one, so `--force` clears each only once. */
  private readonly seen = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly options: FileOptions,
    private readonly tracker: BatchTracker,
  ) {}

  /** Skips a scene without throwing it, if all its files are there and nothing that decides them has changed. */
  async skipIfUnchanged(scene: CheckedScene): Promise<boolean> {
    const { input, files } = scene;
    const keys =
      !this.options.force && files.every(({ path }) => existsSync(path)) && (await sceneKeysOf(scene, this.options));
    if (!keys) return false;
    const results = [];
    for (const [at, output] of files.entries()) {
      const receipt = await this.store.getReceipt(output.path, keys[at]);
      if (!receipt?.report) return false;
      const isRecipeApart = receipt.report.outputs.some(hasRecipeName);
      if (isRecipeApart && lacksRecipe(output, receipt.sha256)) return false;
      const outputs = pathsOf(files, isRecipeApart);
      results.push(
        finished(
          { input, report: { ...receipt.report, outputs, aspect: scene.job.aspect } },
          'skipped',
          receipt.renderer,
        ),
      );
    }
    for (const result of results) this.tracker.record(result);
    return true;
  }

  /** Refuses to replace a clip that no scene file can make again, unless a batch made it. */
  async protectRandomClip({ files: [{ path, format }] }: CheckedScene): Promise<void> {
    if (!EXPORTERS[format].isChecked || (await this.store.getReceipt(path))) return;
    if (!(await recipeAt(path))?.randomSeed) return;
    throw new InputError(`${path} is another run's clip, with a random seed. Move it, or choose another --out-dir.`);
  }

  /** Throws a scene, and gives those of its files whose film is not the one that they were made from. */
  async prepare(scene: CheckedScene, compiler: Compiler): Promise<PendingFile[]> {
    const { input, job, files } = scene;
    const sceneKeys = await sceneKeysOf(scene, this.options);
    const { film, warnings } = await located(job, () => compiler.compile(job.scene));
    for (const warning of [...job.warnings, ...warnings]) this.tracker.warn(input, warning);
    const own = await manifestOf({ ...job, film }, this.options.recipe !== false);
    const loadCover = async (): Promise<LoadedManifest> => {
      const cover = await located(job, () => compiler.compile(coverSceneOf(job.scene)));
      return manifestOf({ ...job, film: cover.film }, false);
    };
    const shared = { input, check: this.options.check !== false, report: reportOf(own.manifest, files, job.aspect) };
    const pending: PendingFile[] = [];
    for (const [at, output] of files.entries()) {
      const loaded = output.still === 'cover' ? await loadCover() : own;
      const keys = await keysOf(loaded.manifest, output);
      const file = {
        ...shared,
        ...output,
        ...keys,
        loaded,
        sceneKey: sceneKeys?.[at],
        drawings: drawingsOf(output, loaded.film).length,
      };
      if (await this.isNeeded(file)) pending.push(file);
    }
    return pending;
  }

  private async isNeeded(file: PendingFile): Promise<boolean> {
    const { store, seen } = this;
    const { path, manifestId, drawingsKey } = file;
    if (this.options.force) {
      if (!seen.has(drawingsKey)) store.forgetDrawings(drawingsKey);
      if (!seen.has(manifestId)) store.forgetClip(manifestId);
      seen.add(manifestId).add(drawingsKey);
      return true;
    }
    const receipt = await store.getReceipt(path, manifestId);
    if (!receipt || (file.loaded.manifest.isRecipeApart && lacksRecipe(file, receipt.sha256))) return true;
    // With the current scene key in it, the next run need not throw the scene.
    await store.putReceipt(path, file, receipt.renderer);
    this.tracker.record(finished(file, 'skipped', receipt.renderer));
    return false;
  }
}
