import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import type { Collider } from '../core/collider.ts';
import type { Pose } from '../core/pose.ts';
import { type Arena, DIE_FRICTION, DIE_RESTITUTION, WALL_FRICTION } from './arena.ts';
import { colliderDescOf, type Engine, STEP_RATE, toRotation, toVector, withMaterial } from './engine.ts';
import type { Kinematic } from './kinematic.ts';
import { maxDisplacement } from './motion.ts';

/** A `Kinematic` in a running simulation. */
export class KinematicBody {
  /** By their Rapier handles. */
  readonly colliders: Map<number, Collider>;
  private readonly rigidBody: Rapier.RigidBody;
  private pose: Pose;

  constructor(
    engine: Engine,
    world: Rapier.World,
    arena: Arena,
    private readonly solid: Kinematic,
    groups: number,
  ) {
    const { colliders, until, friction = arena.friction * WALL_FRICTION, bounce = arena.bounce } = solid;
    this.pose = solid.poseAt(0);
    const { position, rotation } = this.pose;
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
    const { solid, rigidBody } = this;
    const { until, jumpsAbove } = solid;
    if (sample > Math.ceil(until)) return;
    const pose = solid.poseAt(Math.min(sample, until));
    if (jumpsAbove && maxDisplacement(this.pose, pose, jumpsAbove.reach) * STEP_RATE > jumpsAbove.speed) {
      rigidBody.setTranslation(toVector(pose.position), true);
      rigidBody.setRotation(toRotation(pose.rotation), true);
    }
    rigidBody.setNextKinematicTranslation(toVector(pose.position));
    rigidBody.setNextKinematicRotation(toRotation(pose.rotation));
    this.pose = pose;
  }
}
