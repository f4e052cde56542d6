import type { RenderReport, RollReport } from './core/report.ts';
import type { RenderOptions, RollOptions, SceneOptions, WarmRenderer } from './jobs/api-options.ts';
import type { SceneInput } from './scene/schema/scene.ts';

export { DicereelError, InputError, MachineError, WorkError } from './core/errors.ts';
export * as mat3 from './core/matrix.ts';
export { flicker, ik, nudge } from './core/stop-motion.ts';
export * as vec3 from './core/vector.ts';
export type { Moment } from './scene/schema/script.ts';
export type { RenderOptions, RenderReport, RollOptions, RollReport, SceneInput, SceneOptions, WarmRenderer };

/** Gives a scene module its types, and its editor the keys. */
export const defineScene = (scene: SceneInput): SceneInput => scene;

// The work loads on first use, so that a scene module which imports only helpers loads none of it.

/** Renders a roll, a scene file or a scene's keys to a clip, or to stills with `at`. */
export async function render(input: string | SceneInput, options: RenderOptions = {}): Promise<RenderReport> {
  return (await import('./jobs/api.ts')).renderScene(input, options);
}

/** Starts a renderer for many calls, which then take a fraction of the time of `render`. */
export async function createRenderer(): Promise<WarmRenderer> {
  return (await import('./jobs/warm-renderer.ts')).openWarmRenderer();
}

/** Throws the dice without drawing them. Needs no Chrome. */
export async function roll(input: string | SceneInput, options: RollOptions = {}): Promise<RollReport> {
  return (await import('./jobs/api.ts')).rollScene(input, options);
}
