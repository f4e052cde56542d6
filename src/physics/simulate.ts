import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import type { Collider } from '../core/collider.ts';
import { neverPause, type Pause } from '../core/pause.ts';
import { type Arena, buildArena } from './arena.ts';
import type { Placed } from './body.ts';
import { type Engine, newWorld, STEP_RATE, stepWorld, toRotation } from './engine.ts';
import { POSE_RATE } from './motion.ts';
import { dieColliderDesc, type Launch, SimulatedDie } from './simulated-die.ts';
import { SimulatedToss, type Take } from './simulated-toss.ts';
import type { Huddle } from './steering.ts';

interface Toss {
  /** Keyed by the die's index. */
  launches: Map<number, Launch>;
  /** Dice of earlier throws, by index. They are fixed, so that nothing turns them over. */
  resting?: Map<number, Placed>;
  /** Dice in none of these go where they will. */
  huddles?: Huddle[];
}

/** Rapier has this many collision groups. */
export const MOST_TOSSES = 16;
/** Samples after which a toss is cut off, at rest or not. */
const MAX_SAMPLES = 4 * POSE_RATE;

function populate(engine: Engine, world: Rapier.World, arena: Arena, tosses: Toss[]) {
  if (tosses.length > MOST_TOSSES) throw new Error(`One world keeps only ${MOST_TOSSES} tosses apart.`);
  // Each collider's handle, with the die's index or the part of the arena that it belongs to.
  const owners: Map<number, number | Collider> = buildArena(engine, world, arena);
  const simulations = tosses.map(({ launches, resting = new Map<number, Placed>(), huddles = [] }, i) => {
    const groups = 0x10001 * 2 ** i; // The toss belongs to group i, and collides only with that group.
    for (const [die, { body, pose }] of resting) {
      const desc = dieColliderDesc(engine, body)
        .setCollisionGroups(groups)
        .setTranslation(...pose.position)
        .setRotation(toRotation(pose.rotation));
      owners.set(world.createCollider(desc).handle, die);
    }
    const dice = [...launches].map(([die, launch]) => new SimulatedDie(engine, world, die, launch, groups));
    for (const { collider, die } of dice) owners.set(collider.handle, die);
    return new SimulatedToss(dice, resting, arena, huddles);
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
  return { simulations, logContact };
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
    const { simulations, logContact } = populate(engine, world, arena, tosses);
    let moving = simulations;
    for (let sample = 1; sample <= MAX_SAMPLES && moving.length > 0; sample++) {
      await pause();
      for (let step = 0; step < STEP_RATE / POSE_RATE; step++) stepWorld(world, events);
      for (const simulation of moving) simulation.record(sample);
      events.drainContactForceEvents((event) => logContact(event, sample));
      for (const simulation of moving) {
        simulation.steer();
        simulation.checkRest(sample);
        if (simulation.isStill) for (const die of simulation.dice) world.removeRigidBody(die.rigidBody);
      }
      moving = moving.filter(({ isStill }) => !isStill);
    }
    return simulations.map((simulation) => simulation.toTake());
  } finally {
    events.free();
    world.free();
  }
}
