import { InputError } from '../../core/errors.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { type RollTiming, roundedUp, type TimeSpan, toMicrosecond } from './timing.ts';
import { secondsForVoice, voiceStartOf, waitingForVoice } from './voice.ts';

const USUAL_ROLL_TIME = 2.5;
const SHORTEST_ROLL_TIME = 0.4;
export const USUAL_DURATION = 4;
export const LONGEST_CLIP = 600;

interface Pace {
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
/** Seconds for a round on a board, at least. */
const SHORTEST_ROUND = 2.4;
/** In roll times: the start of a later throw in which rerolled dice are picked up, and how long they then stay away. */
const REROLL_PICKUP = 0.17;
const SHAKE = 0.05;

function paceOf({ seat }: Scene, [{ throws }]: TimingNeeds[], hasBoard: boolean, hasVerdict: boolean): Pace {
  if (seat) {
    const rollTime = throws > 1 ? BRISK_ROLL_TIME : USUAL_ROLL_TIME;
    return {
      ...PLAIN,
      rollTime,
      lastReadTime: 2.5,
      laterThrow: 1,
      pause: 0,
      slide: 0.4,
      bets: seat.some(({ bet }) => bet) ? 0.4 : 0,
    };
  }
  // A board keeps each result on screen, so the dice need not stay long.
  if (hasBoard)
    return { ...PLAIN, rollTime: 1.1, exit: 0.3, readTime: hasVerdict ? 1.1 : 0.7, lastReadTime: hasVerdict ? 2.5 : 2 };
  return hasVerdict ? { ...PLAIN, readTime: 2.5, lastReadTime: 2.5 } : PLAIN;
}

/** What one round needs time for: its throws (none if it keeps every die), and any sliding aside of dropped dice. */
export interface TimingNeeds {
  throws: number;
  slides: boolean;
  /** The indices of the throws that have rerolled dice. */
  rerolls?: number[];
}

export interface Schedule {
  /** One for each round. */
  timing: RollTiming[];
  frames: number;
  /** Each drawing's time, in seconds. */
  times: number[];
  /** Whether a voice speaks before the first dice are let go. */
  opensWithVoice: boolean;
}

/** The length of each throw, and of any slide, in roll times. */
const stepsOf = ({ throws, slides }: TimingNeeds, pace: Pace): number[] => [
  1 + pace.pickup,
  ...Array<number>(Math.max(0, throws - 1)).fill(pace.laterThrow + pace.pickup),
  ...(slides ? [pace.slide] : []),
];

/** From a round's start to its rest, in roll times. */
const lengthOf = (needs: TimingNeeds, pace: Pace): number =>
  pace.bets + stepsOf(needs, pace).reduce((sum, step) => sum + pace.pause + step);

function timingOf(needs: TimingNeeds, pace: Pace, start: number, rollTime: number): RollTiming {
  const spanOf = (from: number, length: number): TimeSpan => ({
    from: toMicrosecond(from),
    to: toMicrosecond(from + length * rollTime),
  });
  let clock = start + pace.bets * rollTime;
  const steps = stepsOf(needs, pace).map((length) => {
    const step = spanOf(clock, length);
    clock += (length + pace.pause) * rollTime;
    return step;
  });
  const pickups: Record<number, TimeSpan> = {};
  const throws = steps.slice(0, needs.throws).map(({ from, to }, throwIndex) => {
    if (pace.pickup === 0 && !needs.rerolls?.includes(throwIndex)) return { from, to };
    pickups[throwIndex] = spanOf(from, pace.pickup || REROLL_PICKUP);
    return { from: spanOf(from, pace.pickup || REROLL_PICKUP + SHAKE).to, to };
  });
  const slide = needs.slides ? steps[needs.throws] : undefined;
  const restTime = (slide ?? throws.at(-1))?.to ?? steps[0].from;
  return { start: steps[0].from, bets: spanOf(start, pace.bets), throws, pickups, slide, restTime };
}

/** The usual roll time, or less if `length` of them would not fit in the seconds available. */
function rollTimeWithin({ film, throw: toss }: Scene, length: number, available: number, usual: number): number {
  const fits = usual * length + Math.max(0.25, film.hold / film.fps) <= available;
  const shortened = Math.max(SHORTEST_ROLL_TIME, (available * USUAL_ROLL_TIME) / USUAL_DURATION / length);
  return toss.roll_time ?? (fits ? usual : Math.min(usual, shortened));
}

/** The first release and the roll time, given how many roll times pass before the dice first rest. */
function startOf({ throw: toss }: Scene, length: number, usual: number): { start: number; rollTime: number } {
  const { land_at: landAt, start, roll_time: asked } = toss;
  if (landAt === undefined) return { start, rollTime: usual };
  const exact = (landAt - start) / length;
  const rollTime = asked ?? (start > 0 ? exact : Math.min(usual, exact));
  const isOverdetermined = asked !== undefined && start > 0 && Math.abs(asked - exact) > 1e-6;
  if (isOverdetermined || rollTime > exact + 1e-6 || rollTime < SHORTEST_ROLL_TIME - 1e-6 || rollTime > 8) {
    const message =
      `throw.land_at ${landAt} leaves ${Number(exact.toFixed(2))} s for the throw, ` +
      `which takes ${asked ?? '0.4 to 8'} s. Change it, or leave out throw.start or throw.roll_time.`;
    throw new InputError(message, 'throw.land_at');
  }
  return { start: Math.max(0, landAt - length * rollTime), rollTime };
}

/** The frames of a clip with no throw: the scene's duration, or else `usual` seconds in whole drawings. */
export function framesFor({ film: { fps, hold, duration } }: Scene, usual: number): number {
  return Math.max(1, duration ? Math.round(duration * fps) : Math.ceil((usual * fps) / hold) * hold);
}

export const drawingTimes = ({ film: { hold, fps } }: Scene, frames: number): number[] =>
  Array.from({ length: Math.ceil(frames / hold) }, (_, i) => (i * hold) / fps);

/**
 * The clip's frames and drawing times. `readTime` is the seconds wanted after the last rest, and `least` those required.
 */
function clipLengthOf(scene: Scene, restTime: number, readTime: number, least = 0): Pick<Schedule, 'frames' | 'times'> {
  const { film } = scene;
  const { fps, duration } = film;
  const drawingsUpTo = (seconds: number): number => Math.ceil((seconds * fps) / film.hold - 1e-6) * film.hold;
  const fewest = drawingsUpTo(drawingsUpTo(restTime) / fps + least) + 1;
  const natural = Math.max(drawingsUpTo(Math.max(USUAL_DURATION, restTime + readTime)), fewest - 1 + film.hold);
  const frames = duration === undefined ? natural : Math.round(duration * fps);
  if (frames < fewest) {
    const message =
      `The dice rest at ${restTime} s, too late for a clip of ${duration} s. ` +
      `Make film.duration ${roundedUp(fewest / fps)} or more, leave it out, or shorten throw.roll_time.`;
    throw new InputError(message, 'film.duration');
  }
  if (duration === undefined && frames / fps > LONGEST_CLIP) {
    const remedy = `Lower throw.start, throw.roll_time or throw.repeat${scene.sound !== false && scene.sound.voice ? ', or shorten sound.voice' : ''}.`;
    throw new InputError(`This would take a clip of over ${LONGEST_CLIP} s. ${remedy}`, 'throw');
  }
  return { frames, times: drawingTimes(scene, frames) };
}

/**
 * Rounds are evenly spaced by their releases, or by their rests when the scene says when they land. `pickup` is the
 * launcher's, in roll times, and `voice` the seconds of the scene's voice.
 */
export function scheduleOf(asked: Scene, rounds: TimingNeeds[], hasVerdict: boolean, pickup = 0, voice = 0): Schedule {
  const scene = waitingForVoice(asked, voice);
  const { duration, loop, fps, hold } = scene.film;
  const { interval, start: earliest, land_at: landAt } = scene.throw;
  if (interval !== undefined && rounds.length === 1) {
    throw new InputError(
      'throw.interval is the time between repeats. Set throw.repeat too, or add rounds.',
      'throw.interval',
    );
  }
  const hasBoard = rounds.length > 1 && scene.round !== undefined;
  const pace = { ...paceOf(scene, rounds, hasBoard, hasVerdict), pickup };
  const lengths = rounds.map((needs) => lengthOf(needs, pace));
  const longest = Math.max(...lengths);
  const exit = rounds.length > 1 || loop ? pace.exit : 0;
  const slot = Math.min(interval ?? Infinity, ((duration ?? Infinity) - earliest) / rounds.length);
  const { start, rollTime } = startOf(scene, lengths[0], rollTimeWithin(scene, longest, slot - exit, pace.rollTime));
  const naturalStep = Math.max(hasBoard ? SHORTEST_ROUND : 0, longest * rollTime + pace.readTime + exit);
  const step = interval ?? (duration === undefined ? naturalStep : (duration - start) / rounds.length);
  const shortest = longest * rollTime + exit + hold / fps;
  if (rounds.length > 1 && step < shortest) {
    const message =
      `Each ${hasBoard ? 'round' : 'repeat'} needs ${roundedUp(shortest)} s, and has ${roundedUp(step)}. ` +
      `Lengthen ${interval ? 'throw.interval' : 'film.duration'}, or shorten throw.roll_time.`;
    throw new InputError(message, interval ? 'throw.interval' : 'film.duration');
  }
  const timing = rounds.map((needs, i) => {
    const early = landAt === undefined ? 0 : (lengths[i] - lengths[0]) * rollTime;
    return timingOf(needs, pace, start + i * step - early, rollTime);
  });
  const lastRest = timing[timing.length - 1].restTime;
  const readTime = Math.max(pace.lastReadTime, secondsForVoice(scene, voice, lastRest) - lastRest);
  const clip = clipLengthOf(scene, lastRest, readTime + (loop ? exit : 0), loop ? exit : 0);
  const exitTo = (to: number): TimeSpan => ({ from: toMicrosecond(to - exit), to });
  const end = loop ? exitTo(clip.times[clip.times.length - 1]) : undefined;
  return {
    ...clip,
    opensWithVoice: voice > 0 && voiceStartOf(scene, lastRest) < start,
    timing: timing.map((round, i) => ({ ...round, exit: timing[i + 1] ? exitTo(timing[i + 1].start) : end })),
  };
}
