import type { BrowserRenderer } from '../browser/browser-renderer.ts';
import { compileFilm } from '../compile/compile.ts';
import { planScene } from '../compile/plan.ts';
import { samplersOf } from '../compile/sampler.ts';
import { sourceFromData } from '../scene/read/source.ts';
import { driverRecord } from './driver-record.ts';
import { jobFrom } from './read-job.ts';

const EVERY_DIE = { roll: '1d4+1d6+1d8+1d10+1d12+1d20', seed: 'shaders', title: 'Roll' };

/** Draws the usual dice on all of the default stage, since a driver may compile a shader only at its first draw. */
export async function drawUsualShaders(browser: BrowserRenderer, size = '1080x1920'): Promise<void> {
  const { scene, settings } = await jobFrom(sourceFromData({ ...EVERY_DIE, film: { size } }, 'scene'), [], {});
  const { film } = await compileFilm(await planScene(scene));
  const firstAndLast = [0, film.drawings.length - 1];
  for (const sampler of await samplersOf(film, scene))
    for await (const _ of browser.draw({ film: sampler, settings }, firstAndLast));
}

/** Whether `compileAhead` has been done. Its record lies with Chrome's cache, so that the two are deleted together. */
export const compiledRecord = (browser: BrowserRenderer) => driverRecord(browser, 'shaders');

/** Fills Chrome's and the driver's caches, once for each driver and build. `onStart` is called if there is work to do. */
export async function compileAhead(browser: BrowserRenderer, onStart: () => void): Promise<void> {
  const record = await compiledRecord(browser);
  if (record.exists) return;
  onStart();
  // At the default size, since Mesa compiles a shader again for a texture whose side is a power of two.
  await drawUsualShaders(browser);
  // Mesa compiles some again when their programs come from a cache, as they will from now on.
  browser.endChrome();
  await drawUsualShaders(browser);
  record.write();
}
