import { InputError } from '../core/errors.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { tableKindOf } from '../scene/schema/table.ts';

/** The keys that only some kinds of action use, each with its value if the scene sets it. */
const actionKeysOf = ({ table, camera, film, throw: toss, ...scene }: Scene) => ({
  seat: scene.seat,
  seating: scene.seating,
  over: scene.over,
  result: scene.result,
  total: scene.total,
  target: scene.target,
  choices: scene.choices,
  choices_file: scene.choices_file,
  unique: scene.unique || undefined,
  winner: scene.winner,
  ending: scene.ending,
  outcome: scene.outcome,
  round: scene.round,
  table: tableKindOf({ table }) === 'tray' ? table : undefined,
  'table.look "none"': tableKindOf({ table }) === 'none' ? table : undefined,
  'table.color': table?.color,
  'table.photo': table?.photo,
  'table.aspect': table?.aspect,
  'throw.by': toss.by === 'toss' ? undefined : toss.by,
  'throw.shake': toss.shake,
  'throw.from': toss.from === 'back' ? undefined : toss.from,
  'throw.rest_at': toss.rest_at,
  'throw.start': toss.start || undefined,
  'throw.roll_time': toss.roll_time,
  'throw.land_at': toss.land_at,
  'throw.repeat': toss.repeat > 1 || undefined,
  'throw.interval': toss.interval,
  'throw.spin': toss.spin !== 1 || undefined,
  'throw.bounce': toss.bounce,
  'throw.when_full': toss.when_full,
  'film.loop': film.loop || undefined,
  'dice.frame_share': scene.dice.frame_share,
  'camera.move "cut"': camera.move === 'cut' || undefined,
  'camera.move "follow"': camera.move === 'follow' || undefined,
});

export type ActionKey = keyof ReturnType<typeof actionKeysOf>;

/** Which of those keys a kind of action takes. */
export interface KeyRules {
  allowedKeys: ActionKey[];
  /** Why another is refused, and the remedy. It follows the key's name in the message. */
  refusal(key: ActionKey): string;
}

export const TRAY_KEYS: ActionKey[] = ['table.color', 'table.photo', 'table.aspect'];
export const PACE_KEYS: ActionKey[] = ['throw.start', 'throw.roll_time', 'throw.land_at', 'throw.spin', 'throw.bounce'];

export function refuseUnusedKeys(scene: Scene, { allowedKeys, refusal }: KeyRules): void {
  for (const [key, value] of Object.entries(actionKeysOf(scene)) as [ActionKey, unknown][]) {
    if (value !== undefined && !allowedKeys.includes(key))
      throw new InputError(`${key} ${refusal(key)}`, key.split(' ')[0]);
  }
}
