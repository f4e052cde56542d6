import { renameSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withTempFile } from '../../machine/atomic-write.ts';
import { removeQuietly } from '../../machine/leftovers.ts';
import { namesIn } from '../../machine/names-in.ts';
import { yieldAndCheckAbort } from '../../machine/pause.ts';
import type { Clip, Exporter } from './exporter.ts';
import { encodePng, pngExporter } from './png.ts';

const DEFAULT_NAME = 'frame';

const frameName = (name: string, frame: number): string => `${name}-${String(frame).padStart(5, '0')}.png`;

/** The frames that a sequence of this name may find in a folder, and so replace or remove. */
export function framesIn(folder: string, name = DEFAULT_NAME): string[] {
  // Only the numbers are taken from the listing, since the disk may ignore letter case.
  const numbers = new Set(namesIn(folder).flatMap((file) => /-(\d{5,})\.png$/i.exec(file)?.[1] ?? []));
  return [...numbers].map((frame) => join(folder, frameName(name, Number(frame))));
}

/**
 * Writes one PNG for each frame, counted from 0. The files are moved into place only once all are written, and the
 * extra frames of an earlier, longer run are removed.
 */
function writeSequence(folder: string, clip: Clip): Promise<void> {
  const { name = DEFAULT_NAME } = clip;
  return withTempFile(join(folder, frameName(name, 0)), async (part) => {
    await rm(part);
    await mkdir(part);
    const written: string[] = [];
    for await (const pixels of clip.pictures('rgba')) {
      const png = await encodePng(clip, pixels);
      for (let held = 0; held < clip.hold && written.length < clip.frames; held++) {
        written.push(frameName(name, written.length));
        await writeFile(join(part, written[written.length - 1]), png);
      }
    }
    await yieldAndCheckAbort();
    for (const file of written) renameSync(join(part, file), join(folder, file));
    const earlier = new Set(namesIn(folder));
    for (let frame = written.length; earlier.has(frameName(name, frame)); frame++) {
      removeQuietly(join(folder, frameName(name, frame)));
    }
  });
}

export const sequenceExporter: Exporter = { ...pngExporter, write: writeSequence };
