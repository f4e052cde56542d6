import type { RenderReport } from '../core/report.ts';
import { EXPORTERS } from '../media/exporters/index.ts';
import type { Manifest } from './manifest.ts';
import type { Output } from './outputs.ts';
import { recipePathOf } from './recipe/recipe-file.ts';

/** A render's report, without the renderer. */
export type FilmReport = Omit<RenderReport, 'renderer' | 'hardware' | 'aspects'>;

/** The paths of the outputs, and last that of a recipe which lies beside its clip. */
export const pathsOf = (outputs: Output[], isRecipeApart: boolean): string[] => [
  ...outputs.map(({ path }) => path),
  ...outputs.flatMap(({ path, format }) => (isRecipeApart && EXPORTERS[format].isChecked ? recipePathOf(path) : [])),
];

export const reportOf = ({ film, isRecipeApart }: Manifest, outputs: Output[], aspect?: string): FilmReport => ({
  ...film.report,
  ...(aspect && { aspect }),
  outputs: pathsOf(outputs, isRecipeApart),
  overlays: film.overlays,
  frames: film.frames,
  drawings: film.drawings.length,
});
