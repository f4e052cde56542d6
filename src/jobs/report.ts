import type { Film } from '../core/film.ts';
import type { RenderReport } from '../core/report.ts';
import type { Output } from './outputs.ts';

/** A render's report, without the renderer. */
export type FilmReport = Omit<RenderReport, 'renderer' | 'hardware'>;

export const reportOf = (film: Film, outputs: Output[]): FilmReport => ({
  ...film.report,
  outputs: outputs.map(({ path }) => path),
  overlays: film.overlays,
  frames: film.frames,
  drawings: film.drawings.length,
});
