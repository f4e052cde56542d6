import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { compileFilm } from '../../compile/compile.ts';
import type { CompiledFilm } from '../../compile/film.ts';
import { planScene } from '../../compile/plan.ts';
import { InputError } from '../../core/errors.ts';
import { packageRoot } from '../../machine/package-root.ts';
import { createPause } from '../../machine/pause.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { hasFunction } from '../recipe/recipe.ts';
import type { ThreadResult } from './compile-thread.ts';

/** Throws scenes and builds their films: on worker threads, or on the main thread if `threads` is 0. */
export class Compiler {
  private readonly pool?: Tinypool;

  constructor(threads: number) {
    const filename = pathToFileURL(join(packageRoot, 'dist', 'compile-thread.js')).href;
    if (threads > 0) this.pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  }

  async compile(scene: Scene): Promise<CompiledFilm> {
    // A script's functions cannot be sent to another thread.
    if (!this.pool || hasFunction(scene)) return compileFilm(await planScene(scene), createPause());
    const result: ThreadResult = await this.pool.run(scene);
    if ('inputError' in result) throw new InputError(result.inputError, result.key);
    return result;
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
