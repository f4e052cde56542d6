import { overflow } from '../camera/viewfinder.ts';
import type { FrameSize, Rect } from '../core/camera.ts';
import { InputError } from '../core/errors.ts';
import type { Pause } from '../core/pause.ts';
import { inset, touches, wholeFrame } from '../core/rect.ts';
import { compose, type Overlays } from '../graphics/overlay/compose.ts';
import { type Backdrop, movingDice, screenBoxes, timelineOf } from '../graphics/overlay/timeline.ts';
import type { Action } from '../throw/action.ts';
import type { Plan } from './plan.ts';

/** A die's corners are rounded, so its box is inset by this fraction of each side. */
const ROUNDING = 0.06;
/** The cover is drawn within this fraction of the first throw, before any die shows its result. */
const COVER_BY = 0.3;

const diceBoxes = (action: Action, frame: FrameSize, drawing: number): Rect[] =>
  screenBoxes(movingDice(action), action, frame, drawing).map((box) =>
    inset(box, ROUNDING * box.width, ROUNDING * box.height),
  );

/** Refuses text that lies over a result. Only a camera of the scene's own can bring that about. */
function refuseCovering(action: Action, { report, keys }: Overlays, frame: FrameSize): void {
  for (const { until } of action.restingResults) {
    const drawing = action.drawings.findLastIndex(({ time }) => time <= until);
    const time = action.drawings[drawing].time + 1e-6;
    const dice = diceBoxes(action, frame, drawing);
    const covering = report.findIndex(
      ({ box: [x, y, width, height], from, to }) =>
        from <= time && to > time && dice.some((die) => touches(die, { x, y, width, height })),
    );
    if (covering < 0) continue;
    const remedy = 'Move the text or the camera, or leave the camera to dicereel.';
    throw new InputError(`The text of ${keys[covering]} would cover a die at rest. ${remedy}`, keys[covering]);
  }
}

/** Paints all the text and pictures that lie over the film. */
export async function overlaysOf(
  { scene, layout, story }: Plan,
  action: Action,
  backdrop: Backdrop,
  pause: Pause,
): Promise<Overlays & { warnings: Set<string> }> {
  const timeline = timelineOf(action, scene.film.fps, backdrop, story);
  const overlays = await compose(await layout.show(timeline), scene.film.size, timeline, pause);
  if (!scene.isCover) refuseCovering(action, overlays, scene.film.size);
  return { ...overlays, warnings: timeline.warnings };
}

/** The first of the early drawings that shows the most dice whole. */
export function coverDrawingOf(action: Action, frame: FrameSize): number {
  const [{ start, restTime }] = action.restingResults;
  const counts = action.drawings
    .filter(({ time }) => time <= start + COVER_BY * (restTime - start))
    .map(
      (_, drawing) => diceBoxes(action, frame, drawing).filter((box) => overflow(box, wholeFrame(frame)) <= 0).length,
    );
  return counts.indexOf(Math.max(...counts));
}
