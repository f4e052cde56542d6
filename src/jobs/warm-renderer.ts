import { BrowserPool } from '../browser/browser-pool.ts';
import type { BrowserRenderer } from '../browser/browser-renderer.ts';
import { WorkError } from '../core/errors.ts';
import { renderScene } from './api.ts';
import type { WarmRenderer } from './api-options.ts';
import { compiledRecord, drawUsualShaders } from './compile-ahead.ts';
import { drawScene } from './draw-scene.ts';

/** Drawing it loads the physics, the type and most shaders. */
const WARM_UP = { roll: '1d20', seed: 'warm', title: 'Roll', film: { size: '72x128' } };

/** Each seed has other props. Loading the shaders of them all takes seconds, but compiling them would take minutes. */
async function warmUp(browser: BrowserRenderer): Promise<void> {
  if ((await compiledRecord(browser)).exists) await drawUsualShaders(browser, '216x360');
  else await drawScene(browser, WARM_UP, [1, 'rest']);
}

export async function openWarmRenderer(): Promise<WarmRenderer> {
  const pool = new BrowserPool({});
  try {
    await Promise.all([pool.open(), warmUp(pool.all[0])]);
  } catch (error) {
    pool.close();
    throw error;
  }
  const calls = new Set<Promise<unknown>>();
  let isClosed = false;
  return {
    async render(input, options = {}) {
      if (isClosed) throw new WorkError('This renderer was closed. Call createRenderer for another.');
      const call = renderScene(input, options, (own, work) =>
        pool.lend((browser) => {
          browser.options = own;
          return work(browser);
        }),
      );
      calls.add(call);
      return call.finally(() => calls.delete(call));
    },
    async close() {
      isClosed = true;
      await Promise.allSettled(calls);
      pool.close();
    },
  };
}
