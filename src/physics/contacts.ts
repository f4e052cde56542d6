import type { Collider } from '../core/collider.ts';
import type { Arena } from './arena.ts';
import { STEP_RATE, TIME_SCALE } from './engine.ts';
import type { Knock } from './motion.ts';
import type { SimulatedDie } from './simulated-die.ts';

/** Below this change of speed, in centimetres a second, a contact force is only the die's weight. */
const MIN_IMPACT_SPEED = 5;
/** A smaller change of speed, in centimetres a second, is not seen as a bounce. */
const MIN_BOUNCE_SPEED = 15;
/** Contacts of one pair within this many samples are merged into one knock. */
export const MERGE_SAMPLES = 3;

/** Collects the impacts of one toss from Rapier's contact force events. */
export class ContactLog {
  readonly knocks: Knock[] = [];
  hitsProp = false;
  unseenBounces = 0;
  private readonly lastOfPair = new Map<string, Knock>();

  constructor(private readonly arena: Arena) {}

  /** `other` is a die's index or a collider. Call once the dice have recorded this sample. */
  add(simulated: SimulatedDie, other: number | Collider, force: number, sample: number): void {
    const { die, body, pose, mass, velocityChange } = simulated;
    // An event can repeat a step after its bounce, so it counts only as far as the die's velocity really changed.
    const speed = Math.min((force * TIME_SCALE ** 2) / STEP_RATE / mass.mass, velocityChange);
    if (speed < MIN_IMPACT_SPEED) return;
    if (typeof other !== 'number') {
      const { tray, obstacles, edges } = this.arena;
      const isAboveRim = tray && pose.position[1] - body.radius > tray.rimHeight;
      if (obstacles.includes(other) || edges?.includes(other)) this.hitsProp = true;
      else if (isAboveRim && speed > MIN_BOUNCE_SPEED) this.unseenBounces++;
    }
    const against = typeof other === 'number' ? other : other.surface;
    const name = typeof other === 'number' ? undefined : other.name;
    const pair = `${die} ${against} ${name}`;
    const earlier = this.lastOfPair.get(pair);
    if (earlier && sample - earlier.sample <= MERGE_SAMPLES) {
      earlier.speed = Math.max(earlier.speed, speed);
      return;
    }
    const knock = { sample, die, against, speed, ...(name && { name }) };
    this.knocks.push(knock);
    this.lastOfPair.set(pair, knock);
  }
}
