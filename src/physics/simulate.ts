import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import type { Pose } from '../core/pose.ts';
import type { Body } from './body.ts';
import { type Engine, newWorld, STEP_RATE, stepWorld, toRotation } from './engine.ts';
import { buildGround, type Ground } from './ground.ts';
import { KnockLog, type Party } from './knocks.ts';
import { type Motion, SAMPLE_RATE } from './motion.ts';
import { isLevel, toFlight } from './settle.ts';
import { describeDie, type Launch, Tumbler } from './tumbler.ts';

/** A die of an earlier throw, which nothing may turn over. */
export interface RestingDie {
  die: number;
  body: Body;
  pose: Pose;
}

export interface Toss {
  ground: Ground;
  /** By the number of the die. */
  launches: Map<number, Launch>;
  resting?: RestingDie[];
}

/** A simulated throw, and what a director needs to judge it. */
export interface Take extends Motion {
  /** How many dice end cocked, stacked or still moving. */
  unsettled: number;
  hitsObstacle: boolean;
  /** The largest rise in the dice's energy from one sample to the next, as a share of what they were thrown with. */
  energyGain: number;
}

const LONGEST = 3 * SAMPLE_RATE;
const ROLLING_DAMPING = 1;
/** Ends a roll that has gone on for over a second. */
const LATE_DAMPING = 8;

class Simulation {
  private readonly parties: Map<number, Party>;
  private readonly log: KnockLog;
  private readonly tumblers: Tumbler[] = [];
  private energyGiven = 0;
  private energyGain = 0;

  constructor(
    private readonly engine: Engine,
    private readonly world: Rapier.World,
    private readonly events: Rapier.EventQueue,
    private readonly toss: Toss,
  ) {
    this.parties = buildGround(engine, world, toss.ground);
    this.log = new KnockLog(this.parties);
    for (const { die, body, pose } of toss.resting ?? []) {
      const described = describeDie(engine, body)
        .setTranslation(...pose.position)
        .setRotation(toRotation(pose.rotation));
      this.parties.set(world.createCollider(described).handle, die);
    }
  }

  run(): Take {
    const { tumblers, toss, log } = this;
    for (let sample = 0; sample < LONGEST; sample++) {
      this.release(sample);
      this.advance(sample + 1);
      if (sample % 4 === 0 && tumblers.length === toss.launches.size && tumblers.every((die) => die.isStill)) break;
    }
    return {
      flights: tumblers.map(({ die, launch, poses }) => toFlight(die, launch.start, launch.body, poses)),
      knocks: log.knocks,
      unsettled: tumblers.filter((die) => !die.isStill || !isLevel(die.launch.body, die.pose)).length,
      hitsObstacle: log.hits.some(({ collider }) => toss.ground.obstacles.includes(collider)),
      energyGain: this.energyGain,
    };
  }

  private release(sample: number): void {
    for (const [die, launch] of this.toss.launches) {
      if (launch.start !== sample) continue;
      const tumbler = new Tumbler(this.engine, this.world, die, launch);
      this.tumblers.push(tumbler);
      this.parties.set(tumbler.collider.handle, tumbler);
      this.energyGiven += tumbler.energy;
    }
  }

  private advance(sample: number): void {
    for (let step = 0; step < STEP_RATE / SAMPLE_RATE; step++) stepWorld(this.world, this.events);
    let gain = 0;
    for (const die of this.tumblers) {
      gain -= die.energy;
      die.record();
      gain += die.energy;
      const isLate = die.poses.length > SAMPLE_RATE;
      die.setDamping(isLate ? LATE_DAMPING : die.pose.position[1] < die.radius ? ROLLING_DAMPING : 0);
    }
    this.energyGain = Math.max(this.energyGain, gain / this.energyGiven);
    this.log.drain(this.events, sample);
  }
}

/** Throws the dice and follows them to rest. The same toss always gives the same take. */
export function simulate(engine: Engine, toss: Toss): Take {
  const [world, events] = [newWorld(engine), new engine.EventQueue(false)];
  try {
    return new Simulation(engine, world, events, toss).run();
  } finally {
    events.free();
    world.free();
  }
}
