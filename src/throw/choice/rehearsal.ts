import { carried } from '../../core/pose.ts';
import { clamp, length, mix } from '../../core/vector.ts';
import { distanceTo } from '../../physics/clearance.ts';
import type { Kinematic } from '../../physics/kinematic.ts';
import { centreAt, lastSample, POSE_RATE } from '../../physics/motion.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import type { ThrowConstraints } from '../constraints.ts';
import { type MovingProp, movesDuring } from '../moving-props.ts';
import { inverseTimeWarp, progressIn, type TimeSpan, timeWarp } from '../time/timing.ts';

/** Centimetres in a real second. A faster prop would fire a die across the room, so it counts as jumping. */
const FASTEST_PROP = 200;
/** Samples in a throw that a prop joins in: a little more than most take without one. */
const USUAL_LENGTH = 0.65 * POSE_RATE;
/** The most by which a take's slow motion may differ from the rehearsal's, before the props touch the dice and after. */
const MOST_RETIMING = 2;
/** Enough grip for a prop to spin a die. */
const FRICTION = 0.2;
/** Slow motion makes a keyed prop several times as fast as it looks. A lively one would knock dice out of the picture. */
const BOUNCE = 0.3;

/**
 * One throw among moving props. How far a take is slowed depends on how long it lasts, which is not known until it
 * is simulated. So the props are simulated at the usual slow motion, and each take is pinned to that for as long as
 * they are within reach of its dice.
 */
export class Rehearsal {
  readonly solids: Kinematic[];
  /** For each of `solids`, the sample at which it starts a move that cannot knock. */
  private readonly limits: number[];

  /** `inPoint` is where such a throw's film is likely to begin. */
  constructor(
    private readonly constraints: ThrowConstraints,
    props: MovingProp[],
    private readonly span: TimeSpan,
    private readonly inPoint: number,
  ) {
    const cutoffs = props.map((prop) => movesDuring(prop, span).find(({ knocks }) => !knocks)?.from ?? Infinity);
    const able = [...props.keys()].filter((i) => cutoffs[i] > span.from);
    this.limits = able.map((i) => (cutoffs[i] < span.to ? this.sampleAt(cutoffs[i]) : Infinity));
    this.solids = able.map((i): Kinematic => {
      const { colliders, poseAt } = props[i];
      const stop = movesDuring(props[i], span).findLast(({ to }) => to <= cutoffs[i])?.to;
      // Up to a whole sample, so that a jump at its last key is not left out.
      const until = stop === undefined ? 0 : Math.ceil(this.sampleAt(stop));
      const reach = Math.max(...colliders.map(({ pose }) => length(pose.position)), 1);
      return {
        colliders,
        poseAt: (sample) => poseAt(this.timeAt(sample)),
        until,
        friction: FRICTION,
        bounce: BOUNCE,
        jumpsAbove: { speed: FASTEST_PROP, reach },
      };
    });
  }

  private sampleAt(time: number): number {
    return this.inPoint + USUAL_LENGTH * timeWarp(progressIn(this.span, time));
  }

  private timeAt(sample: number): number {
    return mix(this.span.from, this.span.to, inverseTimeWarp(clamp((sample - this.inPoint) / USUAL_LENGTH, 0, 1)));
  }

  /** The samples at which a solid is within the bounding sphere of one of a take's dice. */
  private nearSamples({ colliders, poseAt, until }: Kinematic, take: Take): number[] {
    const { bodies } = this.constraints;
    return Array.from({ length: Math.max(lastSample(take), until) + 1 }, (_, sample) => sample).filter((sample) => {
      const by = poseAt(Math.min(sample, until));
      const placed = colliders.map((collider) => ({ ...collider, pose: carried(by, collider.pose) }));
      return take.flights.some((flight) =>
        placed.some((collider) => distanceTo(collider, centreAt(flight, sample)) < bodies[flight.die].radius + 0.1),
      );
    });
  }

  /** Whether the props would come near a take that was simulated without them. */
  reaches(take: Take): boolean {
    return this.solids.some((solid) => this.nearSamples(solid, take).length > 0);
  }

  /** The take with its pins; undefined if the props missed it, or it cannot be filmed in step with them. */
  pinned(take: Take): Take | undefined {
    const near = this.solids.map((solid) => this.nearSamples(solid, take));
    if (near.flat().length === 0 || near.some((samples, i) => samples.some((at) => at > this.limits[i])))
      return undefined;
    const last = lastSample(take);
    // Once a prop has stopped for good, or if it never moves, the pace does not matter to it.
    const bound = near.flatMap((samples, i) => {
      const settles = this.limits[i] < Infinity ? last : this.solids[i].until;
      return settles > 0 ? samples.map((at) => Math.min(at, last, settles)) : [];
    });
    if (bound.length === 0) return take;
    const samples = [Math.min(...bound), Math.max(...bound)];
    const [needed, left] = [last - samples[1], this.inPoint + USUAL_LENGTH - samples[1]];
    if (left <= 0 || needed > MOST_RETIMING * left) return undefined;
    // Rather than crawl, dice that are nearly done come to rest early.
    const restsEarly = samples[1] + needed * MOST_RETIMING < this.inPoint + USUAL_LENGTH;
    const pins = samples.map((sample) => ({ sample, time: this.timeAt(sample) }));
    if (restsEarly) pins.push({ sample: last, time: this.timeAt(samples[1] + needed * MOST_RETIMING) });
    return { ...take, pins };
  }

  /** Whether a film of the take that begins at `inPoint` reaches its first pin at about the rehearsal's pace. */
  keepsPace({ pins }: Take, inPoint: number): boolean {
    if (!pins) return true;
    const [own, rehearsed] = [pins[0].sample - inPoint, pins[0].sample - this.inPoint];
    return own > 0 && own <= MOST_RETIMING * rehearsed && rehearsed <= MOST_RETIMING * own;
  }
}
