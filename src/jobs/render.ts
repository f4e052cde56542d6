import { join } from 'node:path';
import { isSoftware } from '../browser/backends.ts';
import type { BrowserRenderer } from '../browser/browser-renderer.ts';
import { compileFilm } from '../compile/compile.ts';
import { coverSceneOf } from '../compile/cover.ts';
import { outlineOf } from '../compile/outline.ts';
import { planScene } from '../compile/plan.ts';
import { InputError } from '../core/errors.ts';
import type { RenderReport } from '../core/report.ts';
import { unlessAborted } from '../machine/abort.ts';
import { ensureWritable } from '../machine/atomic-write.ts';
import { protectInputs } from '../machine/overwrite.ts';
import { createPause } from '../machine/pause.ts';
import { EXPORTERS } from '../media/exporters/index.ts';
import { programsFor } from '../renderer/programs.ts';
import { loadPackages, type Packages } from '../scene/packages/load.ts';
import { jobsByAspect, joinedReport, outOf, sharingThrow } from './aspects.ts';
import { type Claim, claimName, mergeWithEarlier } from './default-names.ts';
import type { ExportOptions } from './export.ts';
import { inputsOf } from './input-files.ts';
import { type CompiledJob, type Job, located, type Observer, type PlannedJob } from './job.ts';
import { type DrawOptions, makeFile, storeDrawings } from './make-file.ts';
import { type LoadedManifest, type Manifest, manifestOf } from './manifest.ts';
import type { DrawingRange, OutputOptions } from './options.ts';
import { checkStillTimes, drawingsIn, drawingsOf, type Output, outputsFor, pathsAtRisk } from './outputs.ts';
import { planJob } from './plan-job.ts';
import { reportOf } from './report.ts';
import { keysOf } from './store/keys.ts';
import { Store } from './store/store.ts';

export async function compileJob(job: PlannedJob, observer: Pick<Observer, 'warn'>): Promise<CompiledJob> {
  const { film, warnings } = await unlessAborted(compileFilm(job.plan, createPause()));
  for (const warning of [...job.warnings, ...warnings]) observer.warn(warning);
  return { ...job, film };
}

const rangeOf = ({ at, drawings }: OutputOptions): DrawingRange | undefined => (at ? undefined : drawings);

/** A range of drawings writes no file. */
function rangeOutputs({ store, cover }: OutputOptions): Output[] {
  if (!store) throw new InputError('--drawings leaves its drawings in a store. Add --store DIR.');
  if (cover) throw new InputError('--drawings writes no file for --cover to lie beside. Leave one out.');
  return [];
}

function checkRange([first, last]: DrawingRange, { scene, plan }: PlannedJob): void {
  const count = Math.ceil(plan.frames / scene.film.hold);
  if (first >= 0 && first <= last && first < count) return;
  throw new InputError(`--drawings ${first}-${last} is outside the film, whose drawings are 0-${count - 1}.`);
}

function refuseLosses(job: Job, outputs: Output[], options: OutputOptions, packages: Packages): void {
  const atRisk = outputs.flatMap((output) => pathsAtRisk(output, job, options));
  protectInputs(inputsOf(job, packages.byPath), atRisk);
}

/** Decides the results, and refuses whatever is wrong with the job or with where its outputs go. */
async function planOutputs(job: Job, options: OutputOptions): Promise<PlannedJob> {
  const outputs = outputsOf(job, options);
  const packages = loadPackages(job.scene);
  const fixed = outputs.filter(({ hasDefaultName }) => job.replacesOutputs || !hasDefaultName);
  refuseLosses(job, fixed, options, packages);
  const planned = await planJob(job, outputs[0]?.format ?? 'png', options.maxMb, packages);
  checkStillTimes(outputs, job, planned.plan.frames);
  const range = rangeOf(options);
  if (range) checkRange(range, planned);
  return planned;
}

/** Starts Chrome, and has it compile the likely programs while Node goes on to choose the throw. */
async function startBrowser(browser: BrowserRenderer, { plan, settings }: PlannedJob): Promise<void> {
  await browser.warmUp();
  void browser.precompile(programsFor(outlineOf(plan), settings));
}

/** Counts one of several equal parts as progress through them all. */
const partOf =
  (progress: DrawOptions['progress'], part: number, parts: number): Observer['progress'] =>
  (done, total) => {
    if (done > 0 || part === 0) progress?.(part * total + done, parts * total);
  };

/** Gives the name of the renderer. */
async function makeFiles(
  loaded: LoadedManifest,
  files: Output[],
  { progress, ...options }: DrawOptions & ExportOptions,
): Promise<string> {
  let renderer = 'none';
  for (const [at, output] of files.entries()) {
    const drawnBy = await makeFile(loaded, output, { ...options, progress: partOf(progress, at, files.length) });
    if (drawnBy !== 'none') renderer = drawnBy;
  }
  return renderer;
}

/** Gives the name of the renderer. A cover's one drawing is not stored. */
async function makeCover(job: Job, cover: Output, browser: BrowserRenderer): Promise<string> {
  const { film } = await unlessAborted(compileFilm(await planScene(coverSceneOf(job.scene)), createPause()));
  return makeFile(await manifestOf({ ...job, film }, false), cover, { browser });
}

async function makeOutputs(
  planned: PlannedJob,
  outputs: Output[],
  options: OutputOptions,
  browser: BrowserRenderer,
  observer: Observer,
): Promise<{ manifest: Manifest } & Pick<RenderReport, 'renderer' | 'hardware'>> {
  const range = rangeOf(options);
  const store = options.store === undefined ? undefined : new Store(options.store);
  const hasPictures = range !== undefined || outputs.some(({ format }) => EXPORTERS[format].holds.pictures);
  const clip = outputs.find(({ still }) => still === undefined);
  const work = { size: planned.scene.film.size, settings: planned.settings, encodes: clip !== undefined };
  // A store may hold every drawing, which is known only after the throw.
  if (hasPictures) browser.requireMemory(work, store && !options.force);
  if (hasPictures && browser.hasMemoryFor(work)) await startBrowser(browser, planned);

  const loaded = await manifestOf(await compileJob(planned, observer), options.recipe !== false);
  const { film } = loaded;
  const stored = store && hasPictures ? { store, key: (await keysOf(loaded.manifest)).drawingsKey } : undefined;
  const cover = outputs.find(({ still }) => still === 'cover');
  const files = outputs.filter((output) => output !== cover);
  const wanted = range ? drawingsIn(range, film) : files.flatMap((output) => drawingsOf(output, film));
  if (options.force) for (const cache of stored?.store.caches(stored.key) ?? []) cache.forget(wanted);
  const draw = { browser, stored, progress: observer.progress };
  const coverRenderer = cover && (await makeCover(planned, cover, browser));
  const filmRenderer = range
    ? await storeDrawings(loaded, wanted, draw)
    : await makeFiles(loaded, files, { ...draw, name: planned.name, check: options.check, warn: observer.warn });
  const renderer = filmRenderer === 'none' && coverRenderer ? coverRenderer : filmRenderer;
  if (clip && EXPORTERS[clip.format].holds.pictures) await stored?.store.finish(stored.key);
  return { manifest: loaded.manifest, renderer, hardware: hasPictures && !isSoftware(renderer) };
}

const outputsOf = (job: Job, options: OutputOptions): Output[] =>
  rangeOf(options) ? rangeOutputs(options) : outputsFor(job, options);

async function renderPlanned(
  job: PlannedJob,
  options: OutputOptions,
  browser: BrowserRenderer,
  observer: Observer,
): Promise<RenderReport> {
  const claim: Claim = rangeOf(options) ? { name: job.name, passed: [] } : await claimName(job, options);
  try {
    const named = { ...job, name: claim.name };
    const outputs = outputsOf(named, options);
    refuseLosses(named, outputs, options, job.plan.packages);
    for (const { path, format } of outputs) ensureWritable(format === 'sequence' ? join(path, 'frame') : path);
    const { manifest, ...drawnBy } = await makeOutputs(named, outputs, options, browser, observer);
    const name = await mergeWithEarlier(job, claim, options, manifest.recipe);
    return { ...reportOf(manifest, outputsOf({ ...job, name }, options), job.aspect), ...drawnBy };
  } finally {
    claim.release?.();
  }
}

/** Makes a job's clip, stills or range of drawings, in each aspect. Chrome starts only once all are known to be good. */
export function renderJob(
  job: Job,
  options: OutputOptions,
  browser: BrowserRenderer,
  { warn, progress }: Observer,
): Promise<RenderReport> {
  const optionsOf = (one: Job): OutputOptions => ({ ...options, out: outOf(one, options.out) });
  const warned = new Set<string>();
  const warnOnce = (message: string): void => {
    if (!warned.has(message)) warn(message);
    warned.add(message);
  };
  return located(job, async () => {
    const planned: PlannedJob[] = [];
    for (const one of jobsByAspect(job)) planned.push(await planOutputs(one, optionsOf(one)));
    const reports: RenderReport[] = [];
    for (const [at, one] of sharingThrow(planned).entries()) {
      const observer = { warn: warnOnce, progress: partOf(progress, at, planned.length) };
      reports.push(await renderPlanned(one, optionsOf(one), browser, observer));
    }
    return joinedReport(reports);
  });
}
