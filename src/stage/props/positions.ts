import { centroid, onDesk } from '../../core/places.ts';
import { boxAround, type Quat, rotate } from '../../core/pose.ts';
import { add, dot, lerp, normalize, scale, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Spot } from '../../scene/style.ts';
import type { Anchors } from './anchors.ts';
import { hullPoints } from './colliders.ts';
import { collidersOf, type Piece, yaw } from './piece.ts';

/** A prop's anchor is never pushed nearer than this to the frame's edge, as a fraction of the frame. */
const MARGIN = 0.045;
/** The directions in which a prop may move aside, in degrees from the one that its spot prefers. */
const FAN_ANGLES = [0, 30, -30, 60, -60];
/** The offsets from its spot at which a small prop is tried, as fractions of the frame, from the nearest. */
const FRAME_OFFSETS = Array.from(
  { length: 19 * 11 },
  (_, i): Vec2 => [0.05 * ((i % 19) - 9), 0.025 * (Math.floor(i / 19) - 5)],
).sort((a, b) => Math.hypot(a[0], 2 * a[1]) - Math.hypot(b[0], 2 * b[1]));
/** The farthest that a prop moves aside, in centimetres. */
const MAX_OFFSET = 1500;
/** The part of a prop below this height, in centimetres, is its base. */
const BASE_HEIGHT = 1;

/** The positions that a spot offers a prop, from the best. */
export function* positionsFor(
  built: Piece[],
  { frame, wide, aside, at }: Spot,
  anchors: Anchors,
  heading: Quat,
): Generator<Vec3> {
  const seenAt = frame && anchors.forAspect(frame, wide ?? frame);
  if (seenAt && !aside) return yield* positionsInFrame(built, seenAt, anchors);
  const direction = aside && rotate(heading, normalize([aside[0], 0, aside[1]]));
  const anchor = seenAt ? anchors.point(seenAt, 0) : add(anchors.centre, rotate(heading, at));
  const position = seenAt && direction ? subtract(anchor, innerEdge(built, direction)) : anchor;
  for (const move of offsetsAside(anchors, direction, seenAt && anchor)) yield add(position, move);
}

/** Positions at which a prop's flame, or else its middle, is seen at a point of the frame or ever farther from it. */
function* positionsInFrame(built: Piece[], [u, v]: Vec2, anchors: Anchors): Generator<Vec3> {
  const { min, max } = boxAround(collidersOf(built).flatMap(hullPoints));
  const middle = built[0]?.prop.bulbs[0]?.position ?? lerp(min, max, 0.5);
  for (const [across, down] of FRAME_OFFSETS) {
    const point: Vec2 = [u + across, v + down];
    if (point.every((along) => along > MARGIN && along < 1 - MARGIN))
      yield subtract(anchors.point(point, middle[1]), middle);
  }
}

/** Growing offsets along `direction`, from zero. Given a `visible` point, they fan out and keep it in the frame. */
function* offsetsAside(anchors: Anchors, direction?: Vec3, visible?: Vec3): Generator<Vec3> {
  yield [0, 0, 0];
  if (!direction) return;
  const margin = visible ? Math.min(MARGIN, anchors.inset(visible) / 2) : 0;
  const step = 0.025 * anchors.width;
  for (let travel = step; travel < MAX_OFFSET; travel += Math.max(step, 0.04 * travel)) {
    const moves = (visible ? FAN_ANGLES : [0])
      .map((angle) => scale(rotate(yaw(angle), direction), travel))
      .filter((move) => !visible || anchors.inset(add(visible, move)) >= margin);
    if (moves.length === 0) return;
    yield* moves;
  }
}

/** The middle of the edge or corner of a prop's base from which the rest of it extends along `direction`. */
function innerEdge(pieces: Piece[], direction: Vec3): Vec3 {
  const points = collidersOf(pieces)
    .flatMap(hullPoints)
    .filter(([, y]) => y < BASE_HEIGHT);
  const least = Math.min(...points.map((point) => dot(point, direction)));
  const edge = points.filter((point) => dot(point, direction) < least + 0.3);
  return edge.length > 0 ? onDesk(centroid(edge)) : [0, 0, 0];
}
