import { InputError } from '../core/errors.ts';
import { neverPause, type Pause } from '../core/pause.ts';
import { fallbackWarnings } from '../scene/packages/dice-set.ts';
import { withCameraKeys } from '../stage/animation/camera-keys.ts';
import { labelWarnings } from '../stage/dice/settings.ts';
import type { Action } from '../throw/action.ts';
import { checkAction } from './check-action.ts';
import type { CompiledFilm } from './film.ts';
import { perform, type ScriptedAction } from './perform.ts';
import type { Plan } from './plan.ts';
import { roundFilm } from './round-film.ts';

async function actionOf(plan: Plan, pause: Pause): Promise<ScriptedAction> {
  const { packages, warnings: planned } = plan;
  const { scene, action, cues } = await perform(plan, pause);
  const warnings = [
    ...packages.warnings,
    ...planned,
    ...fallbackWarnings(packages.diceSet, action.dice),
    ...(action.dice.length > 0 ? labelWarnings(scene, action.dice) : []),
    ...action.warnings,
  ];
  return { scene, action: { ...action, warnings }, cues };
}

/** Compiles only the throw, which needs no fonts and no Chrome. */
export async function compileThrow(plan: Plan, pause: Pause = neverPause): Promise<Action> {
  if (plan.dice.length === 0) throw new InputError('This scene has no dice. Add a line such as roll = "1d20".', 'roll');
  const thrown = await actionOf(plan, pause);
  checkAction(thrown);
  return withCameraKeys(plan.scene, thrown.action);
}

export async function compileFilm(plan: Plan, pause: Pause = neverPause): Promise<CompiledFilm> {
  const [{ assetLoaders }, { assembleFilm }] = await Promise.all([import('./loaders.ts'), import('./film.ts')]);
  const { film, warnings } = await assembleFilm(
    plan,
    await actionOf(plan, pause),
    assetLoaders(plan.scene.encoding),
    pause,
  );
  return { film: await roundFilm(film, pause), warnings };
}
