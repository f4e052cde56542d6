import { movedCamera, withFocusOn } from '../../camera/moves.ts';
import type { DiePath } from '../../camera/shot.ts';
import type { Camera } from '../../core/camera.ts';
import { centroid } from '../../core/places.ts';
import { compose, type Pose } from '../../core/pose.ts';
import { add, lerp, smoothstep, subtract, type Vec3 } from '../../core/vector.ts';
import { type Body, coreInWorld } from '../../physics/body.ts';
import { centreAt, type Flight, type Motion, poseAt } from '../../physics/motion.ts';
import type { ChosenThrow } from '../choice/score.ts';
import { exitOf } from '../exit.ts';
import { asOneHandful, type Lift, liftedPose, liftPath } from '../lift.ts';
import type { Sequence } from '../rounds/sequence.ts';
import type { ThrownRoll } from '../thrown-roll.ts';
import { type Clock, clockOf, withLeadIn } from './clock.ts';
import { Hover } from './hover.ts';
import { type CutIn, progressIn, type ResultShot, type RollTiming, type TimeSpan } from './timing.ts';

/** Samples of a die's path before it enters the picture, during which it may already be on the set. */
const APPROACH = 8;
/** Seconds in which hovering dice come into a loop's empty first picture. */
const GLIDE = 0.5;

/** Interpolating across a bounce can dip a fast die's edge half a millimetre into the desk. This lifts it out. */
function aboveDesk(body: Body, pose: Pose): Pose {
  const sunk = body.edgeRadius - Math.min(...coreInWorld(body, pose).map(([, height]) => height));
  return sunk > 1e-4 ? { ...pose, position: add(pose.position, [0, sunk, 0]) } : pose;
}

/** A thrown roll in the clip's time. */
export interface TimedRoll {
  sequence: Sequence;
  /** One for each of the sequence's rest points. */
  timings: RollTiming[];
  timeline: Timeline;
  /** The index of each of its dice among the film's movers. */
  moverIndices: number[];
  /** If the film cuts to its results: one for each rest point. */
  resultShots: ResultShot[];
  /** And to its lead-ins. */
  leadInShots: CutIn[];
}

export interface Pacing {
  /** Whether it is the film's first roll. */
  opens: boolean;
  /** Seconds before each throw in which a holder has the dice. It then moves them between throws too. */
  leadIn?: number;
  /** The dice hang in the air, turning, until they are let go. In a loop they first glide in. */
  hovers: boolean;
  loops: boolean;
  /** If throws land on a beat: the seconds of one drawing. */
  beat?: number;
}

/** Maps a thrown roll's simulated samples to the clip's time. */
export class Timeline {
  private readonly choice: ChosenThrow;
  /** The dice's offset as their exit progresses from 0 to 1. */
  private readonly exit?: (progress: number) => Vec3;
  /** One for each throw. */
  private readonly clocks: Clock[];
  private readonly hover?: Hover;
  /** By die: how it is carried from its home to its first throw, and away for a reroll. */
  private readonly fromHome = new Map<number, Lift>();
  private readonly toReroll = new Map<number, Lift>();

  constructor(
    readonly thrown: ThrownRoll,
    readonly timing: RollTiming,
    protected readonly pacing: Pacing,
  ) {
    this.choice = thrown.choice;
    const { throws, inPoints } = this.choice;
    this.clocks = throws.map((motion, at) => {
      const clock = clockOf(motion, inPoints[at], timing.throws[at], pacing.beat);
      return pacing.leadIn ? withLeadIn(clock, motion.leadIn ?? 0, timing.throws[at].from, pacing.leadIn) : clock;
    });
    if (pacing.leadIn) return;
    // A film that does not cut has one camera by choice, and a loop must start with the one that it ends on.
    const isClose = thrown.marks.length > 0 && !pacing.loops;
    this.hover = pacing.hovers ? new Hover(thrown, isClose) : undefined;
    this.exit = timing.exit && !timing.exit.isCut ? exitOf(thrown) : undefined;
    for (const [throwIndex, span] of Object.entries(timing.pickups)) this.pickUp(this.choice.throws[+throwIndex], span);
  }

  /** Plans the lifts that come before a throw. Dice that wait in view are carried right to their release. */
  private pickUp({ flights }: Motion, span: TimeSpan): void {
    const { constraints, symmetries, ends, homes } = this.thrown;
    const turned = (die: number, pose: Pose): Pose => ({ ...pose, rotation: compose(pose.rotation, symmetries[die]) });
    const rerolled: (Lift & { die: number })[] = [];
    for (const { die, poses } of flights) {
      const { replaces } = constraints.bodies[die];
      const release = turned(die, poses[0]);
      const home = homes?.get(die);
      if (home) this.fromHome.set(die, { home, release, span });
      if (replaces !== undefined)
        rerolled.push({ die: replaces, home: turned(replaces, ends[replaces].pose), release, span });
    }
    if (rerolled.length === 0) return;
    const rimHeight = constraints.arena.tray?.rimHeight ?? 0;
    const heights = rerolled.map(({ die }) => rimHeight + 1.5 * constraints.bodies[die].radius);
    const lifts = homes ? rerolled : asOneHandful(rerolled, heights);
    for (const [i, lift] of lifts.entries()) this.toReroll.set(rerolled[i].die, lift);
  }

  /**
   * Each die's pose, or null while it is off the set. A die appears once it is due to enter the picture by the time
   * `next`, so that its first pose is outside the picture.
   */
  posesAt(time: number, next: number): (Pose | null)[] {
    const { constraints, ends, homes } = this.thrown;
    const { throws, pickups, cuts, exit } = this.timing;
    const poses: (Pose | null)[] = ends.map(() => null);
    // Gliding in is leaving, backward.
    const arriving = this.hover && this.pacing.loops ? 1 - time / Math.min(GLIDE, throws[0].from) : 0;
    const leaving = exit ? Math.max(0, arriving, progressIn(exit, time)) : 0;
    if (leaving === 1 || time < cuts[0]) return poses;
    for (const [throwIndex, { flights }] of this.choice.throws.entries()) {
      if (time < cuts[throwIndex]) break;
      for (const flight of flights) {
        const { die } = flight;
        const { replaces } = constraints.bodies[die];
        if (throwIndex in cuts && replaces !== undefined) poses[replaces] = null;
        const wait = this.hover && throwIndex === 0 ? throws[0].from - time : 0;
        const isDue =
          (wait > 0 || next > throws[throwIndex].from) &&
          this.sampleAt(throwIndex, next) > this.choice.entries[die] - 1;
        if (homes ? progressIn(pickups[throwIndex], time) < 1 : !isDue) continue;
        const { position, rotation } = this.poseOf(flight, throwIndex, time, wait);
        poses[die] = { position: leaving > 0 && this.exit ? add(position, this.exit(leaving)) : position, rotation };
      }
    }
    for (const [die, lift] of this.fromHome) poses[die] ??= liftedPose(lift, Math.max(0, progressIn(lift.span, time)));
    for (const [die, lift] of this.toReroll) {
      const progress = progressIn(lift.span, time);
      if (progress > 0) poses[die] = progress < 1 ? liftedPose(lift, progress) : null;
    }
    return poses;
  }

  /** A die that hovers for `wait` seconds more, flies, rests or is pushed aside, turned to show its result. */
  protected poseOf(flight: Flight, throwIndex: number, time: number, wait = 0): Pose {
    const { die } = flight;
    const { body, pose: end } = this.thrown.ends[die];
    const flown = aboveDesk(body, poseAt(flight, this.sampleAt(throwIndex, time)));
    const { position, rotation } = this.hover && wait > 0 ? this.hover.poseOf(die, flown, wait) : flown;
    const pushed = this.timing.slide ? smoothstep(0, 1, progressIn(this.timing.slide, time)) : 0;
    const place = pushed === 1 ? end.position : lerp(position, end.position, pushed);
    return { position: place, rotation: compose(rotation, this.thrown.symmetries[die]) };
  }

  /** The pose of whatever holds the dice before they are thrown. */
  holderAt(_time: number): Pose | undefined {
    return undefined;
  }

  /** For each die, from 0 to 1: a dropped one dims as it is pushed aside. */
  dimmingAt(time: number): number[] {
    const { bodies, dieResults } = this.thrown.decided;
    const pushed = this.timing.slide ? smoothstep(0, 1, progressIn(this.timing.slide, time)) : 0;
    return bodies.map(({ isReplaced }, die) => (isReplaced || dieResults[die].kept ? 0 : pushed));
  }

  /** The middle of the dice where the film first shows them. */
  get openingCentre(): Vec3 {
    const { throws, inPoints, entries } = this.choice;
    return centroid(throws[0].flights.map((flight) => centreAt(flight, Math.max(inPoints[0], entries[flight.die]))));
  }

  paths(): DiePath[] {
    const { throws, entries, inPoints } = this.choice;
    const steps = Array.from({ length: 24 }, (_, i) => (i + 1) / 24);
    return throws
      .flatMap(({ flights }) => flights)
      .sort((a, b) => a.die - b.die)
      .map(({ die, start, poses }) => {
        const { body, pose } = this.thrown.ends[die];
        const first = Math.max(entries[die] - APPROACH, inPoints[body.throwIndex] ?? 0);
        const flown = poses.slice(Math.max(0, first - start)).map(({ position }) => position);
        const landed = flown[flown.length - 1];
        const end = pose.position;
        const pushed = landed === end ? [] : steps.map((progress) => lerp(landed, end, progress));
        // The exit is listed backward, since a path ends where its die rests.
        const out = steps.flatMap((progress) => (this.exit ? [add(end, this.exit(progress))] : [])).reverse();
        const lifts = [this.fromHome.get(die), this.toReroll.get(die)].flatMap((lift) => (lift ? liftPath(lift) : []));
        const leaving = body.isReplaced ? [] : out;
        return { radius: body.radius, centres: [...flown, ...pushed, ...lifts, ...leaving, end] };
      });
  }

  /** The second of the clip that shows a sample of a throw; undefined if the film leaves it out. */
  timeAt(throwIndex: number, sample: number): number | undefined {
    return this.clocks[throwIndex].timeAt(sample);
  }

  protected sampleAt(throwIndex: number, time: number): number {
    return this.clocks[throwIndex].sampleAt(time);
  }

  /** How far the first throw's dice are from where they will rest, averaged over a while to smooth out their hops. */
  private trackingOffsetAt(progress: number): Vec3 {
    const { from, to } = this.timing.throws[0];
    const { flights } = this.choice.throws[0];
    const middleAt = (at: number): Vec3 =>
      centroid(flights.map((flight) => centreAt(flight, this.sampleAt(0, from + (to - from) * at))));
    const window = Math.min(0.12, 1 - progress);
    return subtract(centroid([-1, -0.5, 0, 0.5, 1].map((step) => middleAt(progress + step * window))), middleAt(1));
  }

  /** `rewound`, from 0 to 1, winds the camera's move back toward its start, for a loop. */
  cameraAt(time: number, camera: Camera, rewound = 0): Camera {
    const wait = this.timing.throws[0].from - time;
    const moved = this.movedCameraAt(time, camera, rewound);
    return this.hover && wait > 0 ? this.hover.cameraOf(moved, wait) : moved;
  }

  private movedCameraAt(time: number, camera: Camera, rewound: number): Camera {
    const { pivot } = this.choice;
    const { framing } = this.thrown.constraints;
    const progress = Math.max(0, progressIn(this.timing.throws[0], time)) * (1 - rewound);
    if (progress === 1 || framing.requested.move === 'locked') return camera;
    const offset = this.trackingOffsetAt(progress);
    return withFocusOn(framing, movedCamera(framing, camera, pivot, progress, offset), camera, pivot, offset);
  }
}
