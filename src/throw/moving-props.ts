import { type Framing, isPlaced, widened } from '../camera/framing.ts';
import type { Collider } from '../core/collider.ts';
import { carried, ORIGIN, type Pose } from '../core/pose.ts';
import { distance, mix } from '../core/vector.ts';
import { distanceTo } from '../physics/clearance.ts';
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

const travelOf = ({ poseAt }: MovingProp, { from, to }: TimeSpan): number =>
  distance(poseAt(from).position, poseAt(to).position);

export function trafficOf(props: MovingProp[], timing: RollTiming, end: number, beat?: number): Traffic | undefined {
  if (props.length === 0) return undefined;
  const { from } = timing.throws[0];
  const until = timing.exit?.from ?? end;
  const last = Math.min(until, Math.max(timing.restTime, ...props.flatMap(({ moves }) => moves.map(({ to }) => to))));
  const even = divided({ from, to: last }, MOMENT_RATE * (last - from));
  // A fast prop could get past a die between two of those, and a jump takes no time at all.
  const onTheWay = props.flatMap((prop) =>
    prop.moves.flatMap((move) => divided(move, travelOf(prop, move) / LONGEST_STEP)),
  );
  const moments = [...new Set([from, ...even, ...onTheWay])]
    .filter((time) => time >= from && time <= last)
    .map((time) => ({ time, colliders: props.flatMap((prop) => collidersAt(prop, time)) }));
  return { props, timing, until, beat, moments };
}

/** Centimetres in a second of film. In the dice's own time, a prop that keeps this up is too fast to knock them. */
const RUSH = 35;

/** Where the props go when they cannot knock the dice, which had better rest elsewhere. */
export function sweptBy(traffic?: Traffic): Collider[] {
  if (!traffic) return [];
  const { props, timing, moments } = traffic;
  return props.flatMap((prop) =>
    prop.moves.flatMap((move) => {
      const { from, to, knocks } = move;
      const isRush = travelOf(prop, move) >= RUSH * (to - from);
      const since = knocks && !isRush ? Math.max(from, timing.restTime) : from;
      return moments.flatMap(({ time }) => (time >= since && time <= to ? collidersAt(prop, time) : []));
    }),
  );
}

/** Centimetres from the origin, about which the dice rest, within which a prop may well hit them. */
const IN_THE_WAY = 3;
/** The factor by which the dice then look smaller as they tumble. */
const ROOM_FOR_KNOCKS = 1.7;

/** A close view of the tumble would miss the prop, and lose the dice that it knocks. The result's shot stays as close. */
export function withRoomForKnocks(framing: Framing, props: MovingProp[]): Framing {
  const isInTheWay = (prop: MovingProp): boolean =>
    prop.moves
      .flatMap((move) => (move.knocks ? divided(move, 12) : []))
      .some((time) => collidersAt(prop, time).some((solid) => distanceTo(solid, ORIGIN.position) < IN_THE_WAY));
  const mayKnock = props.some((prop) => !prop.isFixed && isInTheWay(prop));
  return mayKnock && framing.result && !isPlaced(framing) ? widened(framing, ROOM_FOR_KNOCKS) : framing;
}
