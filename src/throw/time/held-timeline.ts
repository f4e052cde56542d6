import type { Camera } from '../../core/camera.ts';
import type { Impact, PropLanding } from '../../core/film.ts';
import { compose, type Pose } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vector.ts';
import { type Flight, poseAt } from '../../physics/motion.ts';
import type { Fetch, Handling, Holder } from '../launchers/holder.ts';
import { diceOnTable } from '../resting.ts';
import type { ThrownRoll } from '../thrown-roll.ts';
import { type Pacing, Timeline } from './timeline.ts';
import { type CutIn, progressIn, type RollTiming, type TimeSpan } from './timing.ts';

/** Centimetres a second: of a die that is fetched, and of a holder that is set down. */
const FETCH_SPEED = 45;
const SET_DOWN_SPEED = 60;

/** A die that is fetched, and the die of a lead-in whose first pose it takes. */
type Route = { die: number; becomes: number };

/** The timeline of dice that something holds before each throw, and fetches for the next one. */
export class HeldTimeline extends Timeline {
  /** One for each throw. */
  private readonly leadIns: TimeSpan[];
  private readonly handling: Handling;
  private readonly flights: Flight[];
  private readonly fetches: { span: TimeSpan; dice: number[]; fetch: Fetch }[] = [];

  constructor(
    thrown: ThrownRoll,
    timing: RollTiming,
    pacing: Pacing,
    private readonly holder: Holder,
  ) {
    super(thrown, timing, { ...pacing, leadIn: holder.leadIn });
    const { choice, constraints, decided, ends, marks } = thrown;
    const { bodies, arena, keepsDice } = constraints;
    this.leadIns = timing.throws.map(({ from }) => ({ from: from - holder.leadIn - 1e-6, to: from - 1e-6 }));
    this.flights = choice.throws.flatMap(({ flights }) => flights).sort((a, b) => a.die - b.die);
    const throws = choice.throws.map((motion, at) => {
      const landed = diceOnTable(bodies, choice.throws.slice(0, at + 1));
      const read = decided.restPoints.findIndex(({ bodyIndices }) => bodyIndices.includes(motion.flights[0].die));
      const dice = [...landed].flatMap(([die, placed]) => [placed, ends[die]]);
      return { motion, dice, camera: marks[keepsDice ? read : 0]?.camera ?? choice.camera };
    });
    this.handling = holder.handle(throws, [...arena.obstacles, ...arena.occluders]);

    for (const [at, span] of Object.entries(timing.pickups)) {
      const routes = choice.throws[+at].flights.map(({ die }) => ({ die: bodies[die].replaces ?? die, becomes: die }));
      this.plan(span, +at - 1, routes);
    }
    const firstOf = (die: number): number => (bodies[die].replaces === undefined ? die : firstOf(bodies[die].replaces));
    const leaving = [...diceOnTable(bodies, choice.throws).keys()].map((die) => ({ die, becomes: firstOf(die) }));
    if (timing.exit && !timing.exit.isCut) this.plan(timing.exit, throws.length - 1, leaving);
  }

  private plan(span: TimeSpan, after: number, routes: Route[]): void {
    const { choice, constraints, ends, symmetries } = this.thrown;
    const turned = (die: number, pose: Pose): Pose => ({ ...pose, rotation: compose(pose.rotation, symmetries[die]) });
    const trips = routes.map(({ die, becomes }) => {
      const { leadIn = 0 } = choice.throws[constraints.bodies[becomes].throwIndex];
      const { body, pose } = ends[die];
      const from = body.throwIndex <= after ? turned(die, pose) : undefined;
      return { from, to: turned(becomes, poseAt(this.flights[becomes], -leadIn)), radius: body.radius };
    });
    this.fetches.push({ span, dice: routes.map(({ die }) => die), fetch: this.handling.fetch(after, trips) });
  }

  /** The throw that is under way or was last made; the first, before that. */
  private throwAt(time: number): number {
    return this.leadIns.findLastIndex(({ from }, at) => at === 0 || from <= time);
  }

  private fetchAt(time: number) {
    const now = this.fetches.find(({ span }) => time > span.from && progressIn(span, time + 2e-6) < 1);
    return now && { indices: now.dice, ...now.fetch.at(progressIn(now.span, time)) };
  }

  override posesAt(time: number): (Pose | null)[] {
    const { exit } = this.timing;
    const poses: (Pose | null)[] = this.flights.map(() => null);
    if ((exit && progressIn(exit, time + 2e-6) === 1) || (time < this.leadIns[0].from && !this.pacing.opens))
      return poses;
    for (const flight of this.flights) {
      const { throwIndex, replaces } = this.thrown.constraints.bodies[flight.die];
      if (throwIndex > this.throwAt(time)) continue;
      if (replaces !== undefined) poses[replaces] = null;
      if (this.sampleAt(throwIndex, time) >= flight.start) poses[flight.die] = this.poseOf(flight, throwIndex, time);
    }
    const { indices = [], dice = [] } = this.fetchAt(time) ?? {};
    for (const [trip, die] of indices.entries()) poses[die] = dice[trip];
    return poses;
  }

  /** Where the first die comes out. */
  override get openingCentre(): Vec3 {
    const { poses } = this.flights[0];
    return (poses.find(({ position }) => !this.holder.holds(position)) ?? poses[0]).position;
  }

  override holderAt(time: number): Pose {
    const at = this.throwAt(time);
    return this.fetchAt(time)?.pose ?? this.handling.poseAt(at, this.sampleAt(at, time));
  }

  /** The spans for the lead-in's camera. It has any wait at the start of the film, and a loop ends on it. */
  shotsFrom(camera: Camera, isLast: boolean): CutIn[] {
    const { opens, loops } = this.pacing;
    const spans = this.leadIns.map((span, at) => (opens && at === 0 ? { ...span, from: 0 } : span));
    const end = isLast && loops ? this.timing.exit : undefined;
    const fetching = this.holder.showsFetch ? this.fetches.map(({ span }) => span) : [];
    return [...spans, ...fetching, ...(end ? [{ from: end.to, to: Infinity }] : [])].map((span) => ({
      ...span,
      camera,
    }));
  }

  /** What is heard besides the simulated dice: those that are fetched, and the holder as it is set down. */
  sounds(moverIndices: number[]): { impacts: Impact[]; landings: PropLanding[] } {
    const { type: surface = 'wood', scale = 1, bounds } = this.holder.model ?? {};
    const impacts = this.fetches.flatMap(({ span, dice, fetch }) =>
      fetch.knocks.map(({ trip, progress }): Impact => {
        const time = span.from + progress * (span.to - span.from);
        return {
          time,
          die: moverIndices[dice[trip]],
          against: surface,
          speed: FETCH_SPEED,
          position: this.holderAt(time).position,
        };
      }),
    );
    const size = scale * (bounds?.max[1] ?? 1);
    const landings = this.leadIns.flatMap((_, at): PropLanding | [] => {
      const time = this.handling.touchdown && this.timeAt(at, this.handling.touchdown(at));
      if (!time) return [];
      const { position } = this.holderAt(time);
      return { time, surface, size, against: this.thrown.constraints.arena.surface, speed: SET_DOWN_SPEED, position };
    });
    return { impacts, landings };
  }
}
