// The entry of the threads on which a batch throws its scenes.
import { compileFilm } from '../../compile/compile.ts';
import type { CompiledFilm } from '../../compile/film.ts';
import { planScene } from '../../compile/plan.ts';
import { InputError } from '../../core/errors.ts';
import type { Scene } from '../../scene/schema/scene.ts';

/** An error loses its class on the way to another thread, so bad input is sent as data. */
export type ThreadResult = CompiledFilm | { inputError: string; key?: string };

export default async function compile(scene: Scene): Promise<ThreadResult> {
  try {
    return await compileFilm(await planScene(scene));
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message, key: error.key };
    throw error;
  }
}
