import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import type { Collider } from '../core/collider.ts';
import { neverPause, type Pause } from '../core/pause.ts';
import { type Arena, buildArena } from './arena.ts';
import { type Engine, newWorld, STEP_RATE, stepWorld, toRotation } from './engine.ts';
import type { Kinematic } from './kinematic.ts';
import { KinematicBody } from './kinematic-body.ts';
import { POSE_RATE } from './motion.ts';
import { dieColliderDesc, SimulatedDie } from './simulated-die.ts';
import { SimulatedToss, type Take, type Toss } from './simulated-toss.ts';

/** Rapier has this many collision groups. */
export const MOST_TOSSES = 16;
const STEPS_PER_SAMPLE = STEP_RATE / POSE_RATE;

/** Toss `i` belongs to group `i`, and collides only with that group. */
const groupsOf = (i: number): number => 0x10001 * 2 ** i;

/** Tosses that bring the same `Kinematic` share one body, which is much cheaper than one for each. */
function addSolids(engine: Engine, world: Rapier.World, arena: Arena, tosses: Toss[]): KinematicBody[] {
  const groups = new Map<Kinematic, number>();
  for (const [i, { solids = [] }] of tosses.entries()) {
    for (const solid of solids) groups.set(solid, (groups.get(solid) ?? 0) + groupsOf(i));
  }
  return [...groups].map(([solid, shared]) => new KinematicBody(engine, world, arena, solid, shared));
}

function populate(engine: Engine, world: Rapier.World, arena: Arena, tosses: Toss[]) {
  if (tosses.length > MOST_TOSSES) throw new Error(`One world keeps only ${MOST_TOSSES} tosses apart.`);
  // Each collider's handle, with the die's index or the collider that it stands for.
  const owners: Map<number, number | Collider> = buildArena(engine, world, arena);
  const solids = addSolids(engine, world, arena, tosses);
  for (const [handle, collider] of solids.flatMap(({ colliders }) => [...colliders])) owners.set(handle, collider);
  const simulations = tosses.map((toss, i) => {
    const groups = groupsOf(i);
    for (const [die, { body, pose }] of toss.resting ?? []) {
      const desc = dieColliderDesc(engine, body)
        .setCollisionGroups(groups)
        .setTranslation(...pose.position)
        .setRotation(toRotation(pose.rotation));
      owners.set(world.createCollider(desc).handle, die);
    }
    const dice = [...toss.launches].map(([die, launch]) => new SimulatedDie(engine, world, die, launch, groups));
    for (const { collider, die } of dice) owners.set(collider.handle, die);
    return new SimulatedToss(dice, toss, arena);
  });
  const movers = new Map(
    simulations.flatMap(({ dice, contacts }) => dice.map((die) => [die.collider.handle, { die, contacts }] as const)),
  );
  const logContact = (event: Rapier.TempContactForceEvent, sample: number): void => {
    const handles = [event.collider1(), event.collider2()];
    if (!movers.has(handles[0])) handles.reverse();
    const mover = movers.get(handles[0]);
    const other = owners.get(handles[1]);
    if (mover && other !== undefined) mover.contacts.add(mover.die, other, event.totalForceMagnitude(), sample);
  };
  return { simulations, solids, logContact };
}

/**
 * Simulates each toss to rest; the same tosses always give the same takes. All share one world and pass through each
 * other, because a step of Rapier costs several times more than one die in it does.
 */
export async function simulate(
  engine: Engine,
  arena: Arena,
  tosses: Toss[],
  pause: Pause = neverPause,
): Promise<Take[]> {
  const world = newWorld(engine);
  // The queue keeps its events until it is drained, which is once a sample.
  const events = new engine.EventQueue(false);
  try {
    const joined = tosses.map((toss) => ({ ...toss, solids: [...(arena.moving ?? []), ...(toss.solids ?? [])] }));
    const { simulations, solids, logContact } = populate(engine, world, arena, joined);
    let moving = simulations;
    for (let sample = 1; moving.length > 0; sample++) {
      await pause();
      for (let step = 1; step <= STEPS_PER_SAMPLE; step++) {
        for (const solid of solids) solid.moveTo(sample - 1 + step / STEPS_PER_SAMPLE);
        stepWorld(world, events);
      }
      for (const simulation of moving) simulation.record(sample);
      events.drainContactForceEvents((event) => logContact(event, sample));
      for (const simulation of moving) {
        simulation.steer(sample);
        simulation.checkRest(sample);
        if (simulation.isOver) for (const die of simulation.dice) world.removeRigidBody(die.rigidBody);
      }
      moving = moving.filter(({ isOver }) => !isOver);
    }
    return simulations.map((simulation) => simulation.toTake());
  } finally {
    events.free();
    world.free();
  }
}
