import { InputError } from '../core/errors.ts';
import { mix } from '../core/vector.ts';
import type { DiceSet } from '../dice/dice-set.ts';
import type { Die } from '../dice/die.ts';
import { hakoDie, hakoFault } from '../dice/hako.ts';
import type { DieType } from '../dice/solid.ts';
import { withFaces } from '../dice/symbols.ts';
import { dieType, longD4 } from '../dice/types.ts';
import { type Body, makeBody } from '../physics/body.ts';
import type { RolledDie } from '../roll/results/play-pool.ts';
import { partOfPair } from '../roll/rollable.ts';
import { cancellingPairs, customDice, settingsOf } from '../scene/own-dice.ts';
import type { Scene } from '../scene/schema/scene.ts';

/** A die and its rigid body. Nothing here depends on the result that it will show. */
export interface DieBody extends Die, Body {
  /** Which of its sequence's throws it is in, from 0. */
  throwIndex: number;
  /** Whether it is picked up for a later throw, in which another body stands for it. */
  isReplaced: boolean;
  /** The index of the seat that throws it. */
  seat?: number;
}

/** What a die must show. */
export interface DieResult {
  side: number;
  value: number;
  kept: boolean;
  /** Which of its own round's throws it is in, from 0. */
  throwIndex: number;
}

/** Edge radii as fractions of the inradius, at `dice.edge` 0, 0.5 and 1. Real cubes are far rounder than other dice. */
const EDGES: Record<string, number[]> = {
  cube: [0.012, 0.335, 0.55],
  tetrahedron: [0.025, 0.11, 0.36],
  coin: [0.03, 0.22, 0.7],
  'elongated-square-bipyramid': [0.015, 0.09, 0.3],
};
const OTHER_EDGES = [0.01, 0.09, 0.24];

export function edgeFraction({ solid }: DieType, edge = 0.5): number {
  const [sharp, usual, round] = EDGES[solid.name] ?? OTHER_EDGES;
  return edge < 0.5 ? mix(sharp, usual, 2 * edge) : mix(usual, round, 2 * edge - 1);
}

/** A die's size in centimetres, before it is shrunk to fit a tray. */
export function nominalSize(scene: Scene, type: DieType, isPaired: boolean, label?: string): number {
  const { size_mm = type.sizeMm, scale } = settingsOf(scene.dice, type, isPaired, label);
  return (size_mm / 10) * scale;
}

/** The package's dice, and the scene's own choice of d4 and Hako die. */
export function diceSetOf({ dice }: Scene, loaded?: DiceSet): DiceSet {
  const fault = hakoFault(dice.hako);
  if (fault) throw new InputError(`dice.hako ${fault}`, 'dice.hako');
  const own: Record<string, DieType | false> = {
    d4: dice.d4_shape === 'long' && longD4(),
    dh: hakoDie(dice.hako.hole),
  };
  const custom = customDice(dice);
  return {
    id: loaded?.id,
    specs: loaded?.specs,
    custom,
    cancel: cancellingPairs(dice, [...custom.values()], loaded?.labels),
    find: (id) => (Object.hasOwn(own, id) && own[id]) || loaded?.find(id),
  };
}

function edgeRadiusOf(scene: Scene, type: DieType, isPaired: boolean, size: number, label?: string): number {
  const { hako, edge } = settingsOf(scene.dice, type, isPaired, label);
  if (type.id === 'dh') return (size * hako.radius_mm) / hako.size_mm;
  return edgeFraction(type, edge) * type.solid.inradius * size;
}

/** A label may choose the other built-in d4, whose sides are in the same order. */
function shapedFor({ dice }: Scene, type: DieType, label?: string): DieType {
  if (type.id !== 'd4' || (type !== dieType('d4') && type !== longD4())) return type;
  return settingsOf(dice, type, false, label).d4_shape === 'long' ? longD4() : dieType('d4');
}

/** Builds one body and one result for each solid on the table, so two of each for a d100. */
export function buildDice(scene: Scene, rolled: RolledDie[], shrink: number, set?: DiceSet) {
  const bodies: DieBody[] = [];
  const dieResults: DieResult[] = [];
  const hakoPools = [...new Set(rolled.map(({ pool }) => pool))].filter(({ die }) => die.name === 'dH');
  /** By chain, the first solid of a die that waits to be thrown again. */
  const replaced = new Map<number, number>();
  let pairs = 0;
  for (const { pool, landing, throw: throwIndex, fate, chain } of rolled) {
    const earlier = replaced.get(chain);
    if (fate === 'replaced') replaced.set(chain, bodies.length);
    else replaced.delete(chain);
    const isPaired = pool.die.types.length > 1;
    // Dice that are thrown again are the same ones, and keep their pair's colour.
    const pair = !isPaired ? undefined : earlier === undefined ? pairs++ : bodies[earlier].pair;
    for (const [i, rolledType] of pool.die.types.entries()) {
      const type = shapedFor(scene, rolledType, pool.label);
      const size = nominalSize(scene, type, isPaired, pool.label) * shrink;
      const { density, friction, restitution } = set?.specs?.get(type) ?? {};
      const body = makeBody(type.solid, size, edgeRadiusOf(scene, type, isPaired, size, pool.label), {
        density,
        friction,
        restitution,
      });
      const { d6_faces, faces } = settingsOf(scene.dice, type, isPaired, pool.label);
      const hasArt = withFaces(type, faces).sides.some(({ art }) => art);
      const hasPips = type.id === 'dh' || (type === dieType('d6') && !isPaired && d6_faces === 'pips' && !hasArt);
      const group = type.id === 'dh' ? hakoPools.indexOf(pool) : undefined;
      const replaces = earlier === undefined ? undefined : earlier + i;
      bodies.push({
        ...body,
        type,
        pair,
        group,
        label: pool.label,
        throwIndex,
        hasPips,
        replaces,
        isReplaced: fate === 'replaced',
      });
      const side = landing.sides[i];
      const place = pool.die.types.length - 1 - i;
      const value = isPaired ? partOfPair(type.sides[side].value, place) : landing.value;
      dieResults.push({ side, value, kept: fate === 'kept', throwIndex });
    }
  }
  return { bodies, dieResults };
}

/** The indices of each throw's dice. */
export function diceByThrow(bodies: DieBody[]): number[][] {
  const throws: number[][] = [];
  for (const [die, { throwIndex }] of bodies.entries()) throws[throwIndex] = [...(throws[throwIndex] ?? []), die];
  return throws;
}

/** How many dice end on the table. */
export const countOnTable = (bodies: DieBody[]): number => bodies.filter(({ isReplaced }) => !isReplaced).length;

/** Whether some die stays on the table and does not count. */
export const hasDropped = (bodies: DieBody[], results: DieResult[]): boolean =>
  bodies.some(({ isReplaced }, die) => !isReplaced && !results[die].kept);
