import { isSoftware } from '../chrome/backends.ts';
import type { Studio } from '../chrome/studio.ts';
import { InputError } from '../core/errors.ts';
import type { RenderReport } from '../core/report.ts';
import { makeRoomFor, writeWholeFile } from '../machine/whole-file.ts';
import { requireEncoders } from '../media/ffmpeg.ts';
import { readMusic } from '../media/soundtrack.ts';
import { checkScene } from './check-scene.ts';
import { writeClip } from './clip.ts';
import { drain, drawingsIn, everyDrawing, type Range, withProgress } from './drawings.ts';
import { type Job, located, type Observer, type Take } from './job.ts';
import {
  checkClipSize,
  checkMoment,
  checkTracedSize,
  clipPath,
  drawingAt,
  type Moment,
  stillPaths,
} from './outputs.ts';
import { prepareFilm } from './prepare.ts';
import { musicOf, reelOf, shootId } from './reel.ts';
import { resume, type Supply } from './store/resume.ts';
import { Store } from './store/store.ts';

const LONGEST_CLIP = 600;

export interface Order {
  out?: string;
  /** Stills instead of a clip. */
  at?: Moment[];
  /** Only these drawings, into the store. */
  drawings?: Range;
  /** A folder that keeps finished drawings. */
  store?: string;
  /** Draw again what the store has. */
  force?: boolean;
  /** False leaves the recipe out of the clip. */
  recipe?: boolean;
}

/** One kind of output, once its own refusals are behind it. */
interface Product {
  outputs: string[];
  drawings(take: Take): number[];
  write(take: Take, drawings: AsyncIterable<Uint8Array>): Promise<void>;
}

/** Every refusal of a clip that needs neither the throw nor Chrome. */
export async function checkClipJob(job: Job): Promise<void> {
  checkClipSize(job);
  await checkJob(job);
  await requireEncoders();
  const music = musicOf(job);
  if (music) await readMusic(music, 0.1);
}

async function checkJob(job: Job): Promise<void> {
  checkTracedSize(job);
  await checkScene(job.scene);
}

export async function simulate(job: Job, observer: Pick<Observer, 'warn'>): Promise<Take> {
  const { film, warnings } = await prepareFilm(job.scene);
  for (const warning of warnings) observer.warn(warning);
  return { ...job, film };
}

async function clip(job: Job, order: Order): Promise<Product> {
  const path = clipPath(job, order.out);
  await checkClipJob(job);
  return {
    outputs: [path],
    drawings: ({ film }) => everyDrawing(film),
    write: async (take, drawings) =>
      writeClip(path, await reelOf(take, order.recipe !== false), drawings, musicOf(job)),
  };
}

async function stills(job: Job, { out, at }: Order): Promise<Product> {
  const moments = [...new Set(at)];
  const outputs = stillPaths(job, moments, out);
  const { duration } = job.scene.film;
  for (const moment of moments) checkMoment(moment, duration ?? LONGEST_CLIP);
  await checkJob(job);
  return {
    outputs,
    drawings({ film }) {
      for (const moment of moments) checkMoment(moment, duration ?? film.frames / film.fps);
      return moments.map((moment) => drawingAt(film, moment));
    },
    async write({ film }, drawings) {
      const { encodePng } = await import('../media/png.ts');
      let written = 0;
      for await (const pixels of drawings) await writeWholeFile(outputs[written++], encodePng(film, pixels));
    },
  };
}

async function range(job: Job, { drawings, store }: Order): Promise<Product> {
  if (!store) throw new InputError('--drawings leaves its drawings in a store. Add --store DIR.');
  await checkJob(job);
  return { outputs: [], drawings: ({ film }) => drawingsIn(film, drawings as Range), write: (_, made) => drain(made) };
}

async function supply(take: Take, drawings: number[], studio: Studio, store?: Store, force = false): Promise<Supply> {
  if (!store) return { renderer: await studio.open(), drawings: studio.draw(take, drawings) };
  const id = shootId(take);
  if (force) for (const shelf of store.shelves(id)) shelf.forget(drawings);
  return resume(store, id, take, drawings, studio);
}

/** Makes a job's clip, stills or range. Chrome starts only once the input is known to be good, and boots during the throw. */
export function renderJob(job: Job, order: Order, studio: Studio, observer: Observer): Promise<RenderReport> {
  return located(job, async () => {
    const kind = order.at ? stills : order.drawings ? range : clip;
    const product = await kind(job, order);
    for (const path of product.outputs) makeRoomFor(path);
    const store = order.store === undefined ? undefined : new Store(order.store);
    await studio.warmUp();
    const take = await simulate(job, observer);
    const wanted = product.drawings(take);
    const { renderer, drawings } = await supply(take, wanted, studio, store, order.force);
    await product.write(take, withProgress(drawings, wanted.length, observer));
    if (kind === clip) await store?.finish(shootId(take));
    const { report, frames, drawings: all } = take.film;
    return {
      ...report,
      outputs: product.outputs,
      frames,
      drawings: all.length,
      renderer,
      hardware: !isSoftware(renderer),
    };
  });
}
