import { type Cutaway, cutawayAt } from '../camera/shot.ts';
import { boundsOf, Viewfinder } from '../camera/viewfinder.ts';
import type { FrameSize } from '../core/camera.ts';
import type { Effect } from '../core/effect.ts';
import type { Film, SoundCue, Spotlight } from '../core/film.ts';
import { lerp, mix, smoothstep, type Vec3 } from '../core/vector.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action, RestingResult } from '../throw/action.ts';

/** What a pay-off changes in one drawing. */
export interface PayOff {
  spotlight: Spotlight;
  glow?: number[];
}

/** `seconds` is how long the light takes to change, and `reach` the pool's radius over that of the dice. */
const LIGHTS: Record<Effect, Omit<Spotlight, 'centre' | 'radius'> & { seconds: number; reach: number }> = {
  triumph: { near: [1.8, 1.55, 1.2], far: [0.34, 0.28, 0.23], saturation: 1, seconds: 0.35, reach: 1.15 },
  disaster: { near: [0.62, 0.78, 1.05], far: [0.16, 0.23, 0.38], saturation: 0.3, seconds: 0.6, reach: 1.3 },
};
/** Each step of a numeral's glow has the dice traced again, so it has few. */
const GLOW_STEPS = 3;
const UNCHANGED: Vec3 = [1, 1, 1];

/** The pool of light that takes in the dice that count. */
function poolOn({ dice }: RestingResult, frame: FrameSize, reach: number): Pick<Spotlight, 'centre' | 'radius'> {
  const counted = dice.some(({ kept }) => kept) ? dice.filter(({ kept }) => kept) : dice;
  const { x, y, width, height } = boundsOf(
    counted.map(({ faceBox: [left, top, across, down] }) => ({
      x: left + across / 2,
      y: top + down / 2,
      radius: 0.7 * Math.max(across, down),
    })),
  );
  const radius = Math.max((reach * Math.hypot(width, height)) / 2, 0.3 * Math.min(frame.width, frame.height));
  return { centre: [x + width / 2, y + height / 2], radius };
}

/** The pool of light that takes in the characters' faces. */
function poolOnCast({ camera, subjects }: Cutaway, frame: FrameSize): Pick<Spotlight, 'centre' | 'radius'> {
  const finder = new Viewfinder(camera, frame);
  const { x, y, width, height } = boundsOf(subjects.map(({ centre, radius }) => finder.discOf(centre, radius)));
  return { centre: [x + width / 2, y + height / 2], radius: 0.75 * Math.min(frame.width, frame.height) };
}

/** For each drawing, its pay-off if it has one; and their sounds. Each starts as its dice rest, and ends as they leave. */
export function payOffsOf({ film }: Scene, action: Action): { drawings: (PayOff | undefined)[]; cues: Film['cues'] } {
  const step = film.hold / film.fps;
  const paying = action.restingResults.flatMap((result) => {
    const effect = result.round?.outcome?.effect;
    return effect ? { result, effect } : [];
  });
  const drawings = action.drawings.map(({ time }): PayOff | undefined => {
    const { result, effect } = paying.findLast((one) => one.result.restTime <= time + 1e-6) ?? {};
    if (!result || !effect || (result.shot && time > result.until)) return undefined;
    const { near, far, saturation, seconds, reach } = LIGHTS[effect];
    const strength =
      smoothstep(0, seconds, time + step - result.restTime) * (1 - smoothstep(0, 0.25, time - result.until));
    if (strength === 0) return undefined;
    const cutaway = cutawayAt(action.shot, time);
    const spotlight = {
      ...(cutaway ? poolOnCast(cutaway, film.size) : poolOn(result, film.size, reach)),
      // Faces are lit already, and would burn out.
      near: lerp(UNCHANGED, near, cutaway ? strength / 3 : strength),
      far: lerp(UNCHANGED, far, strength),
      saturation: mix(1, saturation, strength),
    };
    if (effect !== 'triumph' || time > result.until) return { spotlight };
    const glows = (mover: number): boolean => result.dice[result.moverIndices.indexOf(mover)]?.kept ?? false;
    return {
      spotlight,
      glow: action.dice.map((_, mover) => (glows(mover) ? Math.ceil(strength * GLOW_STEPS) / GLOW_STEPS : 0)),
    };
  });
  const cues = action.restingResults.flatMap(({ round, restTime: time }): SoundCue[] => {
    const { rule, effect } = round?.outcome ?? {};
    const own = rule === undefined ? undefined : round?.stakes.rules[rule];
    if (own?.sound) return [{ time, outcome: own.key }];
    return effect ? [{ time, effect }] : [];
  });
  return { drawings, cues: cues.length > 0 ? cues : undefined };
}
