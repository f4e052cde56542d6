import { BrowserPool } from '../browser/browser-pool.ts';
import { WorkError } from '../core/errors.ts';
import { renderScene } from './api.ts';
import type { WarmRenderer } from './api-options.ts';
import { drawScene } from './draw-scene.ts';

/** Drawing it loads the physics, the type and most shaders. */
const WARM_UP = { roll: '1d20', seed: 'warm', title: 'Roll', film: { size: '72x128' } };

export async function openWarmRenderer(): Promise<WarmRenderer> {
  const pool = new BrowserPool({});
  try {
    await Promise.all([pool.open(), drawScene(pool.all[0], WARM_UP, [1, 'rest'])]);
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
