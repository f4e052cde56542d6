import type { FilmOutline, Shader } from '../../core/film.ts';
import { type Defines, objectSpec, type ProgramSpec, passSpec } from '../gl/program-spec.ts';

const OBJECT_PASSES = ['g-buffer', 'shadow', 'occlusion', 'reflect', 'shade'];
const BLUR_PASSES = ['downsample', 'tiles', 'dilate', 'coarse', 'upsample', 'combine'];

/** A shadow catcher is an unseen ground, on which the movers' shadows become alpha. */
export const differentialDefines = (isShadowCatcher: boolean): Defines =>
  isShadowCatcher ? { DR_SHADOW_CATCHER: '' } : {};

/** The programs that `FastIntegrator` needs for most films of this outline, roughly in the order of their first use. */
export function fastPrograms({ ground, shaders }: FilmOutline): ProgramSpec[] {
  const isTransparent = ground?.unseen ?? false;
  const passes = (...names: string[]): ProgramSpec[] => names.map((name) => passSpec(`fast/passes/${name}`));
  const forObject = (shader: Shader, names: string[]): ProgramSpec[] =>
    names.map((name) => objectSpec(`fast/passes/${name}`, shader));
  return [
    ...(ground ? forObject(ground.shader, ['g-buffer', 'shade']) : passes('sky')),
    ...passes('gather', 'resolve', 'accumulate'),
    ...shaders.flatMap((shader) => forObject(shader, OBJECT_PASSES)),
    ...BLUR_PASSES.map((name) => passSpec(`fast/blur/${name}`)),
    ...(isTransparent ? [] : [passSpec('fast/blur/upsample', { DR_BACK_LAYER: '' }), ...passes('bulb-glow', 'bulb')]),
    ...passes('composite-set', 'edges', 'composite-movers'),
    ...['fractions', 'change', 'tiles'].map((name) =>
      passSpec(`fast/differential/${name}`, differentialDefines(isTransparent)),
    ),
    ...(isTransparent ? ['fractions', 'composite-shadow'] : ['composite']).map((name) =>
      passSpec(`fast/differential/${name}`),
    ),
  ];
}
