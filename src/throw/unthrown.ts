import type { Shot } from '../camera/shot.ts';
import type { RollReport } from '../core/report.ts';
import { languageOf } from '../scene/language.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action, RestingResult } from './action.ts';
import { resultsReport } from './report.ts';

/** The action of a film in which nothing is thrown: one shot, whose dice, if any, show their result from the start. */
export function unthrownAction(
  scene: Scene,
  shown: Pick<Action, 'roll' | 'dice' | 'frames' | 'drawings' | 'warnings'> & { shot: Omit<Shot, 'resultCameras'> },
  {
    reading,
    forced,
    ...result
  }: Pick<RestingResult, 'total' | 'counts' | 'dice'> & Pick<RollReport, 'reading' | 'forced'>,
): Action {
  const restingResults = [{ ...result, start: 0, restTime: 0, until: Infinity, moverIndices: [...shown.dice.keys()] }];
  const shot = { ...shown.shot, resultCameras: [] };
  const action = { ...shown, language: languageOf(scene), shot, restTime: 0, restingResults, impacts: [] };
  const results = { roll: scene.roll, reading, seed: scene.seed, forced, ...resultsReport(scene, action) };
  const shots = [{ start: 0, end: shown.frames / scene.film.fps }];
  return { ...action, report: { ...results, diceScale: 1, posesHash: '', impacts: [], shots } };
}
