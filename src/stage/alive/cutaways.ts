import { Viewfinder } from '../../camera/viewfinder.ts';
import { add } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import type { Action } from '../../throw/action.ts';
import { bookendsOf, opensOnCast, SHORTEST_SHOT } from '../../throw/time/bookends.ts';
import { type TimeSpan, toMicrosecond } from '../../throw/time/timing.ts';
import { castShot } from './cast-shot.ts';
import { type Silhouette, silhouettesOf } from './silhouette.ts';

/** Seconds for which the result is seen at rest, at least, before the film cuts away from it. */
const SHORTEST_LOOK = 1.1;
/** An eye narrower than this many pixels in 1080 does not read on a phone, so the characters get shots of their own. */
const SMALLEST_EYE = 58;

/** The spans in which the dice are in a character's hand. */
function leadInsOf({ drawings, shot, vessel }: Action, step: number): TimeSpan[] {
  const isShown = (i: number): boolean => !vessel && i in drawings && drawings[i].camera === shot.leadIn?.camera;
  return drawings.flatMap(({ time }, i) => {
    if (!isShown(i) || isShown(i - 1)) return [];
    const next = drawings.find((_, later) => later > i && !isShown(later));
    return { from: time, to: next?.time ?? drawings.length * step };
  });
}

/** Warns of a character whose face the dice's camera never sees. */
function unseenWarnings(
  { stage: { props }, camera, animate }: Scene,
  style: Style,
  { drawings, shot }: Action,
): string[] {
  if (camera.position || camera.keys.length > 0 || animate) return [];
  return silhouettesOf(props, style).flatMap(({ index, eyes }) => {
    const { alive, keys, at = [0, 0, 0] } = props[index];
    const isSeen = drawings.some((drawing) => new Viewfinder(drawing.camera, shot.frame).sees(add(at, eyes), 0));
    if (!alive || keys.length > 0 || isSeen) return [];
    return (
      `The face of stage.props[${index}] is outside the picture. A film cuts to its characters only on a desk or a tray, ` +
      'with no [camera], no loop, and 3.5 s or more. Otherwise give them `at`, and set camera.position and camera.target.'
    );
  });
}

/** Cuts a throw as a film: the characters, then the throw and its result, then how they take it. */
export function withCutaways(scene: Scene, style: Style, thrown: Action): Action {
  const bookends = bookendsOf(scene);
  if (thrown.dice.length === 0) return thrown;
  if (!bookends) return { ...thrown, warnings: [...thrown.warnings, ...unseenWarnings(scene, style, thrown)] };
  const [{ start }] = thrown.restingResults;
  const opens = opensOnCast(scene, start);
  // Dice that nothing holds come in with the cut.
  const drawings = thrown.drawings.map((drawing) =>
    opens && !thrown.leadIn && drawing.time < start - 1e-6
      ? { ...drawing, poses: drawing.poses.map(() => null), shutter: undefined }
      : drawing,
  );
  const action = { ...thrown, drawings };
  const { fps, hold } = scene.film;
  const onDrawing = (time: number): number => (Math.ceil((time * fps) / hold - 1e-6) * hold) / fps;
  const cast = silhouettesOf(scene.stage.props, style);
  const shotOf = (group: Silhouette[], span: TimeSpan) => castShot(scene, style, action, group, span);
  const end = action.frames / fps;
  const met = onDrawing(start);
  const opening = opens ? [shotOf(cast, { from: 0, to: met })] : [];
  const throwers = cast.filter(({ index }) => scene.stage.props[index].throws);
  const leadIns = leadInsOf(action, hold / fps).map(({ from, to }) =>
    shotOf(throwers, { from: opening.length > 0 ? Math.max(from, met) : from, to }),
  );

  const from = onDrawing(Math.max(end - bookends.reaction / fps, action.restTime + SHORTEST_LOOK));
  const room = Math.floor((end - from) / SHORTEST_SHOT);
  const together = room > 0 ? [shotOf(cast, { from, to: end })] : [];
  const count = together.some(({ eye }) => eye < SMALLEST_EYE) ? Math.min(room, cast.length) : 1;
  const groups = Array.from({ length: count }, (_, at) =>
    cast.filter((_, i) => Math.floor((i * count) / cast.length) === at),
  );
  // The film ends on whoever holds something, which is likely to be the result.
  groups.sort((a, b) => +a.some(({ held }) => held.length) - +b.some(({ held }) => held.length));
  const cutAt = (at: number): number => (at === count ? end : onDrawing(from + ((end - from) * at) / count));
  const reaction =
    count === 1 ? together : groups.map((group, at) => shotOf(group, { from: cutAt(at), to: cutAt(at + 1) }));

  const cutaways = [...opening, ...leadIns, ...reaction].map(({ cutaway }) => cutaway);
  const isInside = (time: number): boolean => cutaways.some(({ from, to }) => time > from && time < to);
  const cuts = [
    ...action.report.shots.map(({ start }) => start).filter((start) => !isInside(start)),
    ...cutaways.flatMap(({ from, to }) => [from, to]),
  ];
  const starts = [...new Set([...cuts, end].map(toMicrosecond))].sort((a, b) => a - b);
  const shots = starts.slice(1).map((next, i) => ({ start: starts[i], end: next }));
  return { ...action, shot: { ...action.shot, cutaways }, report: { ...action.report, shots } };
}
