import type { Vec3 } from '../core/vector.ts';
import type { Arena } from './arena.ts';
import type { Placed } from './body.ts';
import { ContactLog } from './contacts.ts';
import type { Kinematic } from './kinematic.ts';
import { flightOf, type Motion, POSE_RATE } from './motion.ts';
import { freeStuckDice, liesFlat } from './rescue.ts';
import { toFlight } from './settle.ts';
import type { Launch, SimulatedDie } from './simulated-die.ts';
import { type Huddle, steer } from './steering.ts';
import { isInside } from './tray.ts';

/** Some dice to be thrown together. */
export interface Toss {
  /** Keyed by the die's index. */
  launches: Map<number, Launch>;
  /** Dice of earlier throws, by index. They are fixed, so that nothing turns them over. */
  resting?: Map<number, Placed>;
  /** Dice in none of these go where they will. */
  huddles?: Huddle[];
  /** Only this toss's dice touch them, and may start in or on them. */
  solids?: Kinematic[];
  /** For dice that start in a solid: the sample at which they come out. Before it, none is steered, freed or at rest. */
  release?: number;
  /** The sample at which it is cut off, for another toss to go on from. */
  until?: number;
}

/** One simulated toss, and the measures by which it is scored. */
export interface Take extends Motion {
  /** How many dice end cocked, stacked or still moving. */
  unsettled: number;
  hitsProp: boolean;
  /** How many times a die bounces off a part of the tray that is not drawn. */
  unseenBounces: number;
  /** The most that contacts raise the dice's energy in one sample, as a fraction of what they were thrown with. */
  energyGain: number;
  /** By die, how it moves at the toss's `until`. */
  ends?: Map<number, Launch>;
}

/** The largest `energyGain` that rounding explains; more is an error of the solver. */
const MAX_ENERGY_GAIN = 0.002;

export const gainsEnergy = ({ energyGain }: Take): boolean => energyGain > MAX_ENERGY_GAIN;

/**
 * Rolling resistance. The rougher a tray's lining, the sooner dice stop. On the desk several dice get more than one
 * does, or the last would roll on long after the rest.
 */
const rollingDamping = ({ friction, tray }: Arena, dice: number): number =>
  tray ? 2 + 3.5 * friction : Math.min(4, dice);
/** The rolling resistance after a second, which ends a roll that goes on too long. */
const LATE_DAMPING = 8;
/** Samples between checks of whether the dice are stuck, or still. */
const CHECK_INTERVAL = POSE_RATE / 30;
/** With more dice than this on the table, nearly every throw has a cocked one, so it is kicked free. */
const KICK_ABOVE_DICE = 8;
/** Samples for which dice may move by themselves before their toss is cut off. */
const MAX_SAMPLES = 4 * POSE_RATE;

/** The dice of one take, followed from release to rest. */
export class SimulatedToss {
  /** Whether its dice are at rest, or out of time. */
  isOver = false;
  readonly contacts: ContactLog;
  private readonly all: Placed[];
  private readonly initialEnergy: number;
  private energyGain = 0;
  private readonly release: number;
  private readonly until?: number;
  /** The dice that have been let go. */
  private readonly loose: SimulatedDie[];
  /** The sample from which nothing holds or pushes the dice. */
  private readonly freeFrom: number;
  private readonly isEmptyDesk: boolean;
  private readonly huddles: { dice: SimulatedDie[]; resting: Placed[]; goal?: Vec3 }[];

  constructor(
    readonly dice: SimulatedDie[],
    { resting = new Map(), huddles = [], solids = [], release = 0, until }: Toss,
    private readonly arena: Arena,
  ) {
    this.all = [...dice, ...resting.values()];
    this.release = release;
    this.until = until;
    this.loose = dice.filter(({ delay }) => delay === 0);
    this.freeFrom = Math.max(...dice.map(({ delay }) => release + delay), ...solids.map((solid) => solid.until));
    this.isEmptyDesk = this.all.length === 1 && !arena.tray && arena.obstacles.length + solids.length === 0;
    this.huddles = huddles.map((huddle) => ({
      dice: dice.filter(({ die }) => huddle.dice.includes(die)),
      resting: huddle.dice.flatMap((die) => resting.get(die) ?? []),
      goal: huddle.goal,
    }));
    this.contacts = new ContactLog(arena);
    this.initialEnergy = this.energy;
  }

  private get energy(): number {
    return this.dice.reduce((sum, die) => sum + die.energy, 0);
  }

  record(sample: number): void {
    const before = this.energy;
    for (const die of this.loose) {
      die.record();
      const isLate = sample - this.release - die.delay > POSE_RATE;
      const damping = isLate ? LATE_DAMPING : rollingDamping(this.arena, this.dice.length);
      const isRolling = die.pose.position[1] < die.body.radius + 0.3;
      die.setDamping(isRolling ? damping : 0);
    }
    for (const die of this.dice.filter(({ delay }) => delay === sample)) {
      die.rigidBody.setEnabled(true);
      this.loose.push(die);
    }
    // A solid that moves does add energy.
    if (sample > Math.ceil(this.freeFrom))
      this.energyGain = Math.max(this.energyGain, (this.energy - before) / this.initialEnergy);
  }

  /** Call after each sample, once its contacts are logged. */
  steer(sample: number): void {
    if (sample < this.release) return;
    for (const { dice, resting, goal } of this.huddles) steer(dice, resting, goal);
  }

  /** Frees stuck dice and updates `isOver`. Call after each sample. */
  checkRest(sample: number): void {
    this.isOver = sample === this.until;
    if (this.isOver || sample % CHECK_INTERVAL !== 0 || sample < this.release) return;
    const { dice, all, arena, isEmptyDesk, freeFrom } = this;
    const mayKick = all.length > KICK_ABOVE_DICE;
    if (!isEmptyDesk) freeStuckDice(dice, all, mayKick, arena.tray);
    const isStill = dice.every((die) => die.isStill && (!mayKick || liesFlat(die, all)));
    this.isOver = sample >= freeFrom + (isStill ? 0 : MAX_SAMPLES);
  }

  toTake(): Take {
    const { tray } = this.arena;
    const { knocks, hitsProp, unseenBounces } = this.contacts;
    const isCut = this.until !== undefined;
    const flights = this.dice.map(({ die, body, poses, delay }) =>
      isCut ? flightOf(die, delay, poses) : toFlight(die, body, poses, delay),
    );
    const ends = isCut
      ? new Map(this.dice.map(({ die, body, pose, velocity, spin }) => [die, { body, pose, velocity, spin }]))
      : undefined;
    const isSettled = (die: SimulatedDie): boolean =>
      die.isStill && liesFlat(die, this.all) && (!tray || isInside(tray, die.pose.position));
    const unsettled = this.dice.filter((die) => !isSettled(die)).length;
    return { flights, knocks, unsettled, hitsProp, unseenBounces, energyGain: this.energyGain, ends };
  }
}
