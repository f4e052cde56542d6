import { InputError } from '../../core/errors.ts';
import { roundCountOf, type Scene } from '../../scene/schema/scene.ts';
import type { Holder } from '../launchers/holder.ts';
import { hasBoard, type Pace, paceOf, type TimingNeeds, USUAL_ROLL_TIME } from './pace.ts';
import { type Exit, type RollTiming, roundedUp, type TimeSpan, toMicrosecond } from './timing.ts';
import { secondsForVoice, voiceStartOf, waitingForVoice } from './voice.ts';

const SHORTEST_ROLL_TIME = 0.4;
export const USUAL_DURATION = 4;
export const LONGEST_CLIP = 600;

/** In roll times: the start of a later throw in which rerolled dice are picked up, and how long they then stay away. */
const REROLL_PICKUP = 0.17;
const SHAKE = 0.05;
/** Within a `film.duration`, the last round on a board gets this fraction more, while the others keep these seconds. */
const ENDING = { share: 0.6, otherRounds: 1.9 };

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
  ...(slides && pace.slide > 0 ? [pace.slide] : []),
];

/** From a round's start to its rest, in roll times. */
const lengthOf = (needs: TimingNeeds, pace: Pace): number =>
  pace.bets + stepsOf(needs, pace).reduce((sum, step) => sum + pace.pause + step);

/** Seconds: before each throw, and for fetching dice before a later one. No roll time stretches them. */
type Holding = Pick<Holder, 'leadIn' | 'fetch'>;
const NOT_HELD: Holding = { leadIn: 0, fetch: 0 };

const heldTimeOf = ({ throws }: TimingNeeds, { leadIn, fetch }: Holding): number =>
  throws * leadIn + Math.max(0, throws - 1) * fetch;

function timingOf(needs: TimingNeeds, pace: Pace, start: number, rollTime: number, holding: Holding): RollTiming {
  const spanOf = (from: number, length: number): TimeSpan => ({
    from: toMicrosecond(from),
    to: toMicrosecond(from + length * rollTime),
  });
  let clock = start + pace.bets * rollTime;
  const first = toMicrosecond(clock);
  const pickups: Record<number, TimeSpan> = {};
  const steps = stepsOf(needs, pace).map((length, at) => {
    if (at > 0 && at < needs.throws && holding.fetch > 0) {
      pickups[at] = spanOf(clock, holding.fetch / rollTime);
      clock += holding.fetch;
    }
    if (at < needs.throws) clock += holding.leadIn;
    const step = spanOf(clock, length);
    clock += (length + pace.pause) * rollTime;
    return step;
  });
  const throws = steps.slice(0, needs.throws).map(({ from, to }, throwIndex) => {
    if (throwIndex in pickups || (pace.pickup === 0 && !needs.rerolls?.includes(throwIndex))) return { from, to };
    pickups[throwIndex] = spanOf(from, pace.pickup || REROLL_PICKUP);
    return { from: spanOf(from, pace.pickup || REROLL_PICKUP + SHAKE).to, to };
  });
  const restTime = needs.throws > 0 ? steps[steps.length - 1].to : steps[0].from;
  const slide = needs.slides ? (steps[needs.throws] ?? spanOf(restTime, 0)) : undefined;
  const readUntil = toMicrosecond(restTime + pace.readTime);
  return {
    start: first,
    bets: spanOf(start, pace.bets),
    throws,
    pickups,
    cuts: {},
    slide,
    restTime,
    readUntil,
  };
}

/** The usual roll time, or less if `length` of them would not fit in the seconds available. */
function rollTimeWithin(scene: Scene, length: number, available: number, { rollTime, readTime, exit }: Pace): number {
  const { film, throw: toss } = scene;
  const look = hasBoard(scene) ? readTime - exit : 0.25;
  const fits = rollTime * length + Math.max(look, film.hold / film.fps) <= available;
  const shortened = Math.max(SHORTEST_ROLL_TIME, (available * USUAL_ROLL_TIME) / USUAL_DURATION / length);
  return toss.roll_time ?? (fits ? rollTime : Math.min(rollTime, shortened));
}

/** The first release and the roll time, given how many roll times and `held` seconds pass before the dice first rest. */
function startOf(
  { throw: toss }: Scene,
  length: number,
  held: number,
  usual: number,
): { start: number; rollTime: number } {
  const { land_at: landAt, start, roll_time: asked } = toss;
  if (landAt === undefined) return { start, rollTime: usual };
  const exact = (landAt - held - start) / length;
  const rollTime = asked ?? (start > 0 ? exact : Math.min(usual, exact));
  const isOverdetermined = asked !== undefined && start > 0 && Math.abs(asked - exact) > 1e-6;
  if (isOverdetermined || rollTime > exact + 1e-6 || rollTime < SHORTEST_ROLL_TIME - 1e-6 || rollTime > 8) {
    const message =
      `throw.land_at ${landAt} leaves ${Number(Math.max(0, exact).toFixed(2))} s for the throw${held > 0 ? ` after its lead-in of ${roundedUp(held)} s` : ''}, ` +
      `which takes ${asked ?? '0.4 to 8'} s. Change it, or leave out throw.start or throw.roll_time.`;
    throw new InputError(message, 'throw.land_at');
  }
  return { start: Math.max(0, landAt - held - length * rollTime), rollTime };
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

/** The seconds from one round to the next, if the scene fixes them. */
function stepOf(scene: Scene, start: number): number | undefined {
  const { duration } = scene.film;
  if (scene.throw.interval !== undefined || duration === undefined) return scene.throw.interval;
  const count = roundCountOf(scene);
  const even = (duration - start) / count;
  // A roll time that is given may need all of an even share.
  if (!hasBoard(scene) || scene.throw.roll_time !== undefined) return even;
  return Math.max((duration - start) / (count + ENDING.share), Math.min(even, ENDING.otherRounds));
}

function requireStep(scene: Scene, step: number, needed: number): void {
  const shortest = needed + scene.film.hold / scene.film.fps;
  if (step >= shortest) return;
  const key = scene.throw.interval ? 'throw.interval' : 'film.duration';
  const message =
    `Each ${hasBoard(scene) ? 'round' : 'repeat'} needs ${roundedUp(shortest)} s, and has ${roundedUp(step)}. ` +
    `Lengthen ${key}, or shorten throw.roll_time.`;
  throw new InputError(message, key);
}

/** Ends each round where the next starts: with a cut between two drawings, or as its dice are taken away. */
function withExits(
  timing: RollTiming[],
  times: number[],
  cutsTo: boolean[],
  exit: number,
  loops: boolean,
): RollTiming[] {
  const firstDrawingOf = ({ start }: RollTiming): number => times.findIndex((time) => time >= start - 1e-6);
  const takenAwayBy = (to: number): Exit => ({ from: toMicrosecond(to - exit), to });
  const exitBefore = (next: RollTiming, cuts: boolean): Exit => {
    const drawing = firstDrawingOf(next);
    return cuts ? { from: times[drawing - 1], to: times[drawing], isCut: true } : takenAwayBy(next.start);
  };
  const last = loops ? takenAwayBy(times[times.length - 1]) : undefined;
  return timing.map((round, i) => ({
    ...round,
    ...(cutsTo[i] && i > 0 && { cuts: { 0: times[firstDrawingOf(round)] } }),
    exit: timing[i + 1] ? exitBefore(timing[i + 1], cutsTo[i + 1]) : last,
  }));
}

/** What the timing depends on, besides the scene and its rounds. */
interface Staging {
  /** Whether any of the scene's rounds has something at stake. */
  hasVerdict: boolean;
  /** Whether the film cuts to each result, and from it to the next throw. */
  cuts: boolean;
  /** The launcher's, in roll times. */
  pickup?: number;
  holder?: Holding;
  /** The seconds of the scene's voice. */
  voice?: number;
  /** The seconds after the last rest that an end card needs. */
  ending?: number;
}

/**
 * Each round follows the last as soon as that has been read. If the scene fixes their step they are evenly spaced: by
 * their releases, or by their rests when it says when they land.
 */
export function scheduleOf(asked: Scene, rounds: TimingNeeds[], staging: Staging): Schedule {
  const { hasVerdict, cuts, pickup = 0, holder, voice = 0, ending = 0 } = staging;
  const scene = waitingForVoice(asked, voice);
  const { duration = Infinity, loop } = scene.film;
  const { interval, start: earliest, land_at: landAt } = scene.throw;
  const count = roundCountOf(scene);
  if (interval !== undefined && count === 1) {
    throw new InputError(
      'throw.interval is the time between repeats. Set throw.repeat too, or add rounds.',
      'throw.interval',
    );
  }
  // Dice that land on a beat stay where they land, and a dropped one only dims.
  const still = landAt !== undefined && { slide: 0 };
  const paces = rounds.map((needs, i) => ({ ...paceOf(scene, i, needs, hasVerdict), pickup, ...still }));
  const lengths = rounds.map((needs, i) => lengthOf(needs, paces[i]));
  const helds = rounds.map((needs) => heldTimeOf(needs, holder ?? NOT_HELD));
  // A holder is seen to fetch the dice that a round does not keep.
  const cutsTo = rounds.map(({ keeps, throws }) => cuts && !(holder && keeps && throws > 0));
  const [{ lastReadTime }] = paces;
  const exit = count > 1 || loop ? (holder?.fetch ?? paces[0].exit) : 0;
  const rollTimeOf = (i: number, from: number): number => {
    const slot = Math.min(stepOf(scene, from) ?? Infinity, (duration - from) / count);
    return rollTimeWithin(scene, lengths[i], slot - exit - helds[i], paces[i]);
  };
  const first = startOf(scene, lengths[0], helds[0], rollTimeOf(0, earliest));
  const step = stepOf(scene, first.start);
  const timing: RollTiming[] = [];
  for (const [i, needs] of rounds.entries()) {
    const rollTime =
      i === 0 || (!hasBoard(scene) && landAt !== undefined) ? first.rollTime : rollTimeOf(i, first.start);
    const early =
      landAt === undefined ? 0 : lengths[i] * rollTime - lengths[0] * first.rollTime + (helds[i] - helds[0]);
    if (step !== undefined && count > 1) requireStep(scene, step, lengths[i] * rollTime + helds[i] + exit);
    // On a board the cut takes no time. Repeats keep it, since an editor may count on their step.
    const natural = i === 0 ? first.start : timing[i - 1].readUntil + (cutsTo[i] && hasBoard(scene) ? 0 : exit);
    const start = step === undefined ? natural : first.start + i * step - early;
    timing.push(timingOf(needs, paces[i], start, rollTime, holder ?? NOT_HELD));
  }
  const lastRest = timing[timing.length - 1].restTime;
  const readTime = Math.max(lastReadTime, ending, secondsForVoice(scene, voice, lastRest) - lastRest);
  const clip = clipLengthOf(scene, lastRest, readTime + (loop ? exit : 0), loop ? exit : 0);
  const end = clip.frames / scene.film.fps;
  const readUntil = ({ start, exit: leaving, readUntil: natural }: RollTiming, i: number): number => {
    if (i === count - 1) return leaving?.from ?? end;
    return step === undefined ? natural : Math.min(start + step, leaving?.to ?? end);
  };
  return {
    ...clip,
    opensWithVoice: voice > 0 && voiceStartOf(scene, lastRest) < first.start,
    timing: withExits(timing, clip.times, cutsTo, exit, loop).map((one, i) => ({
      ...one,
      readUntil: readUntil(one, i),
    })),
  };
}
