import { carried, type Pose, toLocal, toWorld } from '../../core/pose.ts';
import { between, type Random } from '../../core/random.ts';
import { add, length, scale, type Vec3 } from '../../core/vector.ts';
import type { Kinematic } from '../../physics/kinematic.ts';
import { flightOf, POSE_RATE, restPose } from '../../physics/motion.ts';
import { simulate } from '../../physics/simulate.ts';
import type { Launch } from '../../physics/simulated-die.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { ThrowConstraints } from '../constraints.ts';
import { cupHandling } from '../vessels/cup-handling.ts';
import { CupMoves, type CupStance, PICK_UP, poseOf, WIND_UP } from '../vessels/cup-moves.ts';
import { type Cup, cupColliders, cupFor, cupModel, placesIn } from '../vessels/cup-shape.ts';
import type { Load, Vessel } from '../vessels/site.ts';
import { launchOf } from './launch.ts';
import type { Launcher, TakeSource, ThrowRequest } from './launcher.ts';

/** Suede grips a die, and so turns it over, and deadens its bounce. */
const LINING = { friction: 0.6, bounce: 0.35 };
/** Samples in which the dice settle in the cup before the film starts. */
const SETTLING = 0.2 * POSE_RATE;
/** Degrees by which the wrist turns the cup as it pours, and radians a second by which takes differ. */
const TWIST = 70;
const SCATTER = 14;
/** Seconds that a scoop takes. */
const SCOOP_TIME = 1;

export function cup({ handfuls, onTable, shake, side, spin }: Load): Vessel {
  const shape = cupFor(handfuls);
  const { height, girth, scale: size } = shape;
  const moves = new CupMoves(shape, huddleRadius(onTable) + 3.8 * size, shake);
  const leadIn = Math.round((PICK_UP + shake + WIND_UP) * POSE_RATE);
  const stanceAt = (sample: number): CupStance =>
    sample < 0
      ? moves.shaken(Math.max(0, sample + leadIn) / POSE_RATE)
      : moves.poured(sample / POSE_RATE / moves.pourTime, side * spin * TWIST);
  const poured = (t: number): Vec3 => toWorld(poseOf(shape, moves.poured(t, 0)), [0, 0.8 * height, 0]);
  const { z } = moves.home;
  return {
    room: { min: [-girth - 2, 0.4, z - 0.6 * height - girth], max: [girth + 2, 2 * height, -moves.lip] },
    landmarks: [{ centre: poured(0.5), radius: 1.25 * girth }],
    launcherAt: (site): Launcher => ({
      budget: 50,
      start: (constraints, request) =>
        new CupTakes(constraints, request, { shape, site, leadIn, stanceAt, lip: moves.lip, pourTime: moves.pourTime }),
      holder: {
        leadIn: leadIn / POSE_RATE,
        fetch: SCOOP_TIME,
        model: cupModel(shape),
        shot: {
          subject: [
            { centre: toWorld(site, [0, height + 2, z + 0.5]), radius: girth + 0.3 },
            { centre: toWorld(site, [0, 0.3 * height, z]), radius: girth },
          ],
          pitch: 50,
          fov: 66,
          focus: toWorld(site, [0, 0.45 * height + 2, z]),
        },
        holds: (point) => toLocal(site, point)[2] < -moves.lip,
        handle: (throws, props) => cupHandling({ cup: shape, site, side, moves, stanceAt }, throws, props),
      },
    }),
  };
}

interface Routine {
  shape: Cup;
  site: Pose;
  /** In samples. */
  leadIn: number;
  stanceAt(sample: number): CupStance;
  lip: number;
  pourTime: number;
}

const anyWay = (random: Random): Vec3 => [between(random, -1, 1), between(random, -1, 1), between(random, -1, 1)];

/** Shakes the dice once, and pours them many times, each with a slightly different spin. */
class CupTakes implements TakeSource {
  private shaken?: Take;

  constructor(
    private readonly constraints: ThrowConstraints,
    private readonly request: ThrowRequest,
    private readonly routine: Routine,
  ) {}

  async simulate(count: number): Promise<Take[]> {
    const { engine, arena, pause, random } = this.constraints;
    const { dice, resting } = this.request;
    const { site, leadIn, lip, pourTime } = this.routine;
    this.shaken ??= await this.shake();
    const { flights, knocks, ends = [] } = this.shaken;
    const solids = [this.solid(0, pourTime * POSE_RATE)];
    const huddles = [{ dice: [...dice, ...resting.keys()], goal: site.position }];
    const varied = ([die, end]: [number, Launch]): [number, Launch] => [
      die,
      { ...end, spin: add(end.spin, scale(anyWay(random), SCATTER)) },
    ];
    const release = Math.round(0.6 * pourTime * POSE_RATE);
    const tosses = Array.from({ length: count }, () => {
      return { launches: new Map([...ends].map(varied)), resting, huddles, solids, release };
    });
    const rattle = knocks.map((knock) => ({ ...knock, sample: knock.sample - SETTLING - leadIn }));
    return (await simulate(engine, arena, tosses, pause)).map((take) => ({
      ...take,
      leadIn,
      flights: take.flights.map(({ die, poses }, i) =>
        flightOf(die, -leadIn, [...flights[i].poses.slice(SETTLING, -1), ...poses]),
      ),
      knocks: [...rattle, ...take.knocks],
      unsettled: take.unsettled + take.flights.filter((one) => toLocal(site, restPose(one).position)[2] < -lip).length,
    }));
  }

  /** The cup for so many samples from `first`. */
  private solid(first: number, until: number): Kinematic {
    const { shape, site, stanceAt } = this.routine;
    const poseAt = (sample: number): Pose => carried(site, poseOf(shape, stanceAt(first + sample)));
    return { ...LINING, colliders: cupColliders(shape), poseAt, until };
  }

  /** A shake that throws a die out, or nearly, is made again. */
  private async shake(): Promise<Take> {
    const { engine, arena, pause, random, bodies } = this.constraints;
    const { dice } = this.request;
    const { shape, leadIn } = this.routine;
    const until = SETTLING + leadIn;
    const solid = this.solid(-until, until);
    const isInside = (at: Vec3): boolean => at[1] < shape.height && length([at[0], 0, at[2]]) < shape.girth;
    for (let tries = 1; ; tries++) {
      const radii = dice.map((die) => bodies[die].radius);
      const places = placesIn(shape, radii, random).map((place) => toWorld(solid.poseAt(0), place));
      const launches = new Map(dice.map((die, i) => [die, launchOf(this.constraints, die, places[i], [0, 0, 0], 0)]));
      const [take] = await simulate(engine, arena, [{ launches, solids: [solid], release: until, until }], pause);
      const holdsAll = take.flights.every((one) => isInside(toLocal(solid.poseAt(until), restPose(one).position)));
      if (holdsAll || tries === 8) return take;
    }
  }
}
