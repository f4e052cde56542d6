import type { Setup, SilentFilm } from '../../core/film.ts';
import { distance, normalize, radians, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import { viewKey } from '../integrator.ts';
import { View } from '../view.ts';

/** A setup whose set is blended from those of two others, its key views. */
export interface InBetween {
  keys: Setup[];
  /** Of the way from the first to the second. */
  fraction: number;
}

/** Pixels here are those of a frame whose short side has this many, so that every size has the same key views. */
const SHORT_SIDE = 1080;
/** From one key view to the next, a point is seen from no more than this many radians further round, */
const MAX_TURN = radians(8);
/** grows by no more than this fraction, */
const MAX_GROWTH = 0.16;
/** and changes its blur by no more than so many pixels and such a fraction. */
const MAX_REFOCUS = { pixels: 1.5, fraction: 0.35 };
/** The pixels by which an in-between may look past the edges of both, beyond the width of its blur there. */
const MAX_OVERHANG = 6;

const GRID = [0, 0.25, 0.5, 0.75, 1].flatMap((y) => [0, 0.5, 1].map((x): Vec2 => [x, y]));

/** Points of the ground, or of the sky, all over a view. */
const probesOf = (view: View): Vec3[] =>
  GRID.map(([x, y]) => view.pointAt([x * view.frame.width, y * view.frame.height]));

const turnOf = (a: View, b: View, point: Vec3): number =>
  distance(normalize(subtract(point, a.eye)), normalize(subtract(point, b.eye)));

/** How unlike two views of some points are, where 1 is as much as a blend hides. */
function difference(a: View, b: View, points: Vec3[], maxTurn: number): number {
  const changes = points.flatMap((point) => {
    const [zoomA, zoomB] = [a, b].map((view) => view.focal / Math.max(view.depthOf(point), 1e-3));
    const [blurA, blurB] = [a, b].map((view) => view.blurAt(point));
    const refocus = MAX_REFOCUS.pixels + MAX_REFOCUS.fraction * Math.min(Math.abs(blurA), Math.abs(blurB));
    return [
      turnOf(a, b, point) / maxTurn,
      Math.abs(Math.log(zoomA / zoomB)) / MAX_GROWTH,
      Math.abs(blurA - blurB) / refocus,
    ];
  });
  return Math.max(...changes);
}

function overhang(view: View, point: Vec3): number {
  const [x, y] = view.project(point);
  return Math.max(-x, -y, x - view.frame.width, y - view.frame.height);
}

/** How far each view lies between the first and the last; or undefined, if a blend of those would show. */
function fractionsAlong(views: View[], maxTurn: number): number[] | undefined {
  const ends = [views[0], views[views.length - 1]];
  const fractions: number[] = [];
  for (const view of views.slice(1, -1)) {
    const probes = probesOf(view);
    const [from, to] = ends.map((end) => difference(view, end, probes, maxTurn) + 1e-6);
    const isCovered = probes.every((probe) =>
      ends.some((end) => overhang(end, probe) < MAX_OVERHANG + 2 * Math.abs(view.blurAt(probe))),
    );
    if (!(from + to <= 1 && isCovered)) return undefined;
    fractions.push(from / (from + to));
  }
  return fractions;
}

/** The in-betweens of a film's camera moves, by their `viewKey`. Key views are as far apart as cannot be seen. */
export function inBetweensOf(film: SilentFilm, hasBlur: boolean): Map<string, InBetween> {
  const inBetweens = new Map<string, InBetween>();
  if (!film.ground || film.ground.unseen) return inBetweens;
  const setups = film.setups.filter((setup, i, all) => i === 0 || viewKey(setup) !== viewKey(all[i - 1]));
  const zoom = SHORT_SIDE / Math.min(film.width, film.height);
  const frame = { width: film.width * zoom, height: film.height * zoom };
  const views = setups.map(({ camera }) => new View(camera, frame, hasBlur ? camera.aperture / 2 : 0));
  const lights = setups.map((setup) => JSON.stringify(setup.lights));
  // A reflection moves over the ground as the view turns, and must not move by more than the width of its lobe.
  const maxTurn = Math.min(MAX_TURN, 2 * film.ground.roughness ** 2);

  for (let first = 0, last = 1; last < setups.length; first = last++) {
    let fractions: number[] = [];
    while (lights[last] === lights[first] && lights[last + 1] === lights[first]) {
      const wider = fractionsAlong(views.slice(first, last + 2), maxTurn);
      if (!wider) break;
      fractions = wider;
      last++;
    }
    for (const [i, fraction] of fractions.entries())
      inBetweens.set(viewKey(setups[first + 1 + i]), { keys: [setups[first], setups[last]], fraction });
  }
  return inBetweens;
}
