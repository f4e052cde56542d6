import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import type { Action } from '../../throw/action.ts';
import { bookendsOf, opensOnCast, SHORTEST_SHOT } from '../../throw/time/bookends.ts';
import { type TimeSpan, toMicrosecond } from '../../throw/time/timing.ts';
import { modelShot } from '../props/model-shots.ts';
import { castShot } from './cast-shot.ts';
import { type Silhouette, silhouettesOf } from './silhouette.ts';

/** Seconds for which the result is seen at rest, at least, before the film cuts away from it. */
const SHORTEST_LOOK = 1.1;
/** Seconds in which a reaction reads. */
const SHORTEST_REACTION = 1;
/** A cast is split between two shots if its smallest eye is then this many times as large. */
const WORTH_A_CUT = 1.5;

/** The spans in which the dice are in a character's hand. */
function leadInsOf({ drawings, shot, vessel }: Action, step: number): TimeSpan[] {
  const isShown = (i: number): boolean => !vessel && i in drawings && drawings[i].camera === shot.leadIn?.camera;
  return drawings.flatMap(({ time }, i) => {
    if (!isShown(i) || isShown(i - 1)) return [];
    const next = drawings.find((_, later) => later > i && !isShown(later));
    return { from: time, to: next?.time ?? drawings.length * step };
  });
}

/** Cuts a throw as a film: the characters, then the throw and its result, then how they take it. With none, its models. */
export function withCutaways(scene: Scene, style: Style, thrown: Action): Action {
  const bookends = bookendsOf(scene);
  if (thrown.dice.length === 0 || !bookends) return thrown;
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
  const { props } = scene.stage;
  const cast = silhouettesOf(props, style);
  const shotOf = (group: Silhouette[], span: TimeSpan) =>
    cast.length > 0
      ? castShot(scene, style, action, group, span)
      : { eye: Infinity, cutaway: modelShot(scene, style, action, span) };
  const end = action.frames / fps;
  const met = onDrawing(start);
  const opening = opens ? [shotOf(cast, { from: 0, to: met })] : [];
  const throwers = cast.filter(({ index }) => props[index].throws);
  const leadIns = leadInsOf(action, hold / fps).map(({ from, to }) =>
    opens ? shotOf(throwers, { from: Math.max(from, met), to }) : shotOf(from === 0 ? cast : throwers, { from, to }),
  );

  const before = [...opening, ...leadIns].map(({ cutaway }) => cutaway);
  // A loop goes back to its first shot while the dice leave.
  const first = before.find(({ from }) => from === 0);
  const to = Math.min(end, onDrawing(action.restingResults[action.restingResults.length - 1].until));
  const closing = first && to < end ? [{ ...first, from: to, to: end }] : [];

  const from = onDrawing(Math.max(to - bookends.reaction / fps, action.restTime + SHORTEST_LOOK));
  const together = to - from >= SHORTEST_SHOT ? [shotOf(cast, { from, to })] : [];
  const cut = onDrawing((from + to) / 2);
  const across = cast.toSorted((a, b) => (props[a.index].at?.[0] ?? 0) - (props[b.index].at?.[0] ?? 0));
  // The film ends on whoever holds something, which is likely to be the result.
  const halves = [across.slice(0, cast.length >> 1), across.slice(cast.length >> 1)].sort(
    (a, b) => +a.some(({ held }) => held.length) - +b.some(({ held }) => held.length),
  );
  const mayCut = cast.length > 1 && to - cut >= SHORTEST_REACTION;
  const apart = mayCut ? [shotOf(halves[0], { from, to: cut }), shotOf(halves[1], { from: cut, to })] : [];
  const reaction = mayCut && apart.every(({ eye }) => eye > WORTH_A_CUT * together[0].eye) ? apart : together;

  const cutaways = [...before.filter((one) => one.from < from), ...reaction.map(({ cutaway }) => cutaway), ...closing];
  const isInside = (time: number): boolean => cutaways.some(({ from, to }) => time > from && time < to);
  const cuts = [
    ...action.report.shots.map(({ start }) => start).filter((start) => !isInside(start)),
    ...cutaways.flatMap(({ from, to }) => [from, to]),
  ];
  const starts = [...new Set([...cuts, end].map(toMicrosecond))].sort((a, b) => a - b);
  const shots = starts.slice(1).map((next, i) => ({ start: starts[i], end: next }));
  return { ...action, shot: { ...action.shot, cutaways }, report: { ...action.report, shots } };
}
