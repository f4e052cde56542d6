import type { TextSpace } from '../camera/text-space.ts';
import type { Collider } from '../core/collider.ts';
import type { Pause } from '../core/pause.ts';
import type { DiceSet } from '../dice/dice-set.ts';
import type { Die } from '../dice/die.ts';
import type { ListReader } from '../scene/lists.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action } from './action.ts';
import type { KeyRules } from './keys.ts';
import type { Thrower } from './launchers/hand.ts';
import type { HolderModel } from './launchers/holder.ts';
import type { MovingProp } from './moving-props.ts';
import type { Obstacle } from './obstacle.ts';
import type { Story } from './rounds/decide.ts';
import type { Round } from './rounds/round.ts';
import type { Floor } from './tables/desk.ts';
import type { ThrownRoll } from './thrown-roll.ts';

/** What an action needs from files. */
export interface ActionInputs {
  /** The scene's own props. A stage's other props are placed afterwards, clear of `shot.paths`. */
  obstacles: Collider[];
  /** Those of the scene's own that move, and so are not among `obstacles`. */
  movingProps?(restTime: number): MovingProp[];
  /** The one prop of the stage's that the dice may hit. */
  obstacle?: Obstacle;
  /** Their shapes at these times, as far as keys decide them. By default they are the obstacles. */
  occludersAt?(times: number[], restTime: number): Collider[];
  /** The factor by which the dice look smaller as they tumble, so that more of the desk is seen. */
  widening?: number;
  thrower?: Thrower;
  diceSet?: DiceSet;
  readList?: ListReader;
  /** Given if the scene has a tray. */
  tray?: Floor;
  /** The seconds of the scene's voice. */
  voice?: number;
}

/** Where the first of a scene's aspects leaves the throw that it chose for them all. */
export interface SharedThrow {
  chosen?: ThrownRoll[];
}

/** All that is decided about an action before any physics. */
export interface ActionPlan {
  /** Every die that appears. */
  dice: Die[];
  /** The rounds whose results the text shows one by one: all that may be played, and with no results. */
  rounds: Round[];
  /** What comes of them. Undefined if nothing is thrown. */
  story?: Story;
  /** How many dice the picture needs room for at once. */
  count: number;
  frames: number;
  /** When the last die stops; undefined with no dice. */
  restTime?: number;
  vessel?: HolderModel;
  /** Works out every drawing's poses and camera, within the room that the text leaves in each of `aspectsOf`. */
  perform(texts: (TextSpace | undefined)[], pause: Pause, shared?: SharedThrow): Promise<Action>;
}

/** One kind of thing that a film shows: thrown dice, dice on display, or props alone. */
export interface ActionKind extends KeyRules {
  /** Decides the results and the timing, and refuses what is wrong with them. */
  plan(scene: Scene, inputs: ActionInputs): ActionPlan;
}
