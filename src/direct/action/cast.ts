import { mix } from '../../core/vector.ts';
import type { RolledDie } from '../../dice/results/play.ts';
import { percentilePart } from '../../dice/rollable.ts';
import type { DieType } from '../../dice/solid.ts';
import type { Body } from '../../physics/body.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { ActionDie } from './action.ts';

/** A die as the throw knows it. Nothing here depends on what it will show. */
export interface Player extends ActionDie, Body {
  throw: number;
}

/** What a die must show. */
export interface Part {
  side: number;
  value: number;
  kept: boolean;
}

/** Edge radii as shares of the inradius, at `dice.edge` 0, 0.5 and 1. Real cubes are tumbled far rounder. */
const CUBE_EDGES = [0.012, 0.275, 0.5];
const OTHER_EDGES = [0.01, 0.048, 0.24];
/** Its edges are so acute that the usual share would leave them knives. */
const TETRAHEDRON_EDGES = [0.025, 0.11, 0.36];

function edgeShare({ solid }: DieType, edge = 0.5): number {
  const special: Record<string, number[]> = { cube: CUBE_EDGES, tetrahedron: TETRAHEDRON_EDGES };
  const [sharp, usual, round] = special[solid.name] ?? OTHER_EDGES;
  return edge < 0.5 ? mix(sharp, usual, 2 * edge) : mix(usual, round, 2 * edge - 1);
}

/** The table under [dice] that overrides this die's keys, if the scene has one. */
export function overridesFor({ dice }: Scene, type: DieType, isPaired: boolean): Scene['dice']['d6'] {
  if (isPaired || type.id === 'd10-tens') return dice.d100;
  return /^d(\d+|f)$/.test(type.id) ? dice[type.id as 'd6'] : undefined;
}

export function bodyOf(scene: Scene, type: DieType, isPaired: boolean, shrink = 1): Body {
  const own = overridesFor(scene, type, isPaired);
  const size = ((own?.size_mm ?? type.sizeMm) / 10) * scene.dice.scale * shrink;
  const edgeRadius = edgeShare(type, own?.edge ?? scene.dice.edge) * type.solid.inradius * size;
  return { solid: type.solid, size, edgeRadius };
}

/** One player and one part for each solid on the table, so two for a d100. */
export function castDice(scene: Scene, rolled: RolledDie[], shrink = 1): { players: Player[]; parts: Part[] } {
  const players: Player[] = [];
  const parts: Part[] = [];
  let pairs = 0;
  for (const { pool, outcome, throw: round, fate } of rolled) {
    const isPaired = pool.die.types.length === 2;
    const pair = isPaired ? { pair: pairs++ } : {};
    for (const [i, type] of pool.die.types.entries()) {
      const side = outcome.sides[i];
      const value = isPaired ? percentilePart(type.sides[side].value, i === 1) : outcome.value;
      players.push({ ...bodyOf(scene, type, isPaired, shrink), type, throw: round, ...pair });
      parts.push({ side, value, kept: fate === 'kept' });
    }
  }
  return { players, parts };
}
