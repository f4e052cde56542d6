import { type FrameSize, project } from '../core/camera.ts';
import type { Emphasis } from '../core/film.ts';
import type { DressedTable } from '../stage/table.ts';
import { type Action, middleOf } from '../throw/action.ts';

/** Factors on the vignette. It darkens the set behind the caption, which a pale ground needs most. */
const VIGNETTE = { usual: 1.1, pale: 2.2 };
/** How fast the shot pulls back at first, as a fraction of its size in a second. */
const PULL_BACK_RATE = 0.03;
/** Seconds for which it does so, at most. */
const LONGEST_PULL_BACK = 4;
/** Above 1, the move eases out. */
const EASE_OUT = 1.25;

/**
 * For each drawing of a result's shot: a vignette round the dice, and a slow pull back that keeps the held result alive.
 * The move is a zoom of the traced picture, which costs no tracing, and it ends on that picture itself.
 */
export function emphasesOf(action: Action, frame: FrameSize, { ground, needsPlate }: DressedTable) {
  const { drawings, shot } = action;
  return drawings.map(({ camera, time }): Emphasis | undefined => {
    if (ground?.unseen || !shot.resultCameras.includes(camera)) return undefined;
    const ofShot = drawings.filter((drawing) => drawing.camera === camera);
    const last = ofShot[ofShot.length - 1];
    const duration = Math.min(last.time - ofShot[0].time, LONGEST_PULL_BACK);
    const remaining = duration > 0 ? Math.max(0, 1 - (time - ofShot[0].time) / duration) : 0;
    const [x, y] = project(camera, frame, middleOf(last) ?? camera.target);
    return {
      centre: [x, y],
      vignette: VIGNETTE[needsPlate ? 'pale' : 'usual'],
      zoom: 1 + (PULL_BACK_RATE * duration * remaining ** EASE_OUT) / EASE_OUT,
    };
  });
}
