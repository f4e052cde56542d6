import { boundsOf, Viewfinder } from '../../camera/viewfinder.ts';
import type { FrameSize, Rect } from '../../core/camera.ts';
import { type Pose, toWorld } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vector.ts';
import { cornersOf } from '../../dice/die.ts';
import type { Action } from '../../throw/action.ts';
import type { DecidedRound, Story } from '../../throw/rounds/decide.ts';
import { ENDING } from '../../throw/rounds/longest.ts';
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
  /** Undefined if nothing is thrown. */
  story?: Story;
  /** The end card. It comes within the last phase that is revealed, and goes with it. */
  ending?: TimeSpan & { text: string };
  /** The clip's length in seconds. */
  end: number;
  /** Collects the warnings of the parts. */
  warnings: Set<string>;
}

export function timelineOf(action: Action, fps: number, backdrop: Backdrop, story?: Story): OverlayTimeline {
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
  const last = phases[phases.length - 1];
  const from = last.from + Math.min(ENDING.delay, 0.4 * (last.to - last.from));
  const ending = story?.ending === undefined ? undefined : { text: story.ending, from, to: last.to };
  // A loop ends as it starts.
  const all = [...phases, { ...phases[0], from: last.to, to: end }].filter(({ from, to }) => to > from);
  return { ...backdrop, action, story, phases: all, ending, end, warnings: new Set() };
}

/** The timeline with the phase in which `time` falls ended there. */
export const cutAt = (timeline: OverlayTimeline, time = Infinity): OverlayTimeline => ({
  ...timeline,
  phases: timeline.phases.map((phase) => (phase.from <= time && time < phase.to ? { ...phase, to: time } : phase)),
});

/** A span in equal beats of whole drawings, each about so many `seconds`, and one drawing at least. */
export function beatsOf(span: TimeSpan, { action, end }: OverlayTimeline, seconds: number) {
  const times = action.drawings.map(({ time }) => time);
  const each = Math.max(1, Math.round(seconds / (times[1] ?? end)));
  const drawings = [...times.keys()].filter((at) => times[at] > span.from - 1e-6 && times[at] < span.to - 1e-6);
  return drawings
    .filter((_, at) => at % each === 0)
    .map((drawing) => ({ drawing, from: times[drawing], to: Math.min(span.to, times[drawing + each] ?? end) }));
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
