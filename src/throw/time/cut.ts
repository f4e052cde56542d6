import { pullBackZoom } from '../../camera/moves.ts';
import { boundsOf, overflow, Viewfinder } from '../../camera/viewfinder.ts';
import type { Camera, Rect } from '../../core/camera.ts';
import { centroid } from '../../core/places.ts';
import { angleBetween } from '../../core/pose.ts';
import { touches } from '../../core/rect.ts';
import type { RollReport } from '../../core/report.ts';
import { mix } from '../../core/vector.ts';
import type { Timeline } from './timeline.ts';
import { type CutIn, type ResultShot, type RollTiming, type TimeSpan, toMicrosecond } from './timing.ts';

/** The film cuts between these fractions of the last throw. */
const EARLIEST = 0.55;
const LATEST = 0.86;
/** Seconds in which a tumble is taken in, unless that is more than this fraction of a quick throw. */
const SHORTEST_TUMBLE = { seconds: 0.75, fraction: 0.72 };
/** Radians from its last pose within which a die is only settling. */
const SETTLING = 0.5;
/** Seconds for which the tumble's shot is held after a keyed prop knocks a die. */
const FOLLOW_THROUGH = 0.4;
/** Seconds that it takes to read a result. */
const SHORTEST_HOLD = 1.3;

/**
 * The shot of one round's result, in a clip with these drawings' `times`. It starts once every die stays whole in its
 * frame and clear of text, and lasts until the dice leave.
 */
export function resultShotOf(timeline: Timeline, timing: RollTiming, camera: Camera, times: number[]): ResultShot {
  const { throws, cuts, exit, start, restTime, readUntil } = timing;
  const end = exit?.from ?? Infinity;
  // A round that keeps every die has no tumble to cut from.
  if (throws.length === 0) return { camera, from: cuts[0] ?? start, to: end, pullBack: 0 };
  const { from, to } = throws[throws.length - 1];
  const { framing, bodies } = timeline.thrown.constraints;
  const { width, height } = framing.frame;
  const finder = new Viewfinder(camera, framing.frame);
  const landed = timeline.posesAt(to, to);
  const rolling = times.filter((time) => time > from && time < restTime);

  const middle = finder.discOf(centroid(landed.flatMap((pose) => (pose ? [pose.position] : []))));
  const seenThrough = (zoom: number): Rect => ({
    x: middle.x * (1 - 1 / zoom),
    y: middle.y * (1 - 1 / zoom),
    width: width / zoom,
    height: height / zoom,
  });
  const pullBackFrom = (cut: number): number => Math.max(0, Math.min(readUntil, times[times.length - 1]) - cut);
  const outlines = rolling.flatMap((time) =>
    timeline
      .posesAt(time, time)
      .flatMap((pose, die) => (pose ? { time, box: boundsOf(finder.outlineOf(bodies[die], pose)) } : [])),
  );
  const showsAllFrom = (cut: number): boolean =>
    outlines.every(({ time, box }) => {
      const seen = seenThrough(pullBackZoom(pullBackFrom(cut), time - cut));
      return time < cut || (overflow(box, seen) <= 0 && !framing.reserved.some((text) => touches(text, box)));
    });
  const isTumbling = (time: number): boolean =>
    timeline
      .posesAt(time, time)
      .some((pose, die) => pose && angleBetween(pose.rotation, (landed[die] ?? pose).rotation) > SETTLING);

  // The last fall onto a face is seen from above.
  const lastFall = rolling.findLast((time) => time < mix(from, to, LATEST) && isTumbling(time)) ?? from;
  const afterProps = timeline.thrown.choice.throws
    .flatMap(({ pins, knocks }, at) =>
      (pins ? knocks.filter(({ name }) => name) : []).map(({ sample }) => timeline.timeAt(at, sample)),
    )
    .flatMap((time) => (time !== undefined && time < to ? time + FOLLOW_THROUGH : []));
  const takenIn = Math.min(from + SHORTEST_TUMBLE.seconds, mix(from, to, SHORTEST_TUMBLE.fraction));
  const wanted = Math.max(
    mix(from, to, EARLIEST),
    takenIn,
    Math.min(lastFall, readUntil - SHORTEST_HOLD),
    ...afterProps,
  );
  const first = rolling.findLast((time) => time <= wanted) ?? from;
  const cut = times.find((time) => time >= first && time > from && showsAllFrom(time)) ?? restTime;
  return { camera, from: cut, to: end, pullBack: pullBackFrom(cut) };
}

/** The clip's shots, from the drawings at which the camera changes between a tumble and a cut-in. */
export function shotsOf(cutIns: CutIn[], times: number[], duration: number): RollReport['shots'] {
  const shotAt = (time: number): Camera | undefined => cutIns.find((shot) => isDuring(shot, time))?.camera;
  const starts = times.filter((time, i) => i === 0 || shotAt(time) !== shotAt(times[i - 1]));
  return starts.map((start, i) => ({ start: toMicrosecond(start), end: toMicrosecond(starts[i + 1] ?? duration) }));
}

/** Both ends are included, so the last drawing before the dice leave still shows their result. */
export const isDuring = ({ from, to }: TimeSpan, time: number): boolean => time >= from && time <= to;
