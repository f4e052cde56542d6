import type { FilmOutline, PictureSettings } from '../core/film.ts';
import { fastPrograms } from './fast/programs.ts';
import { filmDefines, inFilm, type ProgramSpec } from './gl/program-spec.ts';
import { pathPrograms } from './path/programs.ts';
import { postPrograms } from './post/programs.ts';

/** The debug views show the fast integrator's buffers, at any quality. */
export const tracesPaths = ({ quality, debug }: PictureSettings): boolean => quality === 'master' && !debug;

/** The programs that a film of this outline is likely to need. Any others are compiled when they are first used. */
export function programsFor(outline: FilmOutline, settings: PictureSettings): ProgramSpec[] {
  const shared = filmDefines(outline);
  const traced = tracesPaths(settings) ? pathPrograms(outline) : fastPrograms(outline);
  return [...traced, ...postPrograms(outline, settings)].map((spec) => inFilm(shared, spec));
}
