import { compose, normalized, type Pose, type Quat, toLocal, toWorld } from '../../core/pose.ts';
import { between, type Random } from '../../core/random.ts';
import { add, addScaled, clamp, mix, scale, subtract } from '../../core/vector.ts';
import { aboutVertical, onCircle } from '../../dice/circle.ts';
import { type Body, restHeight } from '../../physics/body.ts';
import { flightOf, POSE_RATE, restPose } from '../../physics/motion.ts';
import { simulate } from '../../physics/simulate.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import type { ThrowConstraints } from '../constraints.ts';
import { launchOf, snapped } from './launch.ts';
import type { TakeSource, ThrowRequest } from './launcher.ts';

/** Seconds before the release at which the arm swings. */
export const SWING = 0.2;

/** A die lying on a face, at any turn. */
function lying({ solid }: Body, random: Random): Quat {
  const [x, y, z] = solid.faces[Math.floor(random() * solid.faces.length)].normal;
  return compose(aboutVertical(random()), y > 0.999 ? [1, 0, 0, 0] : normalized([z, 0, -x, 1 - y]));
}

/** Stacks the dice once, and learns from each batch how hard to toss them. */
export class HandTakes implements TakeSource {
  private speedFactor = 0.5;
  private readonly rotations: Quat[];

  constructor(
    private readonly constraints: ThrowConstraints,
    private readonly request: ThrowRequest,
    private readonly routine: { site: Pose; leadIn: number; poseAt(sample: number): Pose },
  ) {
    this.rotations = request.dice.map((die) => lying(constraints.bodies[die], constraints.random));
  }

  /** The stack sways, and comes apart as it is swung, so that the dice are clear of each other when they start to spin. */
  private stackAt(sample: number): Pose[] {
    const time = sample / POSE_RATE;
    const apart = clamp(1 + time / SWING, 0, 1) ** 2;
    const palm = this.routine.poseAt(sample);
    let top = 0;
    return this.request.dice.map((die, i) => {
      const body = this.constraints.bodies[die];
      const half = mix(restHeight(body), 1.03 * body.radius, i === 0 ? 0 : apart);
      const y = top + half;
      top = y + (body.solid.faces.length === 4 ? body.radius : mix(restHeight(body), 1.03 * body.radius, apart));
      const sway = 0.012 * y * y * onCircle(1.3 * time)[1];
      return { position: toWorld(palm, [sway, y, 0]), rotation: this.rotations[i] };
    });
  }

  async simulate(count: number): Promise<Take[]> {
    const { engine, arena, pause, random } = this.constraints;
    const { dice, resting } = this.request;
    const { site, leadIn } = this.routine;
    const released = this.stackAt(0);
    const launchAt = (die: number, i: number) => {
      const pose = { ...released[i], position: snapped(released[i].position) };
      const goal = add(site.position, [between(random, -1.5, 1.5), pose.position[1], between(random, -1, 1)]);
      const pace = (this.speedFactor * between(random, 0.9, 1.1)) / Math.sqrt((pose.position[1] + 2) / 200);
      const velocity = addScaled(scale(subtract(goal, pose.position), pace), [0, 1, 0], 34 + 3 * i);
      return [die, { ...launchOf(this.constraints, die, pose.position, velocity), pose }] as const;
    };
    const huddles = [{ dice: [...dice, ...resting.keys()], goal: site.position }];
    const tosses = Array.from({ length: count }, () => ({ launches: new Map(dice.map(launchAt)), resting, huddles }));
    const takes = await simulate(engine, arena, tosses, pause);
    const ends = takes.flatMap(({ flights }) => flights.map((flight) => toLocal(site, restPose(flight).position)[2]));
    const run = -toLocal(site, released[0].position)[2];
    const reached = run + ends.reduce((sum, z) => sum + z, 0) / ends.length;
    this.speedFactor *= clamp(run / Math.max(reached, 1), 0.6, 1.5);
    const carrying = Array.from({ length: leadIn }, (_, sample) => this.stackAt(sample - leadIn));
    return takes.map((take) => ({
      ...take,
      leadIn,
      flights: take.flights.map(({ die, poses }) =>
        flightOf(die, -leadIn, [...carrying.map((stack) => stack[dice.indexOf(die)]), ...poses]),
      ),
    }));
  }
}
