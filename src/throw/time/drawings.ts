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
  return times.map((time, drawing) => {
    const next = times[drawing + 1] ?? time;
    const poses = posesAt(time, next);
    const rewound = lastExit ? Math.max(0, progressIn(lastExit, time)) : 0;
    const roll = rollAt(time);
    const result = timedRolls[roll].resultShots.find((shot) => isDuring(shot, time));
    const shown = {
      time,
      camera: result?.camera ?? timedRolls[0].timeline.cameraAt(time, cameras[roll], rewound),
      poses,
      dimming: dimmingAt(time),
    };
    if (!hasBlur) return shown;
    const shutter = Array.from({ length: SHUTTER_INSTANTS }, (_, i) =>
      posesAt(time + i / SHUTTER_INSTANTS / 2 / film.fps, next),
    );
    return JSON.stringify(shutter.at(-1)) === JSON.stringify(poses) ? shown : { ...shown, shutter };
  });
}
