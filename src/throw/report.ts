import { createHash } from 'node:crypto';
import { boundsOf, Viewfinder } from '../camera/viewfinder.ts';
import { type Camera, type FrameSize, project } from '../core/camera.ts';
import type { Impact } from '../core/film.ts';
import type { Pose } from '../core/pose.ts';
import type { Counts, DieReport, ImpactReport, RepeatReport, RollReport, SeatReport } from '../core/report.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Die } from '../dice/die.ts';
import { readFace } from '../dice/faces.ts';
import type { Motion } from '../physics/motion.ts';
import { readingOf } from '../roll/notation/reading.ts';
import type { Language } from '../scene/language.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action } from './action.ts';
import type { DieBody, DieResult } from './dice.ts';
import type { DecidedRound, Story } from './rounds/decide.ts';
import { wordsOfRound } from './rounds/words.ts';
import type { Seating } from './seats/seating.ts';

/** Hashes the simulation's own samples, before any die is turned to show its result. */
export function posesHash(throws: Motion[]): string {
  const hash = createHash('sha256');
  for (const { die, start, poses } of throws.flatMap(({ flights }) => flights)) {
    const numbers = [die, start];
    for (const { position, rotation } of poses) numbers.push(...position, ...rotation);
    hash.update(new Float32Array(numbers));
  }
  return hash.digest('hex');
}

export function faceBoxOf(die: Die, rest: Pose, camera: Camera, frame: FrameSize): DieReport['faceBox'] {
  const finder = new Viewfinder(camera, frame);
  const box = boundsOf(readFace(die, rest, camera.position).corners.map((corner) => finder.discOf(corner)));
  const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
  return [x, y, Math.ceil(box.x + box.width) - x, Math.ceil(box.y + box.height) - y];
}

function pixelOf(point: Vec3, camera: Camera, frame: FrameSize): [number, number] {
  const [x, y] = project(camera, frame, point);
  return [Math.round(x), Math.round(y)];
}

export function dieReport(
  body: DieBody,
  dieResult: DieResult,
  rest: Pose,
  camera: Camera,
  frame: FrameSize,
): DieReport {
  return {
    type: body.type.id,
    value: dieResult.value,
    label: body.type.sides[dieResult.side].label,
    kept: dieResult.kept,
    throw: dieResult.throwIndex,
    faceBox: faceBoxOf(body, rest, camera, frame),
  };
}

export function impactReport({ time, against, prop, speed }: Impact): ImpactReport {
  return {
    time: Math.round(time * 1000) / 1000,
    against: typeof against === 'number' ? 'die' : against,
    ...(prop && { prop }),
    speed: Math.round(speed),
  };
}

function seatReports({ seats, furniture }: Seating, camera: Camera, frame: FrameSize): SeatReport[] {
  return seats.map(({ seat, round: { roll, results }, wins, dice, restTime }, at) => ({
    name: seat.name,
    roll: roll.text,
    reading: readingOf(roll),
    total: results.total,
    ...results.counts,
    winner: wins,
    place: pixelOf(furniture.seats[at].card.position, camera, frame),
    angle: furniture.seats[at].angle,
    dice,
    restTime,
  }));
}

type StoryKey = 'outcome' | 'choice' | 'ending' | 'winner' | 'repeats' | 'rounds';
type ResultKey = 'total' | keyof Counts | 'dice' | 'restTime' | 'seats' | StoryKey;

function verdictReport(round: DecidedRound, language: Language): Pick<RepeatReport, 'outcome' | 'choice'> {
  const { outcome, stakes } = round;
  if (!outcome) return {};
  const { kind, choice = -1 } = outcome;
  const { names = [], numbers = [] } = stakes.choices ?? {};
  const span = numbers[choice];
  return {
    outcome: { kind, text: wordsOfRound(round, language).outcome },
    ...(span && { choice: { text: names[choice], number: choice + 1, totals: [span.first, span.last] } }),
  };
}

/** The part of the report that gives the results, and where they lie in the picture. */
export function resultsReport(scene: Scene, action: Omit<Action, 'report' | 'warnings'>): Pick<RollReport, ResultKey> {
  const { restingResults, seating, drawings, language } = action;
  const { played = [], ending, winner }: Partial<Story> = action.story ?? {};
  const thrown = restingResults.map(({ total, counts, dice, start, restTime, round }): RepeatReport => {
    const verdict = round && verdictReport(round, language);
    return { total, ...counts, dice, forced: round?.results.forced ?? false, start, restTime, ...verdict };
  });
  function reportOf(round: DecidedRound): RepeatReport {
    const { total, forced } = round.results;
    const latest = thrown[restingResults.findLastIndex((one) => (one.round?.index ?? 0) <= round.index)];
    const { restTime } = latest;
    return round.isThrown
      ? latest
      : { total, dice: [], forced, start: restTime, restTime, ...verdictReport(round, language) };
  }
  const listed = played.filter(({ isThrown, keep }) => isThrown || !keep);
  const { start, forced, ...last } = thrown[thrown.length - 1];
  return {
    ...last,
    ...(scene.throw.repeat > 1 && { repeats: listed.map(reportOf) }),
    ...(scene.round && {
      rounds: listed.map((round) => ({ label: round.label, roll: round.roll.text, ...reportOf(round) })),
    }),
    ...(ending !== undefined && { ending }),
    ...(winner && { winner }),
    ...(seating && { seats: seatReports(seating, drawings[drawings.length - 1].camera, scene.film.size) }),
  };
}
