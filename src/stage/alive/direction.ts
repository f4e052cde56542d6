import { cutawayAt } from '../../camera/shot.ts';
import { between, stream } from '../../core/random.ts';
import { mix, type Vec3 } from '../../core/vector.ts';
import type { PropCue } from '../../scene/schema/motion.ts';
import { type Action, middleOf, type RestingResult } from '../../throw/action.ts';
import { readingsOf } from '../../throw/readings.ts';
import { STANCES, type Stance } from './moods.ts';

/** The fraction of a throw for which it startles, before the worry sets in. */
const STARTLE = 0.35;
/** Seconds: before a throw that it turns to watch, to take in a result, and after that until it looks at the camera. */
const EXPECTANCY = 0.2;
const DOUBLE_TAKE = 0.2;
const ASIDE = 0.4;
/** Seconds between blinks. */
const BLINK_GAP = [1.3, 2.9] as const;

/** Whether a result is what a character needs: by default a good outcome, or else dice at or above their mean. */
export function hasWon({ dice }: Action, result: RestingResult, needs?: number): boolean {
  if (needs !== undefined) return result.total >= needs;
  const { effect, succeeds, choice } = result.round?.outcome ?? {};
  if (effect) return effect === 'triumph';
  // Any pick from a list is good news.
  if (succeeds !== undefined || choice !== undefined) return succeeds ?? true;
  const readings = readingsOf({ report: result, dice: result.moverIndices.map((mover) => dice[mover]) });
  const excess = readings.reduce((sum, { value, kept, mean }) => sum + (kept ? value - mean : 0), 0);
  return excess >= 0;
}

/** The result that is being thrown or shown at a time, and when a character reacts to it. */
function resultAt({ restingResults, shot, leadIn = 0 }: Action, time: number) {
  const result = restingResults.findLast(({ start }) => start - EXPECTANCY <= time);
  // After its last result, a loop is back where it began.
  if (!result || (result === restingResults.at(-1) && time > result.until)) return undefined;
  if (time < result.start + leadIn - EXPECTANCY) return undefined;
  // A reaction is saved for the shot that shows it.
  const cut = shot.cutaways?.find(({ from }) => from >= result.restTime && from < result.until);
  return { result, reactsAt: cut ? cut.from + DOUBLE_TAKE / 2 : result.restTime + DOUBLE_TAKE };
}

/** The stance of a mood at a time. A `verdict` is the whole suspense of a throw, and tells nothing until the dice rest. */
export function stanceAt(action: Action, time: number, { mood }: PropCue, needs?: number): Stance {
  const hasDice = action.dice.length > 0;
  if (mood !== 'verdict' && (mood || !hasDice)) return STANCES[mood ?? 'calm'];
  if (!hasDice) return STANCES.cheer;
  const { result, reactsAt = 0 } = resultAt(action, time) ?? {};
  if (!result) return STANCES.greeting;
  if (time >= reactsAt) return STANCES[hasWon(action, result, needs) ? 'cheer' : 'slump'];
  const isWorried = time > mix(result.start + (action.leadIn ?? 0), result.restTime, STARTLE) && time < result.restTime;
  return STANCES[isWorried ? 'worried' : 'surprised'];
}

/** The point that it looks at in a drawing; undefined for straight ahead. By default, the dice while they matter. */
export function gazeAt(action: Action, drawing: number, { look_at }: PropCue): Vec3 | undefined {
  if (look_at === 'ahead') return undefined;
  if (typeof look_at === 'object') return look_at;
  const { time } = action.drawings[drawing];
  const { camera } = cutawayAt(action.shot, time) ?? action.drawings[drawing];
  const isWatching = look_at ? look_at === 'dice' : time < (resultAt(action, time)?.reactsAt ?? -Infinity) + ASIDE;
  // Before any die is thrown, it looks to where they will first be seen.
  const seen = isWatching && action.drawings.slice(drawing).find(({ poses }) => poses.some(Boolean));
  return (seen && middleOf(seen)) || camera.position;
}

/** The drawings in which it blinks by itself. None is one that people take as a still. */
export function blinksOf({ drawings, restTime }: Action, seed: string): Set<number> {
  const random = stream(seed, 'blinks');
  const blinks = new Set<number>();
  let next = between(random, 0.4, BLINK_GAP[0]);
  for (const [i, { time }] of drawings.slice(0, -3).entries()) {
    if (time < next || Number.isInteger(2 * time) || Math.abs(time - restTime) < DOUBLE_TAKE) continue;
    blinks.add(i);
    next = time + between(random, ...BLINK_GAP);
  }
  return blinks;
}
