import { isSoftware } from '../../browser/backends.ts';
import type { BrowserRenderer, RenderInput } from '../../browser/browser-renderer.ts';
import { WorkError } from '../../core/errors.ts';
import type { DrawingCache } from './drawing-cache.ts';
import type { Store } from './store.ts';

/** Yields each drawing from the cache if it is there and undamaged; draws and caches the others. */
async function* drawThroughCache(
  cache: DrawingCache,
  input: RenderInput,
  drawings: number[],
  browser: BrowserRenderer,
): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < drawings.length; ) {
    const cached = await cache.read(drawings[at]);
    if (cached) {
      at++;
      yield cached;
      continue;
    }
    let end = at + 1;
    while (end < drawings.length && !cache.has(drawings[end])) end++;
    for await (const pixels of browser.draw(input, drawings.slice(at, end))) {
      await cache.write(drawings[at++], pixels);
      yield pixels;
    }
  }
}

async function holdsAll(cache: DrawingCache, drawings: number[]): Promise<boolean> {
  if (!drawings.every((drawing) => cache.has(drawing))) return false;
  for (const drawing of drawings) if (!(await cache.read(drawing))) return false;
  return true;
}

/** Yields a cache's drawings, which were all found undamaged a moment ago. */
async function* readBack(cache: DrawingCache, drawings: number[]): AsyncGenerator<Uint8Array> {
  for (const drawing of drawings) {
    const pixels = await cache.read(drawing);
    if (!pixels) throw new WorkError(`Drawing ${drawing} has vanished from ${cache.folder}. Run the command again.`);
    yield pixels;
  }
}

/**
 * The drawings by this machine's renderer, resumed from the store. If a GPU elsewhere has drawn them all, those are
 * taken instead, so that a machine without one can assemble the clip.
 */
export async function resume(
  store: Store,
  drawingsKey: string,
  input: RenderInput,
  drawings: number[],
  browser: BrowserRenderer,
): Promise<{ renderer: string; drawings: AsyncIterable<Uint8Array> }> {
  const own = store.cache(drawingsKey, await browser.open());
  const others = store.caches(drawingsKey).filter(({ renderer }) => renderer !== own.renderer && !isSoftware(renderer));
  for (const cache of process.env.DBC_GPU === '0' ? [] : others) {
    if (await holdsAll(cache, drawings)) return { renderer: cache.renderer, drawings: readBack(cache, drawings) };
  }
  return { renderer: own.renderer, drawings: drawThroughCache(own, input, drawings, browser) };
}
