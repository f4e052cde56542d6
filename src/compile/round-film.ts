import type { Film, Setup } from '../core/film.ts';
import type { Pause } from '../core/pause.ts';
import { rounded } from '../core/rounded.ts';

/**
 * Makes a film the same on every version of Node. The film itself is rounded, and not only its key, so that equal keys
 * still mean equal pictures. The report stays as `roll` gives it.
 */
export async function roundFilm({ assets, ...film }: Film, pause: Pause): Promise<Film> {
  const setups: Setup[] = [];
  const indices: number[] = [];
  let last = '';
  for (const setup of film.setups) {
    await pause();
    const next = rounded(setup);
    const shown = JSON.stringify(next);
    // Neighbours that differ only in their last digits here may be one setup on another Node.
    if (shown !== last) setups.push(next);
    last = shown;
    indices.push(setups.length - 1);
  }
  const drawings = film.drawings.map((drawing) => ({ ...drawing, setup: indices[drawing.setup] }));
  return { ...rounded({ ...film, setups: [], drawings }), setups, assets, report: film.report };
}
