import type { Collider } from '../../core/collider.ts';
import { parseRoll } from '../../dice/notation/parse.ts';
import { resolveRoll } from '../../dice/results/resolve.ts';
import type { DiceSet } from '../../dice/rollable.ts';
import type { DieType } from '../../dice/solid.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { castDice, diceSetOf } from './cast.ts';
import { framingOf } from './framing.ts';
import { Capacity, groundOf, type Table } from './table.ts';
import { scheduleOf } from './timing.ts';

export interface ActionOptions {
  /** The scene's own props. A stage's props are placed afterwards, clear of `shot.paths`. */
  obstacles?: Collider[];
  /** The loaded dice package. */
  diceSet?: DiceSet;
  /** Throws the dice into a tray. */
  table?: Table;
}

/** Everything that is settled before any physics, and so every refusal that a throw can earn. */
export function decide(scene: Scene, { obstacles = [], diceSet, table }: ActionOptions = {}) {
  const set = diceSetOf(scene, diceSet);
  const roll = parseRoll(scene.roll, set);
  const ground = groundOf(scene, table, obstacles);
  const capacity = ground.tray && new Capacity(scene, ground.tray);
  const admitted = capacity?.admit(roll) ?? 1;
  const fits = (types: DieType[]): boolean => !capacity || capacity.scaleFor(types) !== undefined;
  const results = resolveRoll(roll, { ...scene, fits });
  const diceScale = Math.min(admitted, capacity?.scaleFor(results.dice.flatMap(({ pool }) => pool.die.types)) ?? 1);
  const { players, parts } = castDice(scene, results.dice, diceScale, set);
  const throwCount = players[players.length - 1].throw + 1;
  // The room for pushing dice aside must not depend on which are dropped, or a result would change the throw.
  const discards = roll.pools.some(({ selections, reroll }) => selections.length > 0 || (reroll && throwCount > 1));
  const framing = framingOf(scene, players.length, discards && !ground.tray);
  const schedule = scheduleOf(
    scene,
    throwCount,
    parts.some(({ kept }) => !kept),
  );
  return { roll, results, diceScale, players, parts, ground, framing, schedule };
}
