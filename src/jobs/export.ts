import { rename } from 'node:fs/promises';
import type { FrameSize } from '../core/camera.ts';
import { WorkError } from '../core/errors.ts';
import { yieldAndCheckAbort } from '../machine/pause.ts';
import { checkFrames } from '../media/check/frames.ts';
import type { Intent } from '../media/check/intent.ts';
import { EXPORTERS } from '../media/exporters/index.ts';
import { footageFacts } from '../media/footage/facts.ts';
import { fromRgba, type PictureSource } from '../media/raw-video.ts';
import { overFootage } from './footage.ts';
import { intentOf } from './intent.ts';
import type { LoadedManifest } from './manifest.ts';
import { failedPathOf, frameOf, type Output } from './outputs.ts';
import { toComment } from './recipe/recipe.ts';
import { soundtrack } from './soundtrack.ts';

/** A clip failed its frame check, and was kept under another name. */
export class FailedCheck extends WorkError {
  constructor(path: string, faults: string[]) {
    const remedy = 'If it is as you meant it, use it, or add --no-check. If the scene is not the cause, try DBC_GPU=0.';
    const headline = `${path} failed its check, and was kept as ${failedPathOf(path)}:`;
    super([headline, ...faults.map((fault) => `  ${fault}`), remedy].join('\n'));
  }
}

/** A check that cannot be finished counts as a fault, so that it does not cost the clip. */
async function faultsOf(file: string, size: FrameSize, intent: Intent): Promise<string[]> {
  const { faults } = await checkFrames(file, size, intent).catch((error: Error) => ({ faults: [error] }));
  // A check that was cut short says nothing about the clip.
  await yieldAndCheckAbort();
  return faults.map(({ message }) => message);
}

export interface ExportOptions {
  /** Starts the name of each file of a sequence. */
  name?: string;
  /** False skips the frame check. */
  check?: boolean;
  /** If given, a clip that fails the check keeps its name, and this is called in place of an error. */
  onFaults?(faults: string[]): void;
}

/** Encodes an output from its drawings, with the sound, footage and recipe that its format holds. */
export async function exportFile(
  loaded: LoadedManifest,
  output: Output,
  drawings: PictureSource,
  { name, check = true, onFaults }: ExportOptions = {},
): Promise<void> {
  const { manifest, film, paths } = loaded;
  const { path } = output;
  const { width, height, fps, hold, frames } = film;
  const exporter = EXPORTERS[output.format];
  const keepsAlpha = exporter.holds.alpha;
  const footage = manifest.over && paths.footage ? { ...manifest.over, path: paths.footage, keepsAlpha } : undefined;
  const frame = frameOf(output, film);
  const shown = frame === undefined ? [...Array(frames).keys()] : [frame];
  const pictures = footage ? fromRgba(film, overFootage(film, footage, shown, drawings('rgba'))) : drawings;
  if (frame !== undefined) {
    return exporter.write(path, { width, height, fps, hold: 1, frames: 1, alpha: manifest.transparent, pictures });
  }
  const sound = exporter.holds.sound ? await soundtrack(loaded) : undefined;
  const intent = intentOf(manifest, sound);
  async function verify(file: string): Promise<void> {
    const faults = await faultsOf(file, film, intent);
    if (faults.length === 0) return;
    if (onFaults) return onFaults(faults);
    await rename(file, failedPathOf(path));
    throw new FailedCheck(path, faults);
  }
  await exporter.write(path, {
    name,
    width,
    height,
    fps,
    frames,
    // Footage keeps its own rate under the held drawings, so over it every frame is a picture of its own.
    hold: footage ? 1 : hold,
    alpha: manifest.transparent || (keepsAlpha && footage !== undefined && (await footageFacts(footage.path)).hasAlpha),
    pictures,
    sound,
    comment: manifest.recipe && toComment(manifest.recipe, intent),
    verify: check ? verify : undefined,
  });
}
