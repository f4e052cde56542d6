import { remembered } from '../core/memo.ts';
import type { Quat } from '../core/pose.ts';
import { scale, type Vec3 } from '../core/vector.ts';
import type { Solid } from '../dice/solid.ts';
import type { Body } from './body.ts';
import { type Engine, fromRotation, fromVector, newWorld } from './engine.ts';

/** Grams a cubic centimetre: the density of acrylic. */
const DENSITY = 1.2;

export interface MassProperties {
  mass: number;
  /** The moments of inertia about the principal axes. */
  inertia: Vec3;
  axes: Quat;
}

const unitMasses = new WeakMap<Solid, MassProperties>();

function unitMassOf(engine: Engine, solid: Solid): MassProperties {
  const world = newWorld(engine);
  const body = world.createRigidBody(engine.RigidBodyDesc.dynamic());
  const hull = engine.ColliderDesc.convexHull(new Float32Array(solid.vertices.flat()));
  if (!hull) throw new Error(`The ${solid.name} has no volume.`);
  world.createCollider(hull.setDensity(1), body);
  const inertia = fromVector(body.principalInertia());
  const properties = { mass: body.mass(), inertia, axes: fromRotation(body.principalInertiaLocalFrame()) };
  world.free();
  return properties;
}

/** The mass and inertia of the sharp solid. For a rounded shape, Rapier would count only the core. */
export function massOf(engine: Engine, { solid, size, material }: Body): MassProperties {
  const unit = remembered(unitMasses, solid, () => unitMassOf(engine, solid));
  const factor = (material.density ?? DENSITY) * size * size * size;
  return { mass: unit.mass * factor, inertia: scale(unit.inertia, factor * size * size), axes: unit.axes };
}
