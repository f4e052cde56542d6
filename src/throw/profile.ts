import type { ViewRules } from '../camera/framing.ts';
import { SHORT_SIDE } from '../camera/text-space.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { TableKind } from '../scene/schema/table.ts';

/** The style of a film's throws: how lively they are, how hard they are searched for, and how they are seen. */
export interface ThrowProfile extends ViewRules {
  /** Of the floor, unless a tray's look gives its own. */
  friction: number;
  restitution: number;
  /** Factors on the launcher's usual spin and speed. */
  spin: number;
  speed: number;
  /** Whether each throw gets only one batch of takes. A film of many throws cannot afford more. */
  searchesOnce: boolean;
  /** A throw of one or two dice is faulty if a die makes fewer turns than this. */
  fewestTurns: number;
  /** Whether dice from the back come in diagonally. */
  entersDiagonally: boolean;
  /** Whether the first frame may already have the dice in the air. */
  mayStartOnScreen: boolean;
}

/** On varnished wood. */
const USUAL: ThrowProfile = {
  friction: 0.25,
  restitution: 0.6,
  spin: 1,
  speed: 0.8,
  searchesOnce: false,
  fewestTurns: 1.2,
  entersDiagonally: true,
  mayStartOnScreen: true,
  cuts: true,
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

/** Rounds are thrown gently, so that the dice stay close and the camera can too. */
const ROUNDS = { ...DEAD_FLOOR, spin: 0.55, speed: 1.42, searchesOnce: true };

export function profileOf({ round = [], roll }: Scene, table: TableKind): ThrowProfile {
  const profile = { ...USUAL, ...BY_TABLE[table] };
  if (round.length < 2) return profile;
  // One camera cannot suit rounds that throw different dice, so each of those has its own shot of the result.
  const isMixed = new Set(round.map((one) => one.roll ?? roll)).size > 1;
  return { ...profile, ...ROUNDS, cuts: profile.cuts && isMixed };
}
