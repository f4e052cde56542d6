import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import { compose, invert, normalized, type Pose, rotate } from '../core/pose.ts';
import { dot, length, multiply, scale, subtract, type Vec3 } from '../core/vector.ts';
import { DIE_FRICTION, DIE_RESTITUTION } from './arena.ts';
import type { Body } from './body.ts';
import {
  type Engine,
  fromRotation,
  fromVector,
  GRAVITY,
  TIME_SCALE,
  toRotation,
  toVector,
  withMaterial,
} from './engine.ts';
import { type MassProperties, massOf } from './mass.ts';
import { maxDisplacement, POSE_RATE } from './motion.ts';

export interface Launch {
  body: Body;
  pose: Pose;
  /** Centimetres a second. */
  velocity: Vec3;
  /** Radians a second. */
  spin: Vec3;
  /** Samples for which it waits, out of the world. */
  delay?: number;
}

/** A die is still when no point of it moves this far, in centimetres, in a tenth of a second. */
const STILL_DISTANCE = 0.005;
const STILL_SAMPLES = POSE_RATE / 10;

/** A package's friction and restitution for a die of the usual plastic. */
const DEFAULT_COEFFICIENT = 0.5;

const frictionOf = ({ material }: Body): number =>
  DIE_FRICTION * Math.sqrt((material.friction ?? DEFAULT_COEFFICIENT) / DEFAULT_COEFFICIENT);

function shapeDescOf({ ColliderDesc }: Engine, { solid, size, edgeRadius, core }: Body): Rapier.ColliderDesc {
  if (solid.name === 'coin') {
    return ColliderDesc.roundCylinder(solid.inradius * size - edgeRadius, size / 2 - edgeRadius, edgeRadius);
  }
  const hull = ColliderDesc.roundConvexHull(new Float32Array(core.flat()), edgeRadius);
  if (!hull) throw new Error(`The edges of the ${solid.name} are rounded to nothing.`);
  return hull;
}

export function dieColliderDesc(engine: Engine, body: Body): Rapier.ColliderDesc {
  const restitution =
    DIE_RESTITUTION * Math.sqrt((body.material.restitution ?? DEFAULT_COEFFICIENT) / DEFAULT_COEFFICIENT);
  return withMaterial(engine, shapeDescOf(engine, body), frictionOf(body), restitution);
}

/** One die in a running simulation, and the record of where it has been. */
export class SimulatedDie {
  readonly poses: Pose[] = [];
  readonly mass: MassProperties;
  readonly body: Body;
  readonly delay: number;
  readonly rigidBody: Rapier.RigidBody;
  readonly collider: Rapier.Collider;
  /** The change of velocity over the last sample that gravity does not explain. */
  velocityChange = 0;
  /** Kinetic plus potential energy, in ergs. */
  energy = 0;
  /** Over the last sample. */
  energyLost = 0;
  /** For how many checks in a row the die has been stuck. */
  stuckChecks = 0;
  velocity: Vec3 = [0, 0, 0];
  spin: Vec3 = [0, 0, 0];
  private damping = 0;

  constructor(
    engine: Engine,
    world: Rapier.World,
    readonly die: number,
    { body, pose, velocity, spin, delay = 0 }: Launch,
    groups: number,
  ) {
    this.mass = massOf(engine, body);
    this.body = body;
    this.delay = delay;
    this.rigidBody = world.createRigidBody(
      engine.RigidBodyDesc.dynamic()
        .setTranslation(...pose.position)
        .setRotation(toRotation(pose.rotation))
        .setCanSleep(false)
        .setEnabled(delay === 0),
    );
    const { mass, inertia, axes } = this.mass;
    const desc = dieColliderDesc(engine, body)
      .setCollisionGroups(groups)
      .setMassProperties(mass, toVector([0, 0, 0]), toVector(inertia), toRotation(axes))
      .setActiveEvents(engine.ActiveEvents.CONTACT_FORCE_EVENTS)
      .setContactForceEventThreshold((3 * mass * GRAVITY) / TIME_SCALE ** 2);
    this.collider = world.createCollider(desc, this.rigidBody);
    this.poses.push(this.readPose());
    this.setMotion(velocity, spin);
  }

  get pose(): Pose {
    return this.poses[this.poses.length - 1];
  }

  /** How far the die has moved in the last tenth of a second. */
  get drift(): number {
    const { poses, pose, body } = this;
    if (poses.length <= STILL_SAMPLES) return Infinity;
    // Several moments, since a rocking die passes through the same pose again.
    const moments = [1, 2 / 3, 3 / 8, 1 / 6].map((ago) => poses[poses.length - 1 - ago * STILL_SAMPLES]);
    return Math.max(...moments.map((earlier) => maxDisplacement(earlier, pose, body.radius)));
  }

  get isStill(): boolean {
    return this.drift < STILL_DISTANCE;
  }

  private readPose(): Pose {
    const { rigidBody } = this;
    return { position: fromVector(rigidBody.translation()), rotation: normalized(fromRotation(rigidBody.rotation())) };
  }

  private noteMotion(velocity: Vec3, spin: Vec3): void {
    const { mass, inertia, axes } = this.mass;
    const { position, rotation } = this.pose;
    const own = rotate(invert(compose(rotation, axes)), spin);
    this.energy = mass * (GRAVITY * position[1] + dot(velocity, velocity) / 2) + dot(own, multiply(inertia, own)) / 2;
    this.velocity = velocity;
    this.spin = spin;
  }

  record(): void {
    const { rigidBody, energy } = this;
    const velocity = scale(fromVector(rigidBody.linvel()), TIME_SCALE);
    this.poses.push(this.readPose());
    this.velocityChange = length(subtract(subtract(velocity, this.velocity), [0, -GRAVITY / POSE_RATE, 0]));
    this.noteMotion(velocity, scale(fromVector(rigidBody.angvel()), TIME_SCALE));
    this.energyLost = energy - this.energy;
  }

  setMotion(velocity: Vec3, spin: Vec3): void {
    this.noteMotion(velocity, spin);
    this.rigidBody.setLinvel(toVector(scale(velocity, 1 / TIME_SCALE)), true);
    this.rigidBody.setAngvel(toVector(scale(spin, 1 / TIME_SCALE)), true);
  }

  /** Rolling resistance, as the fraction of its spin that the die loses in a second. */
  setDamping(damping: number): void {
    if (damping !== this.damping) this.rigidBody.setAngularDamping(damping / TIME_SCALE);
    this.damping = damping;
  }

  scaleFriction(factor: number): void {
    this.collider.setFriction(frictionOf(this.body) * factor);
    // Rapier keeps a resting contact's old friction until the collider is modified.
    this.collider.setTranslationWrtParent(toVector([0, 0, 0]));
  }
}
