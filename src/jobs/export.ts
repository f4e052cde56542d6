import type { FrameSize } from '../core/camera.ts';
import { yieldAndCheckAbort } from '../machine/pause.ts';
import { checkFrames } from '../media/check/frames.ts';
import type { Intent } from '../media/check/intent.ts';
import { EXPORTERS } from '../media/exporters/index.ts';
import { footageFacts } from '../media/footage/facts.ts';
import { fromRgba, type PictureSource, withHeadStart } from '../media/raw-video.ts';
import { type Delivery, deliverClip } from './deliver.ts';
import { overFootage } from './footage.ts';
import { intentOf } from './intent.ts';
import type { LoadedManifest } from './manifest.ts';
import { frameOf, type Output } from './outputs.ts';
import { toComment } from './recipe/recipe.ts';
import { soundtrack } from './soundtrack.ts';

/** Unless the job will be retried, a check that cannot be finished counts as a fault, so that it does not cost the clip. */
async function faultsOf(file: string, size: FrameSize, intent: Intent, canRetry: boolean): Promise<string[]> {
  const { faults } = await checkFrames(file, size, intent).catch((error: Error) => {
    if (canRetry) throw error;
    return { faults: [{ message: `It could not be checked. ${error.message}` }] };
  });
  // A check that was cut short says nothing about the clip.
  await yieldAndCheckAbort();
  return faults.map(({ message }) => message);
}

export interface ExportOptions {
  /** Starts the name of each file of a sequence. */
  name?: string;
  /** False skips the frame check. */
  check?: boolean;
  warn?(message: string): void;
  /** Takes a finished video in place of `deliverClip`. A check that cannot be finished is then an error. */
  deliver?(file: string, delivery: Delivery): Promise<void>;
}

/** Encodes an output from its drawings, with the sound, footage and recipe that its format holds. */
export async function exportFile(
  loaded: LoadedManifest,
  output: Output,
  drawings: PictureSource,
  { name, check = true, warn, deliver }: ExportOptions = {},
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
  async function writeClip(source: PictureSource): Promise<void> {
    const sound = exporter.holds.sound ? await soundtrack(loaded, exporter.lossySound) : undefined;
    const intent = intentOf(manifest, sound);
    const { recipe, isRecipeApart } = manifest;
    async function checkAndDeliver(file: string): Promise<void> {
      const delivery = {
        faults: check ? await faultsOf(file, film, intent, deliver !== undefined) : undefined,
        recipe: recipe && isRecipeApart ? { ...recipe, intent } : undefined,
      };
      await (deliver ? deliver(file, delivery) : deliverClip(file, path, delivery));
    }
    await exporter.write(path, {
      name,
      width,
      height,
      fps,
      frames,
      // Footage keeps its own rate under the held drawings, so over it every frame is a picture of its own.
      hold: footage ? 1 : hold,
      alpha:
        manifest.transparent || (keepsAlpha && footage !== undefined && (await footageFacts(footage.path)).hasAlpha),
      pictures: source,
      isDraft: manifest.settings.quality === 'draft',
      sound,
      comment: recipe && !isRecipeApart ? toComment(recipe, intent) : undefined,
      maxBytes: manifest.maxBytes,
      warn,
      deliver: checkAndDeliver,
    });
  }
  // The sound is mixed while Chrome draws.
  await (exporter.pixelFormat ? withHeadStart(pictures, exporter.pixelFormat, writeClip) : writeClip(pictures));
}
