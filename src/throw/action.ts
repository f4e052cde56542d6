import type { Shot } from '../camera/shot.ts';
import type { Camera } from '../core/camera.ts';
import type { Impact, PropLanding, Rolling } from '../core/film.ts';
import { centroid } from '../core/places.ts';
import type { Pose } from '../core/pose.ts';
import type { Counts, DieReport, RollReport } from '../core/report.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Die } from '../dice/die.ts';
import type { Language } from '../scene/language.ts';
import type { HolderModel } from './launchers/holder.ts';
import type { DecidedRound, Story } from './rounds/decide.ts';
import type { Seating } from './seats/seating.ts';
import type { ResultShot } from './time/timing.ts';

export interface ActionDrawing {
  /** Seconds into the clip. */
  time: number;
  camera: Camera;
  /** One for each die, from its solid's frame (times its size) to the world; null until it is thrown. */
  poses: (Pose | null)[];
  /** The poses while the shutter is open, for motion blur. */
  shutter?: (Pose | null)[][];
  /** The pose of whatever holds the dice before a throw, and its later ones while the shutter is open. */
  holder?: Pose[];
  /** In a film with no dice: the characters' eyes, which the focus goes to. */
  eyes?: Vec3[];
  /** For each die, from 0 to 1, if any does not count. */
  dimming?: number[];
}

/** A stretch of the film in which one result lies at rest. */
export interface RestingResult {
  /** Seconds into the clip at which its first die is let go. */
  start: number;
  restTime: number;
  /** Seconds into the clip at which the dice start to leave; Infinity if they stay. */
  until: number;
  total: number;
  counts?: Counts;
  dice: DieReport[];
  /** For each of `dice`, its index in `Action.dice`. */
  moverIndices: number[];
  /** Undefined with seats, and if nothing is thrown. */
  round?: DecidedRound;
  /** If the film cuts to it. */
  shot?: ResultShot;
}

/** Everything that moves in a film. Once nothing moves, drawings hold exactly equal cameras and poses. */
export interface Action {
  /** The roll as an audience may see it: without forced values, chat forms or its comment. With seats, who won. */
  roll: string;
  language: Language;
  shot: Shot;
  /** In the order of `report.dice`, then any that only an earlier round needs. */
  dice: Die[];
  frames: number;
  drawings: ActionDrawing[];
  /** Seconds into the clip at which the last die stops. */
  restTime: number;
  /** One for each round. */
  restingResults: RestingResult[];
  /** If dice are thrown. */
  story?: Story;
  /** For a table with seats. */
  seating?: Seating;
  /** Seconds for which something has the dice at the start of each round. */
  leadIn?: number;
  /** The cup or the tower. */
  vessel?: HolderModel;
  impacts: Impact[];
  landings?: PropLanding[];
  rolling?: Rolling;
  report: RollReport;
  warnings: string[];
}

/** When the last die stops; undefined in a scene with no dice. */
export const restTimeOf = ({ dice, restTime }: Action): number | undefined => (dice.length > 0 ? restTime : undefined);

/** The centroid of the dice that are on the set in a drawing; undefined if none is. */
export function middleOf({ poses }: ActionDrawing): Vec3 | undefined {
  const places = poses.flatMap((pose) => (pose ? [pose.position] : []));
  return places.length > 0 ? centroid(places) : undefined;
}

/** The action as if it had only this result, and ended before its dice leave. */
export function cutTo(action: Action, result: RestingResult): Action {
  const { restTime, until, total, dice, moverIndices } = result;
  const drawings = action.drawings
    .filter(({ time }) => time <= until)
    .map(({ poses, dimming, ...drawing }) => ({
      ...drawing,
      poses: moverIndices.map((mover) => poses[mover]),
      dimming: dimming && moverIndices.map((mover) => dimming[mover]),
    }));
  const report = { ...action.report, ...result.counts, total, dice, restTime };
  const restingResults = [{ ...result, moverIndices: [...moverIndices.keys()] }];
  return {
    ...action,
    dice: moverIndices
      .map((mover) => action.dice[mover])
      .map((die) => (die.replaces === undefined ? die : { ...die, replaces: moverIndices.indexOf(die.replaces) })),
    drawings,
    restTime,
    restingResults,
    report,
  };
}

/** The action up to where its last result lies at rest. */
export const endingOf = (action: Action): Action =>
  cutTo(action, action.restingResults[action.restingResults.length - 1]);
