import type { Mark } from '../../dice/solid.ts';

/** By a cluster's size from two up: how far each sign lies from the middle, and its room, as fractions of the mark's. */
const RINGS = [
  { offset: 0.47, room: 0.56 },
  { offset: 0.5, room: 0.5 },
  { offset: 0.56, room: 0.47 },
  { offset: 0.55, room: 0.39 },
  { offset: 0.58, room: 0.35 },
];

const DIAGONAL_PAIR = { offset: 0.52, room: 0.64 };

/** Shares a mark among several signs, in a ring. On a square they lie toward the corners, as pips do. */
export function clusterOf(mark: Mark, count: number, corners: number): Mark[] {
  if (count < 2) return [mark];
  const { offset, room } = count === 2 && corners === 4 ? DIAGONAL_PAIR : RINGS[count - 2];
  const first = count % 2 ? 0 : count === 4 || corners === 4 ? Math.PI / 4 : Math.PI / 2;
  // A pair on a triangle stands side by side, where the face is wide.
  const drop = count === 2 && corners === 3 ? 0.2 : 0;
  const along = (angle: number, reach: number, axis: number): number =>
    mark.room * reach * (axis === 0 ? -Math.sin(mark.turn + angle) : Math.cos(mark.turn + angle));
  return Array.from({ length: count }, (_, at) => {
    const angle = first - (2 * Math.PI * at) / count;
    const [x, y] = mark.center.map((middle, axis) => middle + along(angle, offset, axis) + along(Math.PI, drop, axis));
    return { ...mark, center: [x, y], room: mark.room * room };
  });
}
