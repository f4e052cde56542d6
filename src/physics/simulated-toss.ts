import type { Vec3 } from '../core/vector.ts';
import type { Arena } from './arena.ts';
import type { Placed } from './body.ts';
import { ContactLog } from './contacts.ts';
import { type Motion, POSE_RATE } from './motion.ts';
import { freeStuckDice, liesFlat } from './rescue.ts';
import { toFlight } from './settle.ts';
import type { SimulatedDie } from './simulated-die.ts';
import { type Huddle, steer } from './steering.ts';
import { isInside } from './tray.ts';

/** One simulated toss, and the measures by which it is scored. */
export interface Take extends Motion {
  /** How many dice end cocked, stacked or still moving. */
  unsettled: number;
  hitsProp: boolean;
  /** How many times a die bounces off a part of the tray that is not drawn. */
  unseenBounces: number;
  /** The most that contacts raise the dice's energy in one sample, as a fraction of what they were thrown with. */
  energyGain: number;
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

/** The dice of one take, followed from release to rest. */
export class SimulatedToss {
  isStill = false;
  readonly contacts: ContactLog;
  private readonly all: Placed[];
  private readonly initialEnergy: number;
  private energyGain = 0;
  private readonly huddles: { dice: SimulatedDie[]; resting: Placed[]; goal?: Vec3 }[];

  constructor(
    readonly dice: SimulatedDie[],
    resting: Map<number, Placed>,
    private readonly arena: Arena,
    huddles: Huddle[],
  ) {
    this.all = [...dice, ...resting.values()];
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
    for (const die of this.dice) {
      die.record();
      const isRolling = die.pose.position[1] < die.body.radius + 0.3;
      die.setDamping(!isRolling ? 0 : sample > POSE_RATE ? LATE_DAMPING : rollingDamping(this.arena, this.dice.length));
    }
    this.energyGain = Math.max(this.energyGain, (this.energy - before) / this.initialEnergy);
  }

  /** Call after each sample, once its contacts are logged. */
  steer(): void {
    for (const { dice, resting, goal } of this.huddles) steer(dice, resting, goal);
  }

  /** Frees stuck dice and updates `isStill`. Call after each sample. */
  checkRest(sample: number): void {
    if (sample % CHECK_INTERVAL !== 0) return;
    const { dice, all, arena } = this;
    const isEmptyDesk = all.length === 1 && !arena.tray && arena.obstacles.length === 0;
    const mayKick = all.length > KICK_ABOVE_DICE;
    if (!isEmptyDesk) freeStuckDice(dice, all, mayKick, arena.tray);
    this.isStill = dice.every((die) => die.isStill && (!mayKick || liesFlat(die, all)));
  }

  toTake(): Take {
    const { tray } = this.arena;
    const { knocks, hitsProp, unseenBounces } = this.contacts;
    const flights = this.dice.map(({ die, body, poses }) => toFlight(die, body, poses));
    const isSettled = (die: SimulatedDie): boolean =>
      die.isStill && liesFlat(die, this.all) && (!tray || isInside(tray, die.pose.position));
    const unsettled = this.dice.filter((die) => !isSettled(die)).length;
    return { flights, knocks, unsettled, hitsProp, unseenBounces, energyGain: this.energyGain };
  }
}
