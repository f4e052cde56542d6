import type { Setup } from './film.ts';

/** The most views of the set that a renderer keeps: a tumble and the results of two rolls, or two key views and an in-between. */
export const MOST_SETS = 3;

/** How many views of the set are worth keeping: one, unless the camera moves, or goes back to where it has been. */
export function setsKeptFor({ setups }: { setups: Setup[] }): number {
  const shots = setups.map(({ camera }) => JSON.stringify(camera)).filter((camera, i, all) => camera !== all[i - 1]);
  return shots.length > MOST_SETS || new Set(shots).size < shots.length ? MOST_SETS : 1;
}
