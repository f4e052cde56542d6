import { checkPlan } from '../compile/check.ts';
import { planScene } from '../compile/plan.ts';
import { InputError } from '../core/errors.ts';
import { EXPORTERS, type OutputFormat } from '../media/exporters/index.ts';
import { requireEncoders } from '../media/ffmpeg.ts';
import type { Packages } from '../scene/packages/load.ts';
import { checkFootage } from './footage.ts';
import { isTransparent, type Job, type PlannedJob } from './job.ts';
import { sizeLimitOf } from './size-limit.ts';
import { checkSoundFiles } from './sound-files.ts';

const MAX_TRACED_SIDE = 8192;

function checkTracedSize({ scene, settings }: Job): void {
  const side = Math.max(scene.film.size.width, scene.film.size.height);
  if (side * settings.scale <= MAX_TRACED_SIDE) return;
  const most = Math.floor((MAX_TRACED_SIDE / side) * 100) / 100;
  throw new InputError(
    `--scale ${settings.scale} would trace over ${MAX_TRACED_SIDE} pixels a side. Use ${most} or less.`,
  );
}

function checkFormat(job: Job, format: OutputFormat): void {
  const { film, over, sound } = job.scene;
  const { width, height } = film.size;
  const { holds } = EXPORTERS[format];
  if (!holds.pictures) {
    if (!sound) throw new InputError(`sound is false, which leaves nothing for a .${format}.`, 'sound');
    return;
  }
  if (!holds.alpha && isTransparent(job)) {
    const others = '.mov (ProRes 4444), .webm (VP9), .gif, or a folder/ for a PNG sequence';
    throw new InputError(
      `table.look "none" is transparent, which .${format} cannot hold. Use ${others}.`,
      'table.look',
    );
  }
  // The size of footage is not the user's choice, so there the encoder crops an odd side.
  if (!holds.oddSides && !over && (width % 2 || height % 2)) {
    const even = `${width + (width % 2)}x${height + (height % 2)}`;
    throw new InputError(
      `film.size ${width}x${height} has an odd side, which H.264 cannot hold. Use ${even}.`,
      'film.size',
    );
  }
}

/** Decides the job's results, and runs every check that needs neither the throw nor Chrome. */
export async function planJob(
  job: Job,
  format: OutputFormat,
  maxMb?: number,
  packages?: Packages,
): Promise<PlannedJob> {
  checkFormat(job, format);
  checkTracedSize(job);
  const encoders = EXPORTERS[format].encoders(job.scene.sound !== false);
  // ffmpeg is asked while the scene is planned, and its fault is told after the scene's own.
  const hasEncoders = encoders.length > 0 ? requireEncoders(encoders) : undefined;
  hasEncoders?.catch(() => {});
  const plan = await planScene(job.scene, packages);
  await checkPlan(plan);
  const sizeLimit = sizeLimitOf(job.scene, plan.frames, format, maxMb);
  await hasEncoders;
  // Stills need no ffmpeg, so their sound is left unread.
  const ofSound = hasEncoders ? await checkSoundFiles(plan.scene, plan.frames / plan.scene.film.fps) : [];
  return {
    ...job,
    plan,
    sizeLimit,
    warnings: [...job.warnings, ...ofSound, ...(await checkFootage(job.scene, format))],
  };
}
