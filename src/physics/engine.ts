import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import type { Collider } from '../core/collider.ts';
import type { Quat } from '../core/pose.ts';
import type { Vec3 } from '../core/vector.ts';

export type Engine = typeof Rapier;

let loading: Promise<Engine> | undefined;

/** Rapier takes a third of a second to start, so only a throw loads it. */
export function loadEngine(): Promise<Engine> {
  loading ??= import('@dimforge/rapier3d-deterministic-compat').then(async (loaded) => {
    const engine = loaded as unknown as Engine;
    await engine.init();
    return engine;
  });
  return loading;
}

/** Simulated seconds in a real one. Rapier's tolerances suit a gravity of 9.81, which this gives in centimetres. */
export const TIME_SCALE = 10;
/** Centimetres a second squared. */
export const GRAVITY = 981;
/** Solver steps in a real second. */
export const STEP_RATE = 960;

export const toVector = ([x, y, z]: Vec3): Rapier.Vector => ({ x, y, z });
export const toRotation = ([x, y, z, w]: Quat): Rapier.Rotation => ({ x, y, z, w });
export const fromVector = ({ x, y, z }: Rapier.Vector): Vec3 => [x, y, z];
export const fromRotation = ({ x, y, z, w }: Rapier.Rotation): Quat => [x, y, z, w];

/** CCD is not turned on: Rapier always sweeps against fixed colliders, and dice are too slow to tunnel through dice. */
export function newWorld(engine: Engine): Rapier.World {
  const world = new engine.World({ x: 0, y: -GRAVITY / TIME_SCALE ** 2, z: 0 });
  world.timestep = TIME_SCALE / STEP_RATE;
  world.integrationParameters.normalizedPredictionDistance = 0.2; // The default lets dice sink 0.8 mm.
  return world;
}

/** `World.step` without its search for new soft bodies after every step. */
export function stepWorld(world: Rapier.World, events: Rapier.EventQueue): void {
  world.physicsPipeline.step(
    world.gravity,
    world.integrationParameters,
    world.islands,
    world.broadPhase,
    world.narrowPhase,
    world.bodies,
    world.colliders,
    world.softBodies,
    world.impulseJoints,
    world.multibodyJoints,
    world.ccdSolver,
    events,
  );
}

export function colliderDescOf(engine: Engine, { shape, pose }: Collider): Rapier.ColliderDesc {
  const { ColliderDesc } = engine;
  const desc =
    shape.type === 'box'
      ? ColliderDesc.cuboid(...shape.half)
      : ColliderDesc[shape.type](shape.halfHeight, shape.radius);
  return desc.setTranslation(...pose.position).setRotation(toRotation(pose.rotation));
}

/** A contact's friction and restitution are the products of its two colliders'. */
export function withMaterial(engine: Engine, desc: Rapier.ColliderDesc, friction: number, restitution: number) {
  return desc
    .setFriction(friction)
    .setRestitution(restitution)
    .setFrictionCombineRule(engine.CoefficientCombineRule.Multiply)
    .setRestitutionCombineRule(engine.CoefficientCombineRule.Multiply);
}
