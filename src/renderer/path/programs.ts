import type { FilmOutline } from '../../core/film.ts';
import { objectSpec, type ProgramSpec, passSpec } from '../gl/program-spec.ts';

const PASSES = [
  'camera',
  'miss',
  'sort',
  'guides',
  'add-radiance',
  'scatter',
  'accumulate',
  'tile-error',
  'bulb-rays',
  'bulb',
];
const DENOISE_PASSES = ['albedo', 'demodulate', 'variance', 'a-trous', 'remodulate', 'lens'];

/** The programs that `PathIntegrator` needs for most films of this outline. Those for caustics are left until needed. */
export function pathPrograms({ ground, shaders }: FilmOutline): ProgramSpec[] {
  return [
    ...(ground ? ['ground-map', 'surface'].map((name) => objectSpec(`path/passes/${name}`, ground.shader)) : []),
    ...shaders.flatMap((shader) => ['intersect', 'surface'].map((name) => objectSpec(`path/passes/${name}`, shader))),
    ...PASSES.map((name) => passSpec(`path/passes/${name}`)),
    passSpec('path/passes/accumulate', { DR_GUIDES: '' }),
    ...DENOISE_PASSES.map((name) => passSpec(`path/denoise/${name}`)),
  ];
}
