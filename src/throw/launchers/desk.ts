import { leastBy } from '../../core/least.ts';
import { onDesk } from '../../core/places.ts';
import { between } from '../../core/random.ts';
import { add, addScaled, clamp, dot, scale, subtract, type Vec3 } from '../../core/vector.ts';
import { onCircle } from '../../dice/circle.ts';
import { distanceTo } from '../../physics/clearance.ts';
import { travelOf } from '../../physics/motion.ts';
import { simulate } from '../../physics/simulate.ts';
import type { Launch } from '../../physics/simulated-die.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import type { ThrowConstraints } from '../constraints.ts';
import { handful, launchOf } from './launch.ts';
import type { Launcher, TakeSource, ThrowRequest } from './launcher.ts';
import { placementsOf } from './placement.ts';

/** In radii of the die: how far back and how high it is let go, and how it rises if that is still in the picture. */
const RELEASES = {
  back: { back: 4.2, height: 3.1, rise: 0.45 },
  front: { back: 4, height: 3.2, rise: 0.1 },
  left: { back: 3.5, height: 3.4, rise: 0.15 },
  right: { back: 3.5, height: 3.4, rise: 0.15 },
  drop: { back: 1, height: 5, rise: 3.5 },
};
/** In centimetres. From higher, or faster, dice hit the desk too hard for the simulation's step. */
const HIGHEST_RELEASE = 19;
const FASTEST = 260;
/** How far the dice close in on the middle of their handful while they fall, so that they knock and end near. */
const convergence = (dice: number): number => Math.min(0.7, 10 / dice);

/** Tosses a handful onto the open desk. */
export const deskLauncher: Launcher = {
  budget: 84,
  start: (constraints, request) => new DeskTakes(constraints, request),
};

/** Learns from each batch how hard to throw. */
class DeskTakes implements TakeSource {
  private speedFactor: number;

  constructor(
    private readonly constraints: ThrowConstraints,
    private readonly request: ThrowRequest,
  ) {
    this.speedFactor = constraints.profile.speed;
  }

  async simulate(count: number): Promise<Take[]> {
    const { engine, arena, heading, zone, startsOnScreen, pause } = this.constraints;
    const { dice, resting } = this.request;
    // A take can be moved to its place afterwards, but that may show a release which should be out of sight.
    const staysPut = resting.size === 0 && !startsOnScreen;
    const huddles = [{ dice: [...dice, ...resting.keys()], goal: staysPut ? zone.centre : undefined }];
    const tosses = Array.from({ length: count }, () => ({ ...this.launches(), resting, huddles }));
    const takes = await simulate(engine, arena, tosses, pause);
    const wanted = tosses.reduce((sum, { range }) => sum + range, 0);
    const reached = takes.reduce((sum, take) => sum + dot(travelOf(take), heading), 0);
    this.speedFactor = clamp(this.speedFactor * clamp(wanted / Math.max(reached, 1), 0.6, 1.5), 0.25, 2.5);
    return takes;
  }

  placements(take: Take): Take[] {
    return placementsOf(this.constraints, take, this.request, () => this.aim());
  }

  /** Where the dice should rest: in the middle of the zone or, if dice lie there, at a random place beside them. */
  private aim(): Vec3 {
    const { zone, random, bodies } = this.constraints;
    const { dice, resting } = this.request;
    if (resting.size === 0) return zone.centre;
    const reach = Math.max(...dice.map((die) => bodies[die].radius)) * (1.2 + Math.sqrt(dice.length));
    const beside = (): Vec3 => {
      const [x, z] = onCircle(random());
      const { body, pose } = [...resting.values()][Math.floor(random() * resting.size)];
      return addScaled(pose.position, [x, 0, z], body.radius + reach * between(random, 0.4, 0.8));
    };
    // On their near side, the new dice need not pass over them.
    return leastBy([beside(), beside()], (place) => dot(place, this.constraints.heading));
  }

  /** The middle of the handful as it is let go: out of sight if it must be, and over any prop that stands there. */
  private releaseFor(aim: Vec3, offsets: Vec3[], radius: number): Vec3 {
    const { back, height, rise } = RELEASES[this.constraints.from];
    const at = (more: number): Vec3 => {
      const [x, , z] = addScaled(aim, this.constraints.heading, -(back + more) * radius);
      return [x, Math.min((height + more * rise) * radius, Math.max(HIGHEST_RELEASE, 3 * radius)), z];
    };
    const isSeen = (middle: Vec3): boolean =>
      offsets.some((offset) => this.request.views.some((view) => view.maySeeEnter(add(middle, offset), 1.3 * radius)));
    let more = 0;
    while (more < 150 && isSeen(at(more))) more += 0.25;
    const isInProp = (middle: Vec3): boolean =>
      this.constraints.arena.obstacles.some((solid) =>
        offsets.some((offset) => distanceTo(solid, add(middle, offset)) < radius),
      );
    let release = at(more);
    while (release[1] < HIGHEST_RELEASE && isInProp(release)) release = add(release, [0, radius / 4, 0]);
    return release;
  }

  private launches(): { launches: Map<number, Launch>; range: number } {
    const { random, heading, bodies, zone, framing } = this.constraints;
    const { dice } = this.request;
    const radii = dice.map((die) => bodies[die].radius);
    // Dice have more room across the picture than down it, most of all in a wide frame.
    const stretch = scale(zone.right, dice.length <= 3 ? 0 : framing.frame.width > framing.frame.height ? 0.7 : 0.2);
    const aim = this.aim();
    const offsets = handful(radii, random, stretch);
    const release = this.releaseFor(aim, offsets, Math.max(...radii));
    const range = dot(subtract(aim, release), heading);
    const rollingTime = Math.sqrt(release[1] / 60);

    const launchAt = (die: number, i: number): [number, Launch] => {
      const speed = Math.min(FASTEST, (range / rollingTime) * this.speedFactor * between(random, 0.94, 1.06));
      const inward = (-between(random, 0.25, 1) * convergence(dice.length)) / rollingTime;
      const velocity = addScaled(scale(heading, speed), onDesk(offsets[i]), inward);
      return [die, launchOf(this.constraints, die, add(release, offsets[i]), velocity)];
    };
    return { launches: new Map(dice.map(launchAt)), range };
  }
}
