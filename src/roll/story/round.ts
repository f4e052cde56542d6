import { nameKey } from '../../dice/symbols.ts';
import type { Roll } from '../notation/syntax.ts';
import type { Condition } from '../outcomes/condition.ts';
import type { Stakes } from '../outcomes/outcome.ts';

/** The faces of the round before that stay on the desk, or `best` for its largest group. */
export type Keep = 'best' | 'hand' | (number | string)[];

/** One roll of a story, and how it depends on the others. A single roll is a story of one round. */
export interface StoryRound {
  /** Its place among all the story's rounds, played or not, from 0. */
  index: number;
  label: string;
  /** The label's `nameKey`, which rounds of one label share. */
  labelKey: string;
  roll: Roll;
  /** Its target, its list and its outcomes, whether its own or the scene's. */
  stakes: Stakes;
  keep?: Keep;
  /**
   * Its `when`, as read for each earlier round that it may be about, by that round's index. The last of those to be
   * played decides. If none is played, neither is this one.
   */
  when?: Map<number, Condition>;
  /** Whether it shares a list from which no entry is picked twice. */
  isUnique?: boolean;
  /** Which total wins, if it takes part in a contest. */
  wins?: 'highest' | 'lowest';
}

/** The rounds that go by a name: the one of that number, or else all with that label. */
export function roundsNamed<T extends Pick<StoryRound, 'index' | 'label'>>(name: string, rounds: T[]): T[] {
  const numbered = rounds.filter(({ index }) => String(index + 1) === name.trim());
  return numbered.length > 0 ? numbered : rounds.filter(({ label }) => nameKey(label) === nameKey(name));
}
