import { boundsOf, Viewfinder } from '../../camera/viewfinder.ts';
import type { Camera } from '../../core/camera.ts';
import { angleBetween } from '../../core/pose.ts';
import { touches } from '../../core/rect.ts';
import type { RollReport } from '../../core/report.ts';
import { mix } from '../../core/vector.ts';
import type { TimedRoll, Timeline } from './timeline.ts';
import { type TimeSpan, toMicrosecond } from './timing.ts';

/** The film cuts between these fractions of the last throw. */
const EARLIEST = 0.55;
const LATEST = 0.86;
/** Radians from its last pose within which a die is only settling. */
const SETTLING = 0.5;
/** Seconds that it takes to read a result. */
const SHORTEST_HOLD = 1.3;

/**
 * When the shot of a roll's result is on screen, in a clip of these drawings' `times` and `duration`. It starts on a
 * drawing, once every die is in its frame and clear of text, and lasts until the dice start to leave.
 */
export function resultShotOf(timeline: Timeline, camera: Camera, times: number[], duration: number): TimeSpan {
  const { throws, exit, restTime } = timeline.timing;
  const { from, to } = throws[throws.length - 1];
  const end = exit?.from ?? duration;
  const { framing, bodies } = timeline.thrown.constraints;
  const finder = new Viewfinder(camera, framing.frame);
  const isBehindText = (time: number): boolean =>
    timeline.posesAt(time, time).some((pose, die) => {
      const box = pose && boundsOf(finder.outlineOf(bodies[die], pose));
      return box && framing.reserved.some((text) => touches(text, box));
    });
  const lastCovered = times.findLast((time) => time >= from && time < restTime && isBehindText(time)) ?? -1;
  const showsAll = (time: number): boolean =>
    time > lastCovered && timeline.posesAt(time, time).every((pose) => !pose || finder.sees(pose.position, 0));
  const landed = timeline.posesAt(to, to);
  const isTumbling = (time: number): boolean =>
    timeline
      .posesAt(time, time)
      .some((pose, die) => pose && angleBetween(pose.rotation, (landed[die] ?? pose).rotation) > SETTLING);
  // The last fall onto a face is seen from above.
  const lastFall = times.findLast((time) => time < mix(from, to, LATEST) && isTumbling(time)) ?? from;
  const wanted = Math.max(mix(from, to, EARLIEST), Math.min(lastFall, end - SHORTEST_HOLD));
  const first = times.findLast((time) => time <= wanted) ?? 0;
  const start = times.find((time) => time >= first && time > from && (time >= restTime || showsAll(time)));
  return { from: start ?? restTime, to: end };
}

/** The clip's shots, from the drawings at which the camera changes between the tumble and a result. */
export function shotsOf(rolls: TimedRoll[], times: number[], duration: number): RollReport['shots'] {
  const shotAt = (time: number): number =>
    rolls.findIndex(({ resultShot }) => resultShot && isDuring(resultShot, time));
  const starts = times.filter((time, i) => i === 0 || shotAt(time) !== shotAt(times[i - 1]));
  return starts.map((start, i) => ({ start: toMicrosecond(start), end: toMicrosecond(starts[i + 1] ?? duration) }));
}

/** Both ends are included, so the last drawing before the dice leave still shows their result. */
export const isDuring = ({ from, to }: TimeSpan, time: number): boolean => time >= from && time <= to;
