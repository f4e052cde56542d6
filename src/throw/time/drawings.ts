import type { Camera } from '../../core/camera.ts';
import type { Pose } from '../../core/pose.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { ActionDrawing } from '../action.ts';
import { isDuring } from './cut.ts';
import type { TimedRoll } from './timeline.ts';
import { progressIn } from './timing.ts';

/** Poses across a shutter that is open for half of each frame. */
const SHUTTER_INSTANTS = 16;

/** Samples the dice's poses and the camera at each drawing's time. `cameras` has each roll's view of its tumble. */
export function drawingsOf(
  { film }: Scene,
  timedRolls: TimedRoll[],
  times: number[],
  cameras: Camera[],
): ActionDrawing[] {
  const count = Math.max(...timedRolls.flatMap(({ moverIndices }) => moverIndices)) + 1;
  const posesAt = (time: number, next: number): (Pose | null)[] => {
    const poses = Array<Pose | null>(count).fill(null);
    for (const { timeline, moverIndices } of timedRolls) {
      for (const [die, pose] of timeline.posesAt(time, next).entries()) poses[moverIndices[die]] ??= pose;
    }
    return poses;
  };
  const rollAt = (time: number): number =>
    timedRolls.findLastIndex(({ timeline: { timing } }, i) => i === 0 || (timing.cuts[0] ?? timing.start) <= time);
  const dimmingAt = (time: number): number[] | undefined => {
    const { timeline, moverIndices } = timedRolls[rollAt(time)];
    const dimming = Array<number>(count).fill(0);
    for (const [die, amount] of timeline.dimmingAt(time).entries()) dimming[moverIndices[die]] = amount;
    return dimming.some((amount) => amount > 0) ? dimming : undefined;
  };
  const lastExit = timedRolls[timedRolls.length - 1].timeline.timing.exit;
  const hasBlur = film.hold === 1 && film.quality === 'master';
  const drawings = times.map((time, drawing): ActionDrawing => {
    const next = times[drawing + 1] ?? time;
    const poses = posesAt(time, next);
    const rewound = lastExit ? Math.max(0, progressIn(lastExit, time)) : 0;
    const roll = rollAt(time);
    const { resultShots, leadInShots, timeline } = timedRolls[roll];
    const cutIn = [...resultShots, ...leadInShots].find((shot) => isDuring(shot, time));
    const instants = Array.from(
      { length: hasBlur ? SHUTTER_INSTANTS : 1 },
      (_, i) => time + i / SHUTTER_INSTANTS / 2 / film.fps,
    );
    const holder = instants.flatMap((instant) => timeline.holderAt(instant) ?? []);
    const shown = {
      time,
      camera: cutIn?.camera ?? timedRolls[0].timeline.cameraAt(time, cameras[roll], rewound),
      poses,
      dimming: dimmingAt(time),
      ...(holder.length > 0 && { holder }),
    };
    if (!hasBlur) return shown;
    const shutter = instants.map((instant) => posesAt(instant, next));
    const isStill = JSON.stringify([shutter.at(-1), holder.at(-1)]) === JSON.stringify([poses, holder[0]]);
    return isStill ? shown : { ...shown, shutter };
  });
  // A holder has by then fetched the dice for the first throw again.
  return film.loop && drawings[0].holder
    ? drawings.with(-1, { ...drawings[0], time: times[times.length - 1] })
    : drawings;
}
