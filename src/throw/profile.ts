import type { ViewRules } from '../camera/framing.ts';
import { SHORT_SIDE } from '../camera/text-space.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { TableKind } from '../scene/schema/table.ts';
import { hasBoard } from './time/pace.ts';

/** The style of a film's throws: how lively they are, and how they are seen. */
export interface ThrowProfile extends ViewRules {
  /** Of the floor, unless a tray's look gives its own. */
  friction: number;
  restitution: number;
  /** Factors on the launcher's usual spin and speed. */
  spin: number;
  speed: number;
  /** Whether dropped dice are pushed away from the others, or only dim. */
  pushesAside: boolean;
  /** A throw of one or two dice is faulty if a die makes fewer turns than this. */
  fewestTurns: number;
  /** Whether dice from the back come in diagonally. */
  entersDiagonally: boolean;
  /** Whether the first frame may already have the dice in the air. */
  mayStartOnScreen: boolean;
  /** Degrees by which the camera turns from the dice's path at a cut, so that the set has room behind the result. */
  cutTurn: number;
  /** Whether it does so even if the scene has props of its own. */
  turnsFromProps?: boolean;
}

/** On varnished wood. */
const USUAL: ThrowProfile = {
  friction: 0.25,
  restitution: 0.6,
  spin: 1,
  speed: 0.8,
  pushesAside: true,
  fewestTurns: 1.2,
  entersDiagonally: true,
  mayStartOnScreen: true,
  cuts: true,
  cutTurn: 62,
};

/** Where the camera is fixed before the throw, dice get a deader floor, on which they scatter less. */
const DEAD_FLOOR = { friction: 0.4, restitution: 0.4 };

const BY_TABLE: Record<TableKind, Partial<ThrowProfile>> = {
  desk: {},
  tray: { fewestTurns: 0 },
  // Dice that are laid over other footage must not appear from nowhere, and a high view suits any footage.
  none: {
    ...DEAD_FLOOR,
    entersDiagonally: false,
    mayStartOnScreen: false,
    cuts: false,
    leastPitch: 55,
    widestDie: 0.3 * SHORT_SIDE,
  },
  // A seat's dice are tossed gently on the felt, since they must stay in front of it.
  seats: { friction: 0.45, restitution: 0.45, spin: 0.6, fewestTurns: 0, cuts: false },
};

/** Dice leave a vessel with little spin, and need a floor that grips to turn over. It stays behind their result. */
const FROM_VESSEL = { friction: 0.45, restitution: 0.55, fewestTurns: 0, mayStartOnScreen: false, cutTurn: 0 };

/** The camera turns from a character that has thrown, whose face would lie under the result's text. */
const FROM_HAND = { ...FROM_VESSEL, cutTurn: 80, turnsFromProps: true };

/** A round is shown in about half the time, in which a die with all its spin would turn too far between drawings. */
const ROUND_SPIN = 0.7;

export function profileOf(scene: Scene, table: TableKind): ThrowProfile {
  const isByHand = scene.stage.props.some(({ throws }) => throws);
  const profile = {
    ...USUAL,
    ...BY_TABLE[table],
    ...(scene.throw.by !== 'toss' && FROM_VESSEL),
    ...(isByHand && FROM_HAND),
  };
  return {
    ...profile,
    spin: profile.spin * (hasBoard(scene) ? ROUND_SPIN : 1),
    keepsHeading: hasBoard(scene) || scene.throw.repeat > 1,
    // Dice that land on a beat are at rest from then on.
    pushesAside: scene.throw.land_at === undefined,
  };
}
