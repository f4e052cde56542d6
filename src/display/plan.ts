import { InputError } from '../core/errors.ts';
import { BLANK, nameKey } from '../dice/symbols.ts';
import { parseRoll } from '../roll/notation/parse.ts';
import type { Pool } from '../roll/notation/syntax.ts';
import { resolveRoll } from '../roll/results/resolve.ts';
import { highest, type Landing } from '../roll/rollable.ts';
import { aspectsOf } from '../scene/aspect.ts';
import type { Display } from '../scene/schema/display.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { ActionInputs, ActionKind, ActionPlan } from '../throw/action-kind.ts';
import { buildDice, diceSetOf } from '../throw/dice.ts';
import { TRAY_KEYS } from '../throw/keys.ts';
import { framesFor, USUAL_DURATION } from '../throw/time/schedule.ts';
import { secondsForVoice } from '../throw/time/voice.ts';
import { displayDice } from './display.ts';

const TURN_SECONDS = 8;

/** Dice that are laid out and not thrown. */
export const onDisplay = (display: Display): ActionKind => ({
  allowedKeys: [...TRAY_KEYS, 'table.look "none"', 'over', 'result', 'total', 'film.loop', 'dice.frame_share'],
  refusal: () => 'is for a throw, and [display] has none. Leave one out.',
  plan: (scene, inputs) => planDisplay(scene, display, inputs),
});

/** Each die's highest face. Dice whose symbols are worth the same show them in turn, so that all are seen. */
function highestFaces(): (pool: Pool) => Landing {
  const laid = new Map<string, number>();
  return ({ die }) => {
    const [{ id, sides, symbols = [], isUnscored }] = die.types;
    const best = isUnscored ? die.landings : die.landings.filter(({ value }) => value === highest(die));
    const marked = symbols
      .filter((symbol) => nameKey(symbol) !== BLANK)
      .flatMap((symbol) => best.find((landing) => sides[landing.sides[0]].symbol === symbol) ?? []);
    const count = laid.get(id) ?? 0;
    laid.set(id, count + 1);
    return marked[count % marked.length] ?? best[0];
  };
}

function planDisplay(scene: Scene, display: Display, { diceSet, voice = 0 }: ActionInputs): ActionPlan {
  const { move = 'locked', keys } = scene.camera;
  if (scene.roll === '') throw new InputError('[display] needs dice. Add a line such as roll = "1d20".', 'display');
  if ((display.turntable || scene.film.loop) && move !== 'locked' && keys.length === 0)
    throw new InputError(`camera.move "${move}" would leave a seam in the loop. Leave it out.`, 'camera.move');
  const set = diceSetOf(scene, diceSet);
  const roll = parseRoll(scene.roll, set, scene.dialect);
  if (roll.target !== undefined)
    throw new InputError('A target is for a throw, and [display] has none. Leave one out.', 'roll');
  const { seed, result, total } = scene;
  // No die explodes or is rerolled, since none is thrown.
  const results = resolveRoll(roll, {
    seed,
    result,
    total,
    isStandIn: scene.isCover,
    unforced: highestFaces(),
    fits: () => false,
  });
  const solids = buildDice(scene, results.dice, 1, set);
  const frames = framesFor(
    scene,
    Math.max(display.turntable ? TURN_SECONDS : USUAL_DURATION, secondsForVoice(scene, voice, 0)),
  );
  return {
    dice: solids.bodies,
    rounds: [],
    count: solids.bodies.length,
    frames,
    restTime: 0,
    perform: async (texts) =>
      displayDice(scene, { ...display, ...solids, roll, results, frames }, texts[aspectsOf(scene).own]),
  };
}
