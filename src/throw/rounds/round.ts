import { InputError } from '../../core/errors.ts';
import type { StoryRound } from '../../roll/story/round.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Seat } from '../../scene/schema/seats.ts';

export type RoundKeys = NonNullable<Scene['round']>[number];

export type ColoredSeat = Seat & { color: string };

/** One roll of a film, as it is known before any result: a `[[round]]`, a `[[seat]]` or a repeat. */
export interface Round extends StoryRound {
  /**
   * Whether it is played whatever the dice show. If not, because of its `when`, an earlier outcome's `stop` or dice that
   * may all be kept, nothing may show it until it starts.
   */
  isCertain: boolean;
  /** What its own entry in the scene sets, and where that is, such as `round.2`. */
  keys: RoundKeys;
  path: string;
  seat?: ColoredSeat;
}

/** A round as the scene has it, before its dice are read. */
export type RoundEntry = Pick<Round, 'index' | 'label' | 'keys' | 'path'>;

/** Runs `work`, and points an error at the round's own key of the same name, if it has one. */
export function inRound<T>({ keys, path }: Pick<Round, 'keys' | 'path'>, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isOwn = error instanceof InputError && keys[error.key as keyof RoundKeys] !== undefined;
    throw isOwn ? new InputError(error.message, `${path}.${error.key}`) : error;
  }
}
