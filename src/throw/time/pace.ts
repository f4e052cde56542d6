import type { Scene } from '../../scene/schema/scene.ts';

export const USUAL_ROLL_TIME = 2.5;

/** What one round needs time for: its throws (none if it keeps every die), and any sliding aside of dropped dice. */
export interface TimingNeeds {
  throws: number;
  slides: boolean;
  /** The indices of the throws that have rerolled dice. */
  rerolls?: number[];
  /** Whether it keeps dice of the round before. */
  keeps?: boolean;
  /** How many choices are first shown while its dice roll. */
  entries?: number;
}

export interface Pace {
  /** Seconds: for a throw, for reading its result, for the dice to leave, and for reading the last result. */
  rollTime: number;
  readTime: number;
  exit: number;
  lastReadTime: number;
  /** In roll times: a later throw, the pause after a throw, pushing dropped dice aside, and placing bets. */
  laterThrow: number;
  pause: number;
  slide: number;
  bets: number;
  /** In roll times, before every throw, if the launcher picks the dice up in view. */
  pickup: number;
}

const PLAIN: Pace = {
  rollTime: USUAL_ROLL_TIME,
  readTime: 1.5,
  exit: 0.5,
  lastReadTime: 1.5,
  laterThrow: 0.7,
  pause: 0.12,
  slide: 0.24,
  bets: 0,
  pickup: 0,
};
/** Seconds for each of the seats' throws, if there are several. */
const BRISK_ROLL_TIME = 1.3;

/** Seconds in a round on a board. The first is slowest, and each later one has half the `leisure` of the one before. */
const ROUND = {
  roll: { least: 1, leisure: 0.8 },
  read: { least: 0.95, leisure: 0.16, verdict: 0.25 },
  slide: 0.25,
};
/** Seconds in which a list is found on the screen and each entry is read. Beyond `most` entries it is only skimmed. */
const LIST = { found: 0.9, entry: 0.2, most: 6 };

/** Whether the scene has rounds on a board, however many of them get played. */
export const hasBoard = ({ round = [] }: Scene): boolean => round.length > 1;

function roundPace(at: number, { slides, entries = 0 }: TimingNeeds, hasVerdict: boolean): Pace {
  const { roll, read, slide } = ROUND;
  const leisure = 0.5 ** at;
  const reading = entries > 0 ? LIST.found + LIST.entry * Math.min(entries, LIST.most) : 0;
  const rollTime = Math.max(roll.least, roll.least + roll.leisure * leisure - (slides ? slide : 0), reading);
  const readTime = read.least + read.leisure * leisure + (hasVerdict ? read.verdict : 0);
  return { ...PLAIN, rollTime, readTime, exit: 0.3, lastReadTime: 2.5, pause: 0, slide: slide / rollTime };
}

/** The pace of the round that is played in this place. Nothing that comes after the round has a part in it. */
export function paceOf(scene: Scene, at: number, needs: TimingNeeds, hasVerdict: boolean): Pace {
  if (scene.seat) {
    return {
      ...PLAIN,
      rollTime: needs.throws > 1 ? BRISK_ROLL_TIME : USUAL_ROLL_TIME,
      lastReadTime: 2.5,
      laterThrow: 1,
      pause: 0,
      slide: 0.4,
      bets: scene.seat.some(({ bet }) => bet) ? 0.4 : 0,
    };
  }
  if (hasBoard(scene)) return roundPace(at, needs, hasVerdict);
  return hasVerdict ? { ...PLAIN, readTime: 2.5, lastReadTime: 2.5 } : PLAIN;
}
