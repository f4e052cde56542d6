import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import type { Collider } from '../core/collider.ts';
import type { Surface } from '../core/film.ts';
import { unturnedAt } from '../core/pose.ts';
import { colliderDescOf, type Engine, withMaterial } from './engine.ts';
import type { Kinematic } from './kinematic.ts';
import { type Tray, trayColliders } from './tray.ts';

/** What the dice are thrown onto. */
export interface Arena {
  surface: Surface;
  friction: number;
  /** The coefficient of restitution of a die on the floor. */
  bounce: number;
  obstacles: Collider[];
  /** What stands on the table while the dice are read, whether or not they can hit it. */
  occluders: Collider[];
  /** What moves on the table during a throw. */
  moving?: Kinematic[];
  tray?: Tray;
  /** The edges of the picture, where there is no table. */
  edges?: Collider[];
}

/** A die's own coefficients. A contact multiplies those of its two colliders, so die on die has their squares. */
export const DIE_FRICTION = 0.45;
export const DIE_RESTITUTION = 0.7;

/** A wall's friction as a fraction of the floor's: low, so that a die slides down it and does not lean on it. */
export const WALL_FRICTION = 1 / 6;
/** A box with a half-height below this, in centimetres, is something to roll on: a mat or a sheet of paper. */
const FLAT_HALF_HEIGHT = 0.3;

/** The floor is a thick box, because dice sink into Rapier's half-space. */
const FLOOR_HALF_DEPTH = 10;
const FLOOR_HALF_WIDTH = 1500;

const isFlat = ({ shape }: Collider): boolean => shape.type === 'box' && shape.half[1] < FLAT_HALF_HEIGHT;

/** Adds the arena to a world, floor first, and returns its colliders by their Rapier handles. */
export function buildArena(engine: Engine, world: Rapier.World, arena: Arena): Map<number, Collider> {
  const floor: Collider = {
    shape: { type: 'box', half: [FLOOR_HALF_WIDTH, FLOOR_HALF_DEPTH, FLOOR_HALF_WIDTH] },
    pose: unturnedAt([0, -FLOOR_HALF_DEPTH, 0]),
    surface: arena.surface,
  };
  const restitution = arena.bounce / DIE_RESTITUTION;
  const walls = arena.tray ? trayColliders(arena.tray, arena.surface) : (arena.edges ?? []);
  return new Map(
    [floor, ...walls, ...arena.obstacles].map((collider) => {
      const friction = arena.friction * (collider === floor || isFlat(collider) ? 1 : WALL_FRICTION);
      const desc = withMaterial(engine, colliderDescOf(engine, collider), friction / DIE_FRICTION, restitution);
      return [world.createCollider(desc).handle, collider];
    }),
  );
}
