import { moveOf } from '../../camera/framing.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import { tableKindOf } from '../../scene/schema/table.ts';
import { isFreeModel } from '../../scene/unplaced.ts';
import { profileOf } from '../profile.ts';
import { drawingTimes, type Schedule } from './schedule.ts';
import { toMicrosecond } from './timing.ts';

/** Seconds: for meeting the characters, for the reaction of one, and for that of several. */
const OPENING = 1.25;
const REACTION = { one: 1.75, several: 2.25 };
/** Seconds. */
export const SHORTEST_SHOT = 0.65;
/** Within a `film.duration`: the most of it that each may take, and the least that has room for them at all. */
const SHARE = { opening: 0.2, reaction: 0.3 };
const SHORTEST_CLIP = 3.5;
/** Seconds for which a result is held before the reaction, unless a voice or an end card needs longer. */
const HOLD = 1.5;
/** Seconds that are kept back from a throw that is squeezed, for a look at its result. */
const LOOK = 0.6;

/** The frames before the throw and after the result that show the characters or models; undefined if the film does not cut to them. */
export function bookendsOf(scene: Scene): { opening: number; reaction: number } | undefined {
  const { fps, hold, duration = Infinity } = scene.film;
  const cast = scene.stage.props.filter(isAlive);
  if ((cast.length === 0 && !scene.stage.props.some(isFreeModel)) || duration < SHORTEST_CLIP) return undefined;
  if (scene.display || moveOf(scene, profileOf(scene, tableKindOf(scene))) !== 'cut') return undefined;
  const framesOf = (seconds: number): number => hold * Math.round((seconds * fps) / hold);
  return {
    // A cast that throws is met as it does so, and a model is seen in the throw.
    opening:
      cast.length === 0 || cast.some(({ throws }) => throws)
        ? 0
        : framesOf(Math.min(OPENING, SHARE.opening * duration)),
    reaction: framesOf(Math.min(REACTION[cast.length > 1 ? 'several' : 'one'], SHARE.reaction * duration)),
  };
}

/** Whether the film shows its characters until the throw starts, at this time, and then cuts to dice that are in the air. */
export const opensOnCast = (scene: Scene, start: number): boolean =>
  start >= SHORTEST_SHOT && bookendsOf(scene) !== undefined;

/** Schedules the throw between the shots of the characters. A scene that times its throw itself keeps that timing. */
export function betweenBookends(scene: Scene, hasVoice: boolean, schedule: (scene: Scene) => Schedule): Schedule {
  const bookends = bookendsOf(scene);
  if (!bookends) return schedule(scene);
  const { film, throw: toss } = scene;
  const isTimed = toss.start > 0 || toss.land_at !== undefined || hasVoice;
  const start = isTimed ? toss.start : bookends.opening / film.fps;
  const isSqueezed =
    film.duration !== undefined && !isTimed && toss.roll_time === undefined && toss.interval === undefined;
  const duration = film.duration && film.duration - (isSqueezed ? bookends.reaction / film.fps + LOOK : 0);
  const inner = schedule({ ...scene, throw: { ...toss, start }, film: { ...film, duration } });
  const last = inner.timing[inner.timing.length - 1];
  const leaving = last.exit ? last.exit.to - last.exit.from : 0;
  const held = film.hold * Math.ceil(((last.restTime + HOLD + leaving) * film.fps) / film.hold - 1e-6);
  const frames = film.duration
    ? Math.round(film.duration * film.fps)
    : Math.max(inner.frames, held + bookends.reaction);
  const times = drawingTimes(scene, frames);
  // A loop's dice stay for the reaction.
  const to = times[times.length - 1];
  const exit = last.exit && { from: toMicrosecond(to - leaving), to };
  return { ...inner, frames, times, timing: inner.timing.with(-1, { ...last, exit }) };
}
