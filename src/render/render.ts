import { isSoftware } from '../chrome/backends.ts';
import type { Studio } from '../chrome/studio.ts';
import type { RenderReport } from '../core/report.ts';
import { makeRoomFor, writeWholeFile } from '../machine/whole-file.ts';
import { requireEncoders } from '../media/ffmpeg.ts';
import { readMusic } from '../media/soundtrack.ts';
import { checkScene } from './check-scene.ts';
import { writeClip } from './clip.ts';
import { everyDrawing, withProgress } from './drawings.ts';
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

const LONGEST_CLIP = 600;

export interface Order {
  out?: string;
  /** Stills instead of a clip. */
  at?: Moment[];
}

/** Every refusal of a clip that needs neither the throw nor Chrome. */
export async function checkClipJob(job: Job): Promise<void> {
  checkClipSize(job);
  checkTracedSize(job);
  await checkScene(job.scene);
  await requireEncoders();
  const { music } = job.scene.sound || {};
  if (music) await readMusic(music, 0.1);
}

export async function simulate(job: Job, observer: Observer): Promise<Take> {
  const { film, warnings } = await prepareFilm(job.scene);
  for (const warning of warnings) observer.warn(warning);
  return { ...job, film };
}

export function reportOn({ film }: Take, renderer: string, outputs: string[]): RenderReport {
  const { frames, drawings } = film;
  return { ...film.report, outputs, frames, drawings: drawings.length, renderer, hardware: !isSoftware(renderer) };
}

async function renderClip(job: Job, { out }: Order, studio: Studio, observer: Observer): Promise<RenderReport> {
  const path = clipPath(job, out);
  await checkClipJob(job);
  makeRoomFor(path);
  await studio.warmUp();
  const take = await simulate(job, observer);
  const renderer = await studio.open();
  const drawings = everyDrawing(take.film);
  await writeClip(path, take, withProgress(studio.draw(take, drawings), drawings.length, observer));
  return reportOn(take, renderer, [path]);
}

async function renderStills(job: Job, { out, at }: Order, studio: Studio, observer: Observer): Promise<RenderReport> {
  const moments = [...new Set(at)];
  const paths = stillPaths(job, moments, out);
  for (const moment of moments) checkMoment(moment, job.scene.film.duration ?? LONGEST_CLIP);
  checkTracedSize(job);
  await checkScene(job.scene);
  for (const path of paths) makeRoomFor(path);
  await studio.warmUp();
  const take = await simulate(job, observer);
  const { film } = take;
  for (const moment of moments) checkMoment(moment, job.scene.film.duration ?? film.frames / film.fps);
  const { encodePng } = await import('../media/png.ts');
  const renderer = await studio.open();
  const drawings = moments.map((moment) => drawingAt(film, moment));
  let written = 0;
  for await (const pixels of withProgress(studio.draw(take, drawings), drawings.length, observer)) {
    await writeWholeFile(paths[written++], encodePng(film, pixels));
  }
  return reportOn(take, renderer, paths);
}

/** Makes a job's clip or stills. Chrome starts only once the input is known to be good, and boots during the throw. */
export function renderJob(job: Job, order: Order, studio: Studio, observer: Observer): Promise<RenderReport> {
  return located(job, () => (order.at ? renderStills : renderClip)(job, order, studio, observer));
}
