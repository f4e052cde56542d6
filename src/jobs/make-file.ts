import type { BrowserRenderer } from '../browser/browser-renderer.ts';
import { setsKeptFor } from '../core/kept-sets.ts';
import { fromRgba, type PictureSource } from '../media/raw-video.ts';
import { withoutOldCover } from './deliver.ts';
import { type ExportOptions, exportFile } from './export.ts';
import type { LoadedManifest } from './manifest.ts';
import { drawingsOf, type Output } from './outputs.ts';
import { resume } from './store/resume.ts';
import type { Store } from './store/store.ts';

export interface DrawOptions {
  browser: BrowserRenderer;
  /** Drawings that the store has under this key are reused, and new ones are added. */
  stored?: { store: Store; key: string };
  /** Called with 0 before the first drawing. */
  progress?(done: number, total: number): void;
  /** Called when Chrome is no longer needed, which is before a clip is closed and checked. */
  onDrawn?(): void;
}

/** Checks the memory, and gives a source of the wanted drawings with the name of their renderer. */
async function openDrawings(
  loaded: LoadedManifest,
  wanted: number[],
  encodes: boolean,
  { browser, stored, progress, onDrawn }: DrawOptions,
): Promise<{ renderer: string; drawings: PictureSource }> {
  const { film, settings } = loaded;
  // Sound alone needs no Chrome.
  if (wanted.length === 0) return { renderer: 'none', drawings: fromRgba(film, []) };
  browser.requireMemory(
    { size: film, settings, encodes, sets: encodes ? setsKeptFor(film) : 1 },
    stored?.store.hasDrawings(stored.key, wanted),
  );
  const resumed = stored && (await resume(stored.store, stored.key, loaded, wanted, browser));
  const drawings: PictureSource = async function* (format) {
    const source = resumed ? fromRgba(film, resumed.drawings)(format) : browser.draw(loaded, wanted, format);
    let done = 0;
    progress?.(done, wanted.length);
    for await (const pixels of source) {
      progress?.(++done, wanted.length);
      yield pixels;
    }
    onDrawn?.();
  };
  return { renderer: resumed?.renderer ?? (await browser.open()), drawings };
}

/**
 * Draws and writes one file, and gives the name of the renderer. For several files of one film, pass the same `loaded`
 * each time, and Chrome is sent the film once.
 */
export async function makeFile(
  loaded: LoadedManifest,
  output: Output,
  options: DrawOptions & ExportOptions,
): Promise<string> {
  const wanted = drawingsOf(output, loaded.film);
  const { renderer, drawings } = await openDrawings(loaded, wanted, output.still === undefined, options);
  await withoutOldCover(output, loaded.manifest.recipe, () => exportFile(loaded, output, drawings, options));
  return renderer;
}

/** Draws part of a film into the store, for a later `makeFile`, and gives the name of the renderer. */
export async function storeDrawings(loaded: LoadedManifest, wanted: number[], options: DrawOptions): Promise<string> {
  const { renderer, drawings } = await openDrawings(loaded, wanted, false, options);
  for await (const _ of drawings('rgba'));
  return renderer;
}
