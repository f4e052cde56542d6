import { leastBy } from '../../core/least.ts';
import { type Box, boxAround, boxCorners } from '../../core/pose.ts';
import { add, mix, scale, subtract, type Vec3 } from '../../core/vector.ts';
import type { Silhouette } from './silhouette.ts';

/** A character in a group, and where it stands in the group's frame. The nearest faces are at z = 0. */
export type Member = Silhouette & { offset: Vec3 };

/** The fraction of an arm by which neighbours' reaches may overlap. */
const HUDDLE = 0.12;
/** The fraction of its reach within which its arms are often in the way. */
const ELBOWS = 0.7;
/** The camera that will see a group, in the group's widths: how far off it is, and how high above the heads. */
const VIEW = { far: 2.3, high: 0.55 };
/** Centimetres: between the places that are tried, between ranks, and between a face and the outline of one in front. */
const STEP = 0.5;
const RANK_GAP = 1;
const SIGHT_GAP = 0.4;
/** Centimetres from the first rank to the last, at most. */
const DEEPEST = 24;
/** Depth costs focus, so a centimetre of it is worth this much width. */
const DEPTH_COST = 0.4;

const moved = ({ min, max }: Box, by: Vec3): Box => ({ min: add(min, by), max: add(max, by) });
const overlaps = (a: Box, b: Box, axis: number, gap: number): boolean =>
  a.min[axis] < b.max[axis] + gap && b.min[axis] < a.max[axis] + gap;
const solidsOf = ({ body, face, held, offset }: Member): Box[] =>
  [body, face, ...held].map((box) => moved(box, offset));

const huddleOf = (...pair: Silhouette[]): number =>
  pair.reduce((sum, { held, figure }) => sum + (held.length > 0 ? 0 : HUDDLE * figure.arm), 0);

function isInReach(one: Member, other: Member): boolean {
  const [a, b] = [one, other].map(({ whole, offset }) => moved(whole, offset));
  return overlaps(a, b, 0, -huddleOf(one, other)) && overlaps(a, b, 2, RANK_GAP);
}

/** Whether one covers the other's face, or what it holds, in a group of this width. */
function covers(one: Member, other: Member, width: number): boolean {
  const top = Math.max(...solidsOf(one).map(({ max }) => max[1]));
  const [x, y, far] = [width / 2, top + VIEW.high * width, VIEW.far * width];
  const seen = (box: Box): Box =>
    boxAround(boxCorners(box).map((at) => scale([at[0] - x, at[1] - y, 0], far / Math.max(1, far - at[2]))));
  const { body, whole, eyes, offset } = one;
  const [left, right] = [mix(body.min[0], whole.min[0], ELBOWS), mix(body.max[0], whole.max[0], ELBOWS)];
  const elbows = moved(
    { min: [left, 0, eyes[2]], max: [one.held.length > 0 ? body.max[0] : right, eyes[1], eyes[2]] },
    offset,
  );
  const [, ...faces] = solidsOf(other);
  return faces.some((face) =>
    [...solidsOf(one), elbows].some(
      (solid) =>
        solid.max[2] > face.max[2] && [0, 1].every((axis) => overlaps(seen(solid), seen(face), axis, SIGHT_GAP)),
    ),
  );
}

/** Each in turn takes the nearest, leftmost place that is free in a strip, or else stands beside the others. */
function packed(cast: Silhouette[], width: number): Member[] {
  const placed: Member[] = [];
  const placeOf = (one: Silhouette): Member => {
    const boxes = [one.body, one.face, ...one.held];
    const left = -Math.min(...boxes.map(({ min }) => min[0]));
    const right = Math.max(left, width - Math.max(...boxes.map(({ max }) => max[0])));
    for (let back = 0; width > 0 && back < DEEPEST; back += STEP) {
      for (let x = left; x <= right; x += STEP) {
        const member: Member = { ...one, offset: [x, 0, -one.eyes[2] - back] };
        const hides = (other: Member): boolean => covers(other, member, width) || covers(member, other, width);
        if (!placed.some((other) => isInReach(member, other)) && !placed.some(hides)) return member;
      }
    }
    const edges = placed.map((other) => other.offset[0] + other.whole.max[0] - huddleOf(one, other) - one.whole.min[0]);
    return { ...one, offset: [Math.max(left, ...edges), 0, -one.eyes[2]] };
  };
  for (const one of cast) placed.push(placeOf(one));
  return placed;
}

function extentOf(group: Member[]): { left: number; right: number; depth: number } {
  const boxes = group.flatMap(solidsOf);
  return {
    left: Math.min(...boxes.map(({ min }) => min[0])),
    right: Math.max(...boxes.map(({ max }) => max[0])),
    depth: Math.max(...group.map(({ offset, eyes }) => -offset[2] - eyes[2])),
  };
}

/**
 * Stands characters side by side in their order, or `inRanks` as for a group photograph: the thrower and the short
 * ones in front. The origin is at the thrower, or else in the middle.
 */
export function grouped(cast: Silhouette[], inRanks: boolean, thrower?: Silhouette): Member[] {
  const heightOf = (one: Silhouette): number => (one === thrower ? 0 : one.body.max[1]);
  const byHeight = cast.toSorted((a, b) => heightOf(a) - heightOf(b));
  const row = packed(cast, 0);
  const widest = Math.max(...cast.map((one) => extentOf(packed([one], 0)).right));
  const widths = inRanks ? [0, 0.1, 0.2, 0.3, 0.45, 0.6].map((part) => mix(widest, extentOf(row).right, part)) : [];
  const group = leastBy([row, ...widths.map((width) => packed(byHeight, width))], (one) => {
    const { left, right, depth } = extentOf(one);
    return right - left + DEPTH_COST * depth;
  });
  const { left, right } = extentOf(group);
  const middle = group.find(({ index }) => index === thrower?.index)?.offset[0] ?? (left + right) / 2;
  return group.map((one) => ({ ...one, offset: subtract(one.offset, [middle, 0, 0]) }));
}
