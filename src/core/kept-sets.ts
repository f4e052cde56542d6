import type { Setup } from './film.ts';

/** The most views of the set that a renderer keeps: enough for a tumble and the results of two rolls. */
export const MOST_SETS = 3;

/** How many views of the set are worth keeping: one, unless the film goes back to a camera that it has left. */
export function setsKeptFor({ setups }: { setups: Setup[] }): number {
  const shots = setups.map(({ camera }) => JSON.stringify(camera)).filter((camera, i, all) => camera !== all[i - 1]);
  return new Set(shots).size < shots.length ? MOST_SETS : 1;
}
