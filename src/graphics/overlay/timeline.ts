import { boundsOf, Viewfinder } from '../../camera/viewfinder.ts';
import type { FrameSize, Rect } from '../../core/camera.ts';
import { type Pose, toWorld } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vector.ts';
import { cornersOf } from '../../dice/die.ts';
import type { Action } from '../../throw/action.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import { maskResults, type Words, wordsFor } from '../../throw/rounds/words.ts';
import type { TimeSpan } from '../../throw/time/timing.ts';
import type { Emblem } from '../faces/emblem.ts';

/** The time in which a round's dice roll, or the time in which its result is revealed. */
export interface Phase extends TimeSpan {
  /** The round's place among all the scene's, played or not. */
  roundIndex: number;
  isRevealed: boolean;
  /** The values of the placeholders. Those of the result are "?" until it is revealed. */
  words: Words;
  /** Undefined with seats, and with no dice. */
  round?: DecidedRound;
}

/** An object's corners, and its pose in each drawing. */
export interface MovingBox {
  corners: Vec3[];
  poses: (Pose | null)[];
}

/** What text needs to know of the set behind it. */
export interface Backdrop {
  /** The ink that reads well on the ground. */
  ink: 'light' | 'dark';
  /** True if pale type would be lost on the background, or the background is unknown. */
  needsPlate: boolean;
  /** Props that text avoids if it can. */
  obstacles: MovingBox[];
  /** The pictures of the dice's symbols. */
  icons?: ReadonlyMap<string, Emblem>;
}

/** What text needs to know of a film once the dice are thrown. */
export interface OverlayTimeline extends Backdrop {
  action: Action;
  /** In order, and with no gaps. */
  phases: Phase[];
  /** The clip's length in seconds. */
  end: number;
  /** Collects the warnings of the parts. */
  warnings: Set<string>;
}

export function timelineOf(action: Action, fps: number, backdrop: Backdrop): OverlayTimeline {
  const end = action.frames / fps;
  const results = action.restingResults;
  const phases = results.flatMap((result, at): Phase[] => {
    const { start, restTime, until, round } = result;
    const roundIndex = round?.index ?? at;
    const words = wordsFor(action, result);
    const to = results[at + 1]?.start ?? Math.min(until, end);
    return [
      {
        roundIndex,
        round,
        isRevealed: false,
        // With seats, {roll} says who won.
        words: maskResults(action.seating ? { ...words, roll: '?' } : words),
        from: roundIndex === 0 ? 0 : start,
        to: restTime,
      },
      { roundIndex, round, isRevealed: true, words, from: restTime, to },
    ];
  });
  // A loop ends as it starts.
  phases.push({ ...phases[0], from: phases[phases.length - 1].to, to: end });
  return { ...backdrop, action, phases: phases.filter(({ from, to }) => to > from), end, warnings: new Set() };
}

export const movingDice = ({ dice, drawings }: Action): MovingBox[] =>
  dice.map((die, i) => ({ corners: cornersOf(die), poses: drawings.map(({ poses }) => poses[i]) }));

/** For each object that is on the set, the rectangle round all that it covers in drawings `first` to `last`. */
export function screenBoxes(
  objects: MovingBox[],
  action: Action,
  frame: FrameSize,
  first: number,
  last = first,
): Rect[] {
  const finders = action.drawings.slice(first, last + 1).map(({ camera }) => new Viewfinder(camera, frame));
  return objects.flatMap(({ corners, poses }) => {
    const points = finders.flatMap((finder, i) => {
      const pose = poses[first + i];
      return pose ? corners.map((corner) => finder.discOf(toWorld(pose, corner))) : [];
    });
    return points.length > 0 ? boundsOf(points) : [];
  });
}
