import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import type { Collider } from '../core/collider.ts';
import type { Pose } from '../core/pose.ts';
import { type Arena, DIE_FRICTION, DIE_RESTITUTION, WALL_FRICTION } from './arena.ts';
import { colliderDescOf, type Engine, toRotation, toVector, withMaterial } from './engine.ts';

/** A solid that one toss brings with it. It follows its path whatever hits it, and pushes the dice in its way. */
export interface Kinematic {
  /** In its own frame. Each must be much thicker than it or a die moves in a step, which is 1 mm at 1 m/s. */
  colliders: Collider[];
  /**
   * Its pose at a sample from 0 to `until`, fractions included. It must not jump. One bit changes a throw, so it must
   * not depend on the last bits of `Math.sin` and the like, which differ between engines.
   */
  poseAt(sample: number): Pose;
  /** The sample from which it stands still; 0 for a fixed solid. No die is at rest before it. */
  until: number;
  /** Against a die. By default, those of the arena's walls. */
  friction?: number;
  bounce?: number;
}

/** A `Kinematic` in a running simulation. */
export class KinematicBody {
  /** By their Rapier handles. */
  readonly colliders: Map<number, Collider>;
  private readonly rigidBody: Rapier.RigidBody;

  constructor(
    engine: Engine,
    world: Rapier.World,
    arena: Arena,
    private readonly solid: Kinematic,
    groups: number,
  ) {
    const { colliders, until, friction = arena.friction * WALL_FRICTION, bounce = arena.bounce } = solid;
    const { position, rotation } = solid.poseAt(0);
    const body = until > 0 ? engine.RigidBodyDesc.kinematicPositionBased() : engine.RigidBodyDesc.fixed();
    this.rigidBody = world.createRigidBody(body.setTranslation(...position).setRotation(toRotation(rotation)));
    this.colliders = new Map(
      colliders.map((collider) => {
        const shape = colliderDescOf(engine, collider).setCollisionGroups(groups);
        const desc = withMaterial(engine, shape, friction / DIE_FRICTION, bounce / DIE_RESTITUTION);
        return [world.createCollider(desc, this.rigidBody).handle, collider];
      }),
    );
  }

  /** Call before each step, with the sample at which it ends. Rapier derives the velocity that contacts feel. */
  moveTo(sample: number): void {
    if (sample > Math.ceil(this.solid.until)) return;
    const { position, rotation } = this.solid.poseAt(Math.min(sample, this.solid.until));
    this.rigidBody.setNextKinematicTranslation(toVector(position));
    this.rigidBody.setNextKinematicRotation(toRotation(rotation));
  }
}
