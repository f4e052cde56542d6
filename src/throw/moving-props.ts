import type { Collider } from '../core/collider.ts';
import { carried, type Pose } from '../core/pose.ts';
import { distance, mix } from '../core/vector.ts';
import type { RollTiming, TimeSpan } from './time/timing.ts';

/** A stretch of the clip in which a prop moves. Only one that is keyed in seconds `knocks` the dice. */
export interface PropMove extends TimeSpan {
  knocks: boolean;
}

/** One of the scene's props that is solid and moves, as the throw needs to know it. */
export interface MovingProp {
  /** In its own frame. */
  colliders: Collider[];
  /** At a second of the clip; the same on every machine. */
  poseAt(time: number): Pose;
  /** In order. */
  moves: PropMove[];
  /** Whether it stands still until the dice rest, and so is one of the arena's obstacles. */
  isFixed?: boolean;
}

/** The moving props, and the timing of the roll that they move around. */
export interface Traffic {
  props: MovingProp[];
  timing: RollTiming;
  /** When the roll's dice leave, or the clip ends. */
  until: number;
  /** If throws land on a beat: the seconds of one drawing. */
  beat?: number;
  /** The props' colliders at times from the first throw to `until`, close enough together for no crossing to be missed. */
  moments: { time: number; colliders: Collider[] }[];
}

/** In a second. It is not the film's rate, which must not change the throw. */
const MOMENT_RATE = 30;
/** In centimetres. */
const LONGEST_STEP = 1;

/** The ends of at least this many equal parts of a span. */
function divided({ from, to }: TimeSpan, parts: number): number[] {
  const count = Math.max(1, Math.ceil(parts));
  return Array.from({ length: count }, (_, i) => mix(to, from, i / count));
}

export const collidersAt = ({ colliders, poseAt }: MovingProp, time: number): Collider[] => {
  const by = poseAt(time);
  return colliders.map((collider) => ({ ...collider, pose: carried(by, collider.pose) }));
};

export const movesDuring = ({ moves }: MovingProp, span: TimeSpan): PropMove[] =>
  moves.filter(({ from, to }) => to > span.from && from < span.to);

export function trafficOf(props: MovingProp[], timing: RollTiming, end: number, beat?: number): Traffic | undefined {
  if (props.length === 0) return undefined;
  const { from } = timing.throws[0];
  const until = timing.exit?.from ?? end;
  const last = Math.min(until, Math.max(timing.restTime, ...props.flatMap(({ moves }) => moves.map(({ to }) => to))));
  const even = divided({ from, to: last }, MOMENT_RATE * (last - from));
  // A fast prop could get past a die between two of those, and a jump takes no time at all.
  const onTheWay = props.flatMap(({ moves, poseAt }) =>
    moves.flatMap((move) => divided(move, distance(poseAt(move.from).position, poseAt(move.to).position) / LONGEST_STEP)),
  );
  const moments = [...new Set([from, ...even, ...onTheWay])]
    .filter((time) => time >= from && time <= last)
    .map((time) => ({ time, colliders: props.flatMap((prop) => collidersAt(prop, time)) }));
  return { props, timing, until, beat, moments };
}

/** Where the props go once they can no longer knock the dice, which had better rest elsewhere. */
export function sweptBy(traffic?: Traffic): Collider[] {
  if (!traffic) return [];
  const { props, timing, moments } = traffic;
  const cannotKnock = (prop: MovingProp, time: number): boolean =>
    prop.moves.some(({ from, to, knocks }) => time >= from && time <= to && (!knocks || time >= timing.restTime));
  return props.flatMap((prop) =>
    moments.flatMap(({ time }) => (cannotKnock(prop, time) ? collidersAt(prop, time) : [])),
  );
}
