import { pullBackZoom } from '../camera/moves.ts';
import { cutawayAt } from '../camera/shot.ts';
import { type FrameSize, project } from '../core/camera.ts';
import type { Emphasis } from '../core/film.ts';
import type { DressedTable } from '../stage/table.ts';
import { type Action, type ActionDrawing, middleOf } from '../throw/action.ts';

/** Factors on the vignette. It darkens the set behind the caption, which a pale ground needs most. */
const VIGNETTE = { usual: 1.1, pale: 2.2 };

/**
 * For each drawing of a result's shot: a vignette round the dice, and a slow pull back that keeps the held result alive.
 * The move is a zoom of the traced picture, which costs no tracing, and it ends on that picture itself.
 */
export function emphasesOf(action: Action, frame: FrameSize, { ground, needsPlate }: DressedTable) {
  const { drawings, restingResults } = action;
  return drawings.map(({ camera, time }): Emphasis | undefined => {
    const shot = restingResults.find(({ until }) => time <= until)?.shot;
    if (ground?.unseen || shot?.camera !== camera || cutawayAt(action.shot, time)) return undefined;
    const last = drawings.findLast((drawing) => drawing.time <= shot.to) as ActionDrawing;
    const [x, y] = project(camera, frame, middleOf(last) ?? camera.target);
    return {
      centre: [x, y],
      vignette: VIGNETTE[needsPlate ? 'pale' : 'usual'],
      zoom: pullBackZoom(shot.pullBack, time - shot.from),
    };
  });
}
